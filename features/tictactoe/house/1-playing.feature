Feature: Playing tic-tac-toe
  As a player, I want to choose the board and who plays each side, so that I can play a
  friend, play the computer, or watch it play itself.

  Rule: Any two sides can play, on any board from 3 by 3 to 20 by 20

    # Success: the last move and the winning line are marked without needing colour.
    Scenario: Two people play to a win
      Given I have started `tictactoe --o human`
      When I answer "1 1", "2,1", "1, 2", "2 2"
      Then the output has " 2  O [O] ."
      When I answer "1 3"
      Then the output has " 1 *X**X**X*"
      And the output has "X wins"
      When I answer "n"
      Then it has ended with status 0

    # Success: the squares are counted as one reads, and the two ways of typing can be mixed.
    Scenario: One number names a square of the small board
      When I run `printf '%s\n' 3 '1 1' 5 4 7 | tictactoe --o human`
      Then it succeeds, saying "X (human) plays 1 3"
      And the output has "O (human) plays 2 1"
      And the output has "X wins"

    # Bad user input: on a larger board, one number is half a move.
    Scenario: One number on a larger board
      When I run `echo 3 | tictactoe --size 4`
      Then it succeeds, saying "Type a row and a column"
      And the output lacks "plays"

    # Success: the computer answers each move, and blocks a line.
    Scenario: A person plays the computer
      Given I have started `tictactoe --size 3 --seed 1`
      When I answer "1 1", "1 2"
      Then the output has "O (computer) plays 1 3"

    # Success: perfect play is a draw, except with three in a row on a larger board.
    Scenario Outline: The computer plays itself
      When I run `tictactoe <board> --x computer --o computer`
      Then it succeeds, saying "<result>"

      Examples:
        | board             | result |
        | --size 3          | A draw |
        | --size 4          | A draw |
        | --size 20 --win 3 | X wins |

    # Success: the search is bounded by nodes, so a busy machine changes nothing.
    Scenario: One seed gives one game
      When I run `tictactoe --size 6 --win 4 --x computer --o computer --seed 5 | grep plays`
      Then it prints the same as `tictactoe --size 6 --win 4 --x computer --o computer --seed 5 | grep plays`
      And it succeeds, saying "X (computer) plays"

    # Success: Enter takes the default, and a bad answer is asked for again.
    Scenario: With no arguments it asks
      Given I have started `tictactoe`
      When I answer "21"
      Then the output has "from 3 to 20"
      When I answer "5", "4", "", "human"
      Then the output has "5 by 5, 4 in a row"
      And the output has "X to play"

  Rule: On a terminal, another game is offered

    # Success: the board and the sides stay, and the finished game keeps its file.
    Scenario: Another game of tic-tac-toe
      Given I have started `tictactoe --o human --save g.xml`
      When I answer "1", "4", "2", "5", "3", "y"
      Then the output has "Game 2: 3 by 3, 3 in a row. X is human, O is human."
      When I answer "9", "4", "8", "5", "7"
      And I press Ctrl-D
      Then it has ended with status 0
      And the output lacks "--resume"
      When I run `grep -c 'X">0' g.xml`
      Then it succeeds, saying "3"

    # Logic error: a script is asked nothing new.
    Scenario: A piped game ends with its result
      When I run `printf '%s\n' 1 4 2 5 3 y | tictactoe --o human`
      Then it succeeds, saying "X wins"
      And the output lacks "again"
      And the output lacks "Game 2"

  Rule: Nobody is left to play a hopeless game unawares

    # Success: a line across a large board is all but impossible to complete.
    Scenario: Five in a row is offered on a large board
      Given I have started `tictactoe`
      When I answer "20", "", "", "human"
      Then the output has "20 by 20, 5 in a row"

    # Logic error: above the largest board, the advice would have scrolled away.
    Scenario: The advice stays in sight
      Given I have started `tictactoe --size 20`
      Then the screen shows "--win 5"

    # Logic error: what a script or an option asks for is not changed, so there it is only advice.
    Scenario Outline: Five in a row is advised on a large board
      When I run `<command>`
      Then it succeeds, saying "9 by 9, <win> in a row"
      And the output <has> "--win 5"

      Examples:
        | command                              | win | has   |
        | tictactoe --size 9                   | 9   | has   |
        | { echo 9; yes ''; } \| head \| tictactoe | 9   | has   |
        | tictactoe --size 9 --win 9           | 9   | lacks |

    # Success: it is said once, and again on coming back. The game is not ended.
    Scenario: No line can be won any more
      Given I have started `tictactoe --o human`
      When I answer "1", "2", "3", "5", "8", "7"
      Then the output lacks "No line"
      When I answer "4"
      Then the output has "No line can be completed any more"
      When I answer "6"
      Then the output lacks "No line"
      And the output has "X to play"
      When I run `echo 9 | tictactoe --resume`
      Then it succeeds, saying "No line can be completed any more"
      And the output has "A draw"

    # Success: with nobody to ask, the computers play it out.
    Scenario: A hopeless game between computers
      When I run `tictactoe --size 5 --x computer --o computer --level medium --seed 1 > log; echo "$(grep -c 'No line' log) in $(grep -c plays log)"`
      Then it succeeds, saying "1 in 25"

  Rule: A mistake costs no turn

    # Bad user input: each is named, and it is still O's move.
    Scenario: A bad entry in tic-tac-toe
      Given I have started `tictactoe --o human`
      When I answer "2 2"
      Then each of these gets its message, and it is still O's move:
        | entry | message            |
        | 2 2   | is taken           |
        | 5     | is taken           |
        | 0     | from 1 to 9        |
        | 10    | from 1 to 9        |
        | 0 1   | from 1 to 3        |
        | 1 4   | from 1 to 3        |
        | left  | a row and a column |
        |       | a row and a column |
        | help  | hint               |
        | HINT  | Try                |

    # Bad user input: nothing is saved for a game that never began.
    Scenario Outline: A mistake in tic-tac-toe's arguments
      When I run `tictactoe <arguments>`
      Then it fails with status 1, saying "<message>"

      Examples:
        | arguments         | message                   |
        | --size 2          | from 3 to 20              |
        | --size 4 --win 5  | --win must be from 3 to 4 |
        | --load a --save b | not allowed with          |
        | --resume g.xml    | --load                    |
        | --resume 9        | there is no game 9        |
        | --resume          | no unfinished game        |
