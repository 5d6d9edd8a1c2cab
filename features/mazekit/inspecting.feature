Feature: Checking, solving and drawing mazes
  These read a file with the game's own reader, and share its exit statuses.

  Rule: check gives each file's size and shortest route, or every fault

    # Success: a maze with no route is valid too.
    @house
    Scenario: Checking valid files
      When I run `mazekit check valid/square.txt valid/no-route.txt`
      Then the exit status is 0
      And the output is exactly:
        """
        valid/square.txt: 7 by 7, shortest route 8 moves
        valid/no-route.txt: 7 by 7, no route
        """

    # Bad data: the game stops at the first fault, and check goes on.
    @house
    Scenario: Checking a file with several faults
      When I run `sed '2s/S/?/; 4s/#$//' valid/square.txt > m.txt; mazekit check m.txt valid/wide.txt`
      Then the exit status is 3
      And the output has "m.txt:2:2: '?' is not allowed"
      And the output has "m.txt:4:7: this row is 6 wide, not 7"
      And the output has "m.txt:1:1: there is no start S"
      And the output has "valid/wide.txt: 15 by 7"

    # Success: a dash is standard input or output.
    @house
    Scenario: Checking a maze from a pipe
      When I run `mazekit new 9 7 -o - | mazekit check -`
      Then it succeeds, saying "9 by 7"

    # System error: for a script, and an unreadable file does not stop the rest.
    @house
    Scenario: Checking as JSON
      When I run `mazekit check --json absent.txt valid/square.txt`
      Then the exit status is 2
      And the output has ""kind": "unreadable""
      And the output has ""shortest": 8"

  Rule: solve prints a shortest route as an input file

    # Success: a key a line, which any maze program can read.
    @house
    Scenario: Solving a maze
      When I run `mazekit solve valid/square.txt`
      Then it prints the same as `cat inputs/win.txt`

    # Bad data: nothing is printed for a pipe to swallow.
    @house
    Scenario: Solving a maze with no route
      When I run `mazekit solve valid/no-route.txt`
      Then it fails with status 4, saying "there is no route"

  Rule: draw shows a maze on the terminal, or as a printable picture

    # Success: two columns a square, so that squares look square.
    @house
    Scenario Outline: Drawing the route
      When I run `<locale> mazekit draw valid/square.txt --route`
      Then it succeeds, saying "<row>"

      Examples:
        | locale   | row            |
        |          | ██S · · ██  ██ |
        | LC_ALL=C | ##S . . ##  ## |

    # Success: the route runs through the middle of each square.
    @house
    Scenario: Drawing an SVG
      When I run `mazekit draw valid/square.txt --route -o m.svg && cat m.svg`
      Then it succeeds, saying "points="1.5,1.5 2.5,1.5 3.5,1.5 3.5,2.5"
