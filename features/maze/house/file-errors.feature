Feature: What is wrong with a file
  A refusal reads FILE:LINE:COLUMN: cause, and names the likely mistake.

  Rule: A file that cannot be opened or read exits with status 2

    # System error: the system's own reason is passed on.
    @house
    Scenario Outline: The file cannot be read
      When I run `<command>`
      Then it fails with status 2, saying "<message>"

      Examples:
        | command                                       | message                                   |
        | maze missing.txt 7 7                          | missing.txt: cannot be read: No such file |
        | maze valid 7 7                                | valid: this is a folder, not a maze file  |
        | install -m 0 valid/square.txt no; maze no 7 7 | no: cannot be read: Permission denied     |

  Rule: An invalid maze exits with status 3

    # Bad data: the place and the cause of each kind of fault.
    @house
    Scenario Outline: The cause is named
      When I run `maze invalid/<maze>.txt 7 7`
      Then it fails with status 3, saying "invalid/<maze>.txt:<message>"

      Examples:
        | maze                         | message                                                       |
        | stray-letter                 | 4:2: 'B' is not allowed                                       |
        | player-mark                  | 4:2: 'X' marks the player on a map                            |
        | tab                          | 4:2: a tab                                                    |
        | no-break-space               | 4:2: a no-break space                                         |
        | no-break-space-in-latin-1    | 4:2: a no-break space                                         |
        | lower-case-start             | 2:2: a lower-case s                                           |
        | lower-case-exit              | 6:6: a lower-case e                                           |
        | typed-out-newline            | 1:8: a typed-out \\n                                          |
        | size-line                    | 1:1: a size line above the maze                               |
        | short-row                    | 4:7: this row is 6 wide, not 7                                |
        | short-first-row              | 1:7: this row is 6 wide, not 7                                |
        | long-row                     | 4:8: this row is 8 wide, not 7                                |
        | blank-line-inside            | 4:1: an empty line inside the maze                            |
        | trailing-space-added         | 4:8: this row is 9 wide, not 7; trailing spaces were added    |
        | trailing-spaces-on-every-row | 1:8: this row is 8 wide, not 7; trailing spaces were added    |
        | trailing-spaces-stripped     | 2:5: this row is 4 wide, not 7; were trailing spaces stripped |
        | two-starts                   | 4:2: a second start S; the first is at line 2, column 2       |
        | two-exits                    | 6:6: a second exit E; the first is at line 6, column 4        |
        | no-start                     | 1:1: there is no start S                                      |
        | no-exit                      | 1:1: there is no exit E                                       |
        | empty                        | 1:1: the file is empty                                        |
        | only-blank-lines             | 1:1: the file is empty                                        |
        | binary                       | 1:1: this is a binary file                                    |

    # Bad data: the size in the file against the size given, and against the limits.
    @house
    Scenario Outline: The size is wrong
      When I run `maze <arguments>`
      Then it fails with status 3, saying "<message>"

      Examples:
        | arguments                                | message                                                       |
        | valid/wide.txt 7 15                      | 15 wide and 7 high, not 7 by 15; width and height are swapped |
        | valid/last-line-of-spaces.txt 7 6        | 7 wide and 7 high, not 7 by 6                                 |
        | <(printf '%300s\\n' S E \\# \\# \\#) 7 7 | 300 wide and 5 high; each must be from 5 to 100               |
        | valid/square.txt 7 9                     | 1:1: the maze is 7 wide and 7 high, not 7 by 9                |
        | valid/square.txt 8 7                     | not 8 by 7; were trailing spaces stripped                     |
        | --auto-size invalid/width-4.txt          | 4 wide and 7 high; each must be from 5 to 100                 |
        | --auto-size invalid/height-4.txt         | 7 wide and 4 high; each must be from 5 to 100                 |
        | --auto-size invalid/width-101.txt        | 101 wide and 7 high; each must be from 5 to 100               |
        | --auto-size invalid/height-101.txt       | 7 wide and 101 high; each must be from 5 to 100               |

    # Logic error: a guess at the cause is offered only where it fits.
    @house
    Scenario Outline: The whole first line of a refusal
      When I run `sed '<edit>' valid/square.txt > m; maze <arguments>`
      Then the error begins with the line "m:<line>"

      Examples:
        | edit                           | arguments     | line                                                                           |
        |                                | m 6 7         | 1:1: the maze is 7 wide and 7 high, not 6 by 7                                 |
        |                                | m 8 6         | 1:1: the maze is 7 wide and 7 high, not 8 by 6                                 |
        |                                | m 8 8         | 1:1: the maze is 7 wide and 7 high, not 8 by 8                                 |
        |                                | m 7 6         | 1:1: the maze is 7 wide and 7 high, not 7 by 6                                 |
        | 7d                             | m 8 6         | 1:1: the maze is 7 wide and 6 high, not 8 by 6; were trailing spaces stripped? |
        | 7d                             | m 7 5         | 1:1: the maze is 7 wide and 6 high, not 7 by 5                                 |
        | 7d; s/#$/ /                    | m 6 7         | 1:1: the maze is 7 wide and 6 high, not 6 by 7; width and height are swapped   |
        | 7d; s/#$/ /                    | m 6 6         | 1:7: this row is 7 wide, not 6; trailing spaces were added                     |
        | s/#$/ /                        | m 6 8         | 1:7: this row is 7 wide, not 6; trailing spaces were added                     |
        | s/..$/  /; 6s/#/E/             | m 6 7         | 1:7: this row is 7 wide, not 6; trailing spaces were added                     |
        | 4s/$/#/                        | m 7 7         | 4:8: this row is 8 wide, not 7                                                 |
        | 2,7s/$/#/                      | m 7 7         | 2:8: this row is 8 wide, not 7                                                 |
        | 2,7s/$/#/                      | --auto-size m | 1:8: this row is 7 wide, not 8; were trailing spaces stripped?                 |
        | 2,4s/$/#/                      | --auto-size m | 2:8: this row is 8 wide, not 7                                                 |
        | 2,4s/$/#/; 7d                  | --auto-size m | 1:8: this row is 7 wide, not 8; were trailing spaces stripped?                 |
        | 2s/#$//; 3s/..$//; 4s/$/#/; 7d | --auto-size m | 1:8: this row is 7 wide, not 8; were trailing spaces stripped?                 |
        | 2,3s/#$//; 4s/$/#/; 5s/..$//   | --auto-size m | 1:8: this row is 7 wide, not 8; were trailing spaces stripped?                 |
        | 2s/ /\x80/                     | m 7 7         | 2:3: the byte 0x80 is not UTF-8 text                                           |
        | 2s/ /\xff/                     | m 7 7         | 2:3: the byte 0xFF is not UTF-8 text                                           |
        | 2s/ /\xf0\x9f\x99\x82/         | m 7 7         | 2:3: '🙂' is not allowed; a maze holds only #, space, S and E                  |
        | 1i 7x7                         | m 7 7         | 1:1: a size line above the maze; the file holds only the rows                  |
        | 1{x;p;s/^/7/p;x}               | m 7 7         | 2:1: a size line above the maze; the file holds only the rows                  |
        | 1s/.*/1 2 3 4/                 | m 7 7         | 1:1: '1' is not allowed; a maze holds only #, space, S and E                   |
        | 1s/.*/x,x,x,x/                 | m 7 7         | 1:1: 'x' is not allowed; a maze holds only #, space, S and E                   |

    # Boundary: a long row is cut at 120 characters, and left out if the fault lies beyond.
    @house
    Scenario Outline: A fault far along a row
      When I run `printf '%<column>s####\n' '?' > m; maze m 7 7 2>&1 | tail -n +2 | wc -c`
      Then it succeeds, saying "<characters>"

      Examples:
        | column | characters |
        | 120    | 246        |
        | 121    | 0          |

    # Boundary: blank lines can bring a maze to exactly 1 MB, which is allowed.
    @house
    Scenario Outline: A file at the limit
      When I run `(cat valid/square.txt; yes '') | head -c <bytes> > m; maze m 7 7`
      Then the exit status is <status>

      Examples:
        | bytes   | status |
        | 1048576 | 0      |
        | 1048577 | 3      |

    # Bad data: half a character cannot be decoded.
    @house
    Scenario: A UTF-16 file that was cut short
      When I run `iconv -t UTF-16 valid/square.txt | head -c 51 > m; maze m 7 7`
      Then it fails with status 3, saying "m:4:1: "

    # Bad data: a caret points at the fault.
    @house
    Scenario: The row is shown
      When I run `maze invalid/stray-letter.txt 7 7`
      Then the error is exactly:
        """
        invalid/stray-letter.txt:4:2: 'B' is not allowed; a maze holds only #, space, S and E
          #B#   #
           ^
        """

    # System error: no more than 1 MB is ever read.
    @house
    Scenario Outline: The file is huge or endless
      When I run `maze <file> 7 7`
      Then it fails with status 3, saying "over 1 MB"

      Examples:
        | file          |
        | /dev/zero     |
        | <(yes '####') |
