Feature: Saving and resuming tic-tac-toe
  As a player, I want every move kept as it is made, so that I can stop at any moment, go on
  later, and look back at old games.

  Rule: Each move is in the database and the XML file before the next is asked for

    # Success: the brief's shape, with the square as row then column from 0.
    Scenario Outline: The file holds each move
      When I run `echo '<move>' | tictactoe --size <size> --o human --save g.xml; cat g.xml`
      Then the output has "size="<size>" win="<size>" x="user" o="user""
      And the output has "Player id="1" type="user""
      And the output has "Play sign="X"><square><"

      Examples:
        | size | move | square |
        | 3    | 1 2  | 01     |
        | 11   | 11 4 | 10,3   |

    # System error: however the game stops, what was shown is there on resuming.
    Scenario Outline: Going on after a stop
      Given I have started `tictactoe --o human`
      And I have answered "1 1", "2 2"
      When <stop>
      And I start `tictactoe --resume`
      Then the output has " 2  . [O] ."
      And the output has "X to play"

      Examples:
        | stop                |
        | I answer "quit"     |
        | I press Ctrl-D      |
        | I press Ctrl-C      |
        | it receives SIGKILL |

    # Success: the end of input is no error.
    Scenario: Leaving says how to go on
      When I run `echo 2 2 | tictactoe --size 3`
      Then it succeeds, saying "tictactoe --resume 1"

    # Success: old games can be found and watched.
    Scenario: Listing and replaying
      Given I have run `printf '1 1\n2 1\n1 2\n2 2\n1 3\n' | tictactoe --o human`
      When I run `tictactoe --list`
      Then it succeeds, saying "X won"
      When I run `tictactoe --replay 1`
      Then it succeeds, saying "Step 4: O (human) plays 2 2"

  Rule: Nothing is destroyed

    # Bad user input: a new game never overwrites a file.
    Scenario: Saving over a file
      When I run `echo mine > g.xml; tictactoe --save g.xml; status=$?; cat g.xml; exit $status`
      Then it fails with status 2, saying "g.xml exists"
      And the output has "mine"

    # System error: each is named, and the saved moves are still there afterwards.
    Scenario Outline: The game cannot be saved
      Given I have run `mkdir d; echo 1 1 | tictactoe --o human --save d/g.xml`
      When I run `<trouble>; echo 2 2 | tictactoe --resume`
      Then it fails with status 2, saying "<message>"
      When I run `chmod 755 d; rm -r .local; tictactoe --load d/g.xml`
      Then it succeeds, saying " 1 [X] .  ."

      Examples:
        | trouble                                                 | message           |
        | chmod 555 d                                             | Permission denied |
        | ulimit -f 0                                             | File too large    |
        | yes junk \| head -c 999 > .local/share/parlour/*.sqlite | is damaged        |

    # System error: a second copy of one game would overwrite the first one's moves.
    Scenario: The same game twice at once
      Given I have started `tictactoe --o human`
      When meanwhile another terminal runs `tictactoe --resume 1`
      Then that one fails, saying "is being played"
      When meanwhile another terminal runs `tictactoe --x computer --o computer`
      Then that one succeeds
      When I answer "1 1"
      Then the output has "O to play"

    # System error: a file that now holds something else is left alone.
    Scenario: The file was replaced behind the game's back
      Given I have run `echo 1 1 | tictactoe --o human --save g.xml; echo other > g.xml`
      When I run `tictactoe --resume; cat g.xml`
      Then it succeeds, saying " 1 [X] .  ."
      And the output has "no longer holds this game"
      And the output has "other"

    # System error: a kill in mid-save leaves a draft. Other files' drafts are not ours to remove.
    Scenario Outline: Going on clears away a killed game's drafts
      Given I have run `mkdir d; echo 1 1 | tictactoe --o human --save d/g.xml`
      And I have run `touch d/.g.xml.4242.part d/.g.xml.mine.part d/.h.xml.4242.part`
      When I run `tictactoe <going on> > log; LC_ALL=C ls -A d`
      Then the output is exactly:
        """
        .g.xml.mine.part
        .h.xml.4242.part
        g.xml
        """

      Examples:
        | going on       |
        | --resume       |
        | --load d/g.xml |

  Rule: One damaged game does not take the others with it

    # Bad data: the game and the value are named, and its file still holds it.
    Scenario: A damaged date in the database
      Given I have run `echo 1 1 | tictactoe --o human --save g.xml`
      And the date of game 1 has become "last week" in the database
      When I run `tictactoe --resume`
      Then it fails with status 2, saying "game 1 is damaged: its date is 'last week'"
      When I run `echo 2 2 | tictactoe --o human --size 4 > log; tictactoe --list`
      Then it fails with status 2, saying "--load"
      And the output has "4x4 win 4"
      When I run `tictactoe --resume`
      Then it succeeds, saying "Game 2"
      And the output has "game 1 is damaged"
      When I run `tictactoe --load g.xml`
      Then it succeeds, saying " 1 [X] .  ."
