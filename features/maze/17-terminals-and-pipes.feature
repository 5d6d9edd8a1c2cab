Feature: 17. Terminals and pipes
  The game talks to a person on a terminal, and plainly to anything else. The input files named
  here are in testdata/inputs.

  Background:
    Given "square" looks like this:
      """
      #######
      #S  # #
      # # # #
      # #   #
      # ### #
      #   #E#
      #######
      """

  Rule: Colour is for terminals that want it

    # Success: the player stands out on the map.
    Scenario: On a terminal
      Given I am playing "square"
      When I ask for the map
      Then the X is yellow

    # Success: the usual ways to ask for no colour are honoured.
    Scenario Outline: On a terminal that wants no colour
      Given <variable> is set to "<value>"
      And I am playing "square"
      When I ask for the map
      Then the X is plain

      Examples:
        | variable | value |
        | NO_COLOR | 1     |
        | TERM     | dumb  |

  Rule: Keys may be piped in, and then there is no prompt and no colour

    # Success: this is all that a test script gets.
    Scenario: Looking and quitting
      When I pipe the keys in "look-then-quit" into a game of "square"
      Then I see:
        """
        A maze of 7 by 7. W A S D move, M shows the map, Q quits, ? helps.
        #######
        #SX # #
        # # # #
        # #   #
        # ### #
        #   #E#
        #######
        You quit after 1 move.
        """

    # Success: the same eight moves, written and saved in many ways.
    Scenario Outline: An input file
      When I pipe the keys in "<input>" into a game of "square"
      Then I am told "You won in 8 moves."
      And I am not told "Nothing moved"
      And I am not told "wall"

      Examples:
        | input              |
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

    # Bad user input: a line that is not understood is skipped, and the rest still count.
    Scenario Outline: Nonsense between the keys
      When I pipe the keys in "<input>" into a game of "square"
      Then I am told "That is not a command."
      And I am told "You won in 8 moves."

      Examples:
        | input                 |
        | nonsense-between-keys |
        | invalid-utf-8         |

    # System error: running out of input is quitting.
    Scenario: The keys run out
      When I pipe the keys in "stops-halfway" into a game of "square"
      Then I am told "You quit after 4 moves."
      And the exit status is 0

    # Boundary: a line of exactly 1 MB is read, and one more character is too many.
    Scenario Outline: Two lines at the limit
      When I pipe two lines of <length> characters, each with one D, into a game of "square"
      Then I am told "<message>"
      And I am told "You quit after <moves> moves."

      Examples:
        | length  | message                                | moves |
        | 1048576 | A maze of 7 by 7.                      | 2     |
        | 1048577 | That line is over 1 MB. Nothing moved. | 0     |

    # System error: the line is skipped in pieces, and never held whole.
    Scenario: A line that is larger than the memory
      When I pipe a line of 120 MB and then an S into a game of "square" that has 80 MB of memory
      Then I am told "That line is over 1 MB. Nothing moved."
      And I am told "You quit after 1 move."

  Rule: The prompt needs a terminal at both ends

    # Success: the map still suits the terminal that shows it.
    Scenario: Keys from a file, and the output on a terminal
      Given my terminal has 80 columns and 5 rows
      When I watch the keys in "look-then-quit" play a game of "square"
      Then I am told "Around you, at row 2, column 3:"
      And I am told "You quit after 1 move."

    # Success: the file gets no prompt and no colour.
    Scenario: Keys from a terminal, and the output to a file
      When I type the keys in "look-then-quit" into a game of "square" whose output is saved
      Then I am told "#SX # #"
      And I am not told "Move>"

  Rule: The maze and the output may be pipes too

    # Success: the file is read once, from start to end.
    Scenario: The maze comes through a pipe
      When I start the game on a pipe that carries "square"
      Then it plays just like "square"

    # Success: a script that keeps the output does not get refusals and warnings in it.
    Scenario Outline: Complaints go to standard error
      When I pipe the keys in "win" into a game of "<maze>"
      Then standard error has "<message>", and standard output does not

      Examples:
        | maze     | message                       |
        | no-exit  | there is no exit E            |
        | no-route | there is no route from S to E |

    # System error: none of these brings a traceback.
    Scenario Outline: A stream that does not work
      When I start the game on "<maze>" with <trouble>
      Then the exit status is <status>
      And I see only "<message>"

      Examples:
        | maze    | trouble                    | status | message                                         |
        | square  | its output a closed pipe   | 0      |                                                 |
        | square  | its output a full disk     | 2      | input or output failed: No space left on device |
        | no-exit | standard error a full disk | 3      |                                                 |

    # System error: text that is written only at the very end is not lost in silence either.
    Scenario: No room for the help
      When I ask for the help with its output a full disk
      Then the exit status is 2
      And I see only "input or output failed: No space left on device"

    # System error: with no input at all, there is nothing to do but quit.
    Scenario: Standard input is closed
      When I start the game on "square" with its input closed
      Then I am told "You quit after 0 moves."
