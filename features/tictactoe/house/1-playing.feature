Feature: Playing tic-tac-toe
  As a player, I want to choose the board and who plays each side, so that I can play a
  friend, play the computer, or watch it play itself.

  Rule: Any two sides can play, on any board from 3 by 3 to 20 by 20

    # Success: the last move and the winning line are marked without needing colour.
    @house
    Scenario: Two people play to a win
      Given I have started `tictactoe --o human`
      When I answer "1 1", "2,1", "1, 2", "2 2"
      Then the output has " 2  O [O] ."
      When I answer "1 3"
      Then the output has " 1 *X**X**X*"
      And it succeeds, saying "X wins"

    # Success: the computer answers each move, and blocks a line.
    @house
    Scenario: A person plays the computer
      Given I have started `tictactoe --size 3 --seed 1`
      When I answer "1 1", "1 2"
      Then the output has "O (computer) plays 1 3"

    # Success: perfect play is a draw, except with three in a row on a larger board.
    @house
    Scenario Outline: The computer plays itself
      When I run `tictactoe <board> --x computer --o computer`
      Then it succeeds, saying "<result>"

      Examples:
        | board             | result |
        | --size 3          | A draw |
        | --size 4          | A draw |
        | --size 20 --win 3 | X wins |

    # Success: the search is bounded by nodes, so a busy machine changes nothing.
    @house
    Scenario: One seed gives one game
      When I run `tictactoe --size 6 --win 4 --x computer --o computer --seed 5 | grep plays`
      Then it prints the same as `tictactoe --size 6 --win 4 --x computer --o computer --seed 5 | grep plays`
      And it succeeds, saying "X (computer) plays"

    # Success: Enter takes the default, and a bad answer is asked for again.
    @house
    Scenario: With no arguments it asks
      Given I have started `tictactoe`
      When I answer "21"
      Then the output has "from 3 to 20"
      When I answer "5", "4", "", "human"
      Then the output has "5 by 5, 4 in a row"
      And the output has "X to play"

  Rule: A mistake costs no turn

    # Bad user input: each is named, and it is still O's move.
    @house
    Scenario Outline: A bad entry in tic-tac-toe
      Given I have started `tictactoe --o human`
      When I answer "2 2", "<entry>"
      Then the output has "<message>"
      And the output has "O to play"

      Examples:
        | entry | message            |
        | 2 2   | is taken           |
        | 0 1   | from 1 to 3        |
        | 1 4   | from 1 to 3        |
        | left  | a row and a column |
        |       | a row and a column |
        | help  | hint               |
        | HINT  | Try                |

    # Bad user input: nothing is saved for a game that never began.
    @house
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
