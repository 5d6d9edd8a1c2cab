Feature: Files as people save them
  However an editor saved a maze or an input file, it plays like a clean one.

  Rule: Line ends, blank lines and encodings make no difference to a maze

    # Success: the same maze, saved ten ways.
    @house
    Scenario Outline: A maze saved another way
      When I run `echo m | maze valid/<maze>.txt 7 7`
      Then it prints the same as `echo m | maze valid/square.txt 7 7`
      And it succeeds, saying "#X  # #"

      Examples:
        | maze                |
        | windows-line-ends   |
        | old-mac-line-ends   |
        | mixed-line-ends     |
        | blank-lines-before  |
        | blank-lines-after   |
        | stray-spaces-after  |
        | last-line-of-spaces |
        | byte-order-mark     |
        | utf-16              |
        | utf-16-without-mark |

    # Success: UTF-16 and UTF-32 come in two byte orders, with or without a mark.
    @house
    Scenario Outline: A maze in another encoding
      When I run `(printf '<mark>'; cat valid/square.txt) | iconv -f UTF-8 -t <encoding> > m; echo m | maze m 7 7`
      Then it succeeds, saying "#X  # #"

      Examples:
        | encoding | mark         |
        | UTF-16BE |              |
        | UTF-16BE | \xef\xbb\xbf |
        | UTF-16LE |              |
        | UTF-32LE | \xef\xbb\xbf |
        | UTF-32BE | \xef\xbb\xbf |

    # Boundary: a last line of spaces is a row when it is as wide as the maze and is wanted.
    @house
    Scenario Outline: A last line of spaces
      When I run `maze <arguments>`
      Then it succeeds, saying "<size>"

      Examples:
        | arguments                                 | size   |
        | valid/last-line-of-spaces.txt 7 8         | 7 by 8 |
        | --auto-size valid/last-line-of-spaces.txt | 7 by 8 |
        | --auto-size valid/stray-spaces-after.txt  | 7 by 7 |
        | valid/no-walls.txt 5 5                    | 5 by 5 |

    # Success: FILE is read once, from start to end.
    @house
    Scenario: The maze comes through a pipe
      When I run `maze <(cat valid/square.txt) 7 7 < inputs/win.txt`
      Then it succeeds, saying "You won"

  Rule: Input is read as people type it

    # Success: the same eight moves, written many ways and redirected as a script would.
    @house
    Scenario Outline: An input file through redirection
      When I run `maze valid/square.txt 7 7` with its input from "inputs/<input>.txt"
      Then it prints the same as `echo ddssddss | maze valid/square.txt 7 7`
      And it succeeds, saying "You won in 8 moves"

      Examples:
        | input              |
        | win                |
        | win-in-capitals    |
        | keys-run-together  |
        | keys-with-commas   |
        | words              |
        | arrow-keys         |
        | blank-lines        |
        | windows-line-ends  |
        | old-mac-line-ends  |
        | byte-order-mark    |
        | utf-16             |
        | no-final-newline   |
        | keys-after-winning |
