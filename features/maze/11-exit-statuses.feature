Feature: 11. Exit statuses
  A script learns what happened from the exit status.

      0    the game was won or given up
      1    the arguments are wrong, as is any size outside 5 to 100
      2    the file cannot be read, or the output cannot be written
      3    the file is not a maze, or is not of the size given
      130  the player pressed Ctrl-C

  @rule:statuses
  Rule: The exit status tells success from each kind of failure

    # Success: a win is not an error.
    @advised @needs:valid-mazes @needs:start @needs:moving @needs:winning
    Scenario: The status after a win
      Given I am playing "square"
      When I follow the shortest route
      Then the exit status is 0, which means "success"

    # Bad user input: the command was wrong.
    @advised
    Scenario: The status for bad arguments
      When I start the game with no arguments
      Then the exit status is 1, which means "arguments"

    # System error: the file could not be opened.
    @advised
    Scenario: The status for a missing file
      When I start the game on a missing file
      Then the exit status is 2, which means "file"

    # Bad data: the file is not a maze. A size outside the limits is refused before the file is read.
    @advised
    Scenario Outline: The status for an invalid maze
      When I start the game on "<maze>"
      Then the exit status is <status>, which means "<meaning>"

      Examples:
        | maze              | status | meaning |
        | short-row         | 3      | maze    |
        | stray-letter      | 3      | maze    |
        | no-exit           | 3      | maze    |
        | no-start          | 3      | maze    |
        | long-row          | 3      | maze    |
        | blank-line-inside | 3      | maze    |
        | width-4           | 1      | size    |
        | height-4          | 1      | size    |
        | width-101         | 1      | size    |
        | height-101        | 1      | size    |

    # Bad data: these are invalid mazes like any other.
    @advised
    Scenario Outline: The status for a second start or exit
      When I start the game on "<maze>"
      Then its refusal has the exit status 3, which means "maze"

      Examples:
        | maze       |
        | two-starts |
        | two-exits  |

    # Success: nor is giving up an error.
    Scenario: The status after quitting
      Given I am playing "square"
      When I quit
      Then the exit status is 0

    # Bad user input: the numbers are possible, but this maze has others.
    Scenario: The status for the wrong size
      When I start the game on "square" with width 7 and height 9
      Then the exit status is 3

    # System error: an interrupt has its usual status.
    Scenario: The status after Ctrl-C
      Given I am playing "square"
      When I press Ctrl-C
      Then the exit status is 130

  @rule:explanations
  Rule: A refusal says why

    # Bad user input: a status alone tells a person nothing.
    @advised
    Scenario: Bad arguments are explained
      When I start the game with no arguments
      Then the refusal comes with the message "expected FILE WIDTH HEIGHT, but got 0 arguments"

    # System error: nor does it help to find a mistyped name.
    @advised
    Scenario: A missing file is explained
      When I start the game on a missing file
      Then the refusal comes with the message "No such file or directory"

    # Bad data: or a mistyped square.
    @advised
    Scenario: An invalid maze is explained
      When I start the game on "stray-letter"
      Then the refusal comes with the message "'B' is not allowed"
