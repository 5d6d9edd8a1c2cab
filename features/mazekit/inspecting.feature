Feature: Checking, solving and drawing mazes
  These read a file with the game's own reader, and share its exit statuses.

  Rule: check gives each file's size and shortest route, or its faults

    # Success: a maze with no route is valid too.
    Scenario: Checking valid files
      When I run `mazekit check valid/square.txt valid/no-route.txt`
      Then the exit status is 0
      And the output is exactly:
        """
        valid/square.txt: 7 by 7, shortest route 8 moves
        valid/no-route.txt: 7 by 7, no route
        """

    # Bad data: the game stops at the first fault, and check goes on.
    Scenario: Checking a file with several faults
      When I run `sed '2s/S/?/; 4s/#$//' valid/square.txt > m.txt; mazekit check m.txt valid/wide.txt`
      Then the exit status is 3
      And the output has "m.txt:2:2: '?' is not allowed"
      And the output has "m.txt:4:7: this row is 6 wide, not 7"
      And the output has "m.txt:1:1: there is no start S"
      And the output has "valid/wide.txt: 15 by 7"

    # Success: a dash is standard input or output.
    Scenario: Checking a maze from a pipe
      When I run `mazekit new 9 7 -o - | mazekit check -`
      Then it succeeds, saying "9 by 7"

    # System error: for a script, and an unreadable file does not stop the rest.
    Scenario: Checking as JSON
      When I run `mazekit check --json absent.txt valid/square.txt`
      Then the exit status is 2
      And the output has ""kind": "unreadable""
      And the output has ""shortest": 8"

  Rule: A wrong file does not flood the screen

    # Bad data: a fault in every character. The count starts again for the next file.
    Scenario: Checking a megabyte that is no maze
      When I run `yes '?' | head -c 1000000 > big.txt; mazekit check big.txt invalid/short-row.txt`
      Then the exit status is 3
      And the output has "big.txt:50:1:"
      And the output lacks "big.txt:51:1:"
      And the output has "big.txt: stopped after 50 faults; --json lists them all"
      And the output has "short-row.txt:4:7:"

    # Logic error: it says that it stopped only if there was more. A script is told everything.
    Scenario Outline: Fifty faults, and one more
      Given I have run `{ echo 'S   E'; yes '##?##' | head -n <faults>; } > m.txt`
      When I run `echo "$(mazekit check m.txt | grep -c stopped) and $(mazekit check --json m.txt | grep -c kind)"`
      Then it succeeds, saying "<stops> and <faults>"

      Examples:
        | faults | stops |
        | 50     | 0     |
        | 51     | 1     |

  Rule: check takes a folder for all the files in it

    # Success: in order of name and at any depth, without hidden files, pipes or a link that loops.
    Scenario: Checking a folder
      Given I have run `mkdir -p d/more d/.git; cp valid/wide.txt d/a; cp valid/square.txt d/more/b.txt; cp valid/no-route.txt d/z.txt`
      And I have run `touch d/.DS_Store d/.git/HEAD; mkfifo d/pipe; ln -s .. d/more/up`
      When I run `mazekit check d/`
      Then the exit status is 0
      And the output is exactly:
        """
        d/a: 15 by 7, shortest route 28 moves
        d/more/b.txt: 7 by 7, shortest route 8 moves
        d/z.txt: 7 by 7, no route
        """

    # System error: nothing checked is never taken for nothing wrong.
    Scenario Outline: A folder that cannot be checked
      When I run `mkdir d; <trouble>; mazekit check d valid/wide.txt`
      Then the exit status is 2
      And the output has "<message>"
      And the output has "15 by 7"

      Examples:
        | trouble             | message                                   |
        | touch d/.hidden     | d: this folder has no files to check      |
        | mkdir -m 0 d/shut   | d/shut: cannot be read: Permission denied |
        | ln -s absent d/link | d/link: cannot be read: No such file      |

  Rule: solve prints a shortest route as an input file

    # Success: a key a line, which any maze program can read.
    Scenario: Solving a maze
      When I run `mazekit solve valid/square.txt`
      Then it prints the same as `cat inputs/win.txt`

    # Bad data: nothing is printed for a pipe to swallow.
    Scenario: Solving a maze with no route
      When I run `mazekit solve valid/no-route.txt`
      Then it fails with status 4, saying "there is no route"

  Rule: draw shows a maze on the terminal, or as a printable picture

    # Success: two columns a square, so that squares look square.
    Scenario Outline: Drawing the route
      When I run `<locale> mazekit draw valid/square.txt --route`
      Then it succeeds, saying "<row>"

      Examples:
        | locale   | row            |
        |          | ██S · · ██  ██ |
        | LC_ALL=C | ##S . . ##  ## |

    # Success: the route runs through the middle of each square.
    Scenario: Drawing an SVG
      When I run `mazekit draw valid/square.txt --route -o m.svg && cat m.svg`
      Then it succeeds, saying "points="1.5,1.5 2.5,1.5 3.5,1.5 3.5,2.5"
