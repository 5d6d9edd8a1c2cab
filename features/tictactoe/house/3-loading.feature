Feature: Loading a tic-tac-toe file
  As a player, I want to go on from a game.xml, even one from another machine or another
  program, and to be told why if I cannot.

  Background:
    Given I have run `cp tictactoe/four-moves.xml g.xml`

  Rule: A game goes on from its file, in its file

    # Success: with none of our attributes, the board is 3 by 3 and the moves say who plays.
    Scenario: Going on from another program's file
      When I run `echo 1 3 | tictactoe --load g.xml; cat g.xml`
      Then it succeeds, saying "X wins"
      And the output has "Step id="5""

    # Success: on a larger board, the same move wins nothing.
    Scenario: A file with no size, and a size given
      When I run `echo 1 3 | tictactoe --load g.xml --size 4`
      Then it succeeds, saying "O to play"

    # Bad data: the same six faults as the brief's own example.
    Scenario: A file typed by hand is repaired
      When I run `cp tictactoe/typed-by-hand.xml g.xml; echo 1 1 | tictactoe --load g.xml`
      Then it succeeds, saying "X to play"
      And the output has "curly quotes"
      And the output has "stray </Step>"
      And the output has "// comments"
      And the output has "zero for O"
      And the output has "one player id"
      And the output has "several steps in one Move"
      And the output has "O (computer) plays 1 2"
      When I run `cmp g.original.xml tictactoe/typed-by-hand.xml`
      Then the exit status is 0

    # Success: none of these changes the game.
    Scenario Outline: A game saved again by an editor
      When I run `<edit> < g.xml > h.xml; tictactoe --load h.xml`
      Then it succeeds, saying " 3  .  . [O]"

      Examples:
        | edit             |
        | iconv -t UTF-16  |
        | sed 's/$/\r/'    |
        | tr a-z A-Z       |
        | tr '\042' '\047' |

  Rule: A game that cannot go on says why, naming the step

    # Bad data: no move is ever dropped to make a file load.
    Scenario Outline: A file that cannot go on
      When I run `sed -i '<edit>' g.xml; tictactoe --load g.xml`
      Then it fails with status 3, saying "<message>"

      Examples:
        | edit                             | message                                  |
        | 5{p;s/"4"/"5"/;s/"O">22/"X">02/} | X won at step 5                          |
        | s/>22/>11/                       | step 4: row 2, column 2 is taken         |
        | s/>22/>23/                       | step 4: row 3, column 4 is off the board |
        | s/"O">22/"X">22/                 | step 4: it is O's turn                   |
        | 3d                               | step 2: its id is 3                      |
        | 5s/.Play sign.*Play.//           | step 4: it has no Play                   |
        | 5s/Player/Gamer/                 | step 4: unknown element                  |
        | 5,$d                             | cut off after step 3                     |
        | 1s/^/\x3c!DOCTYPE Game>/         | DOCTYPE                                  |
        | 1s/Game/Game format="2"/         | format 2                                 |
        | d                                | the file is empty                        |

    # System error: no more than 1 MB is ever read.
    Scenario: An endless game file
      When I run `tictactoe --load /dev/zero`
      Then it fails with status 3, saying "over 1 MB"

    # Bad data: looking for the slips of a typed file must not take hours on a large one.
    Scenario: A megabyte of comments
      When I run `{ yes // | head -n 300000; echo '>'; } > big.xml; tictactoe --load big.xml`
      Then it fails with status 3, saying "this is not a saved game"
