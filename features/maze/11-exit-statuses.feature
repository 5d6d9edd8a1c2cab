Feature: 11. Exit statuses
  A script learns what happened from the exit status. Where a course sets the statuses,
  they are required exactly. Otherwise 0 means success and anything else means failure.

  @rule:statuses
  Rule: The exit status tells success from each kind of failure

    # Success: a win is not an error.
    @advised @needs:valid-mazes @needs:start @needs:moving @needs:winning
    Scenario: The status after a win
      Given I am playing "square"
      When I follow the shortest route
      Then the exit status means "success"

    # Bad user input: the command was wrong.
    @advised
    Scenario: The status for bad arguments
      When I start the game with no arguments
      Then the exit status means "arguments"

    # System error: the file could not be opened.
    @advised
    Scenario: The status for a missing file
      When I start the game on a missing file
      Then the exit status means "file"

    # Bad data: the file was read, and is not a maze.
    @advised
    Scenario Outline: The status for an invalid maze
      When I start the game on "<maze>"
      Then the exit status means "maze"

      Examples:
        | maze              |
        | short-row         |
        | stray-letter      |
        | no-exit           |
        | no-start          |
        | long-row          |
        | blank-line-inside |
        | width-4           |
        | height-4          |
        | width-101         |
        | height-101        |

    # Bad data: not every course asks for these to be refused, but a refusal has the same status.
    @advised
    Scenario Outline: The status for a second start or exit
      When I start the game on "<maze>"
      Then the game plays it, or the exit status means "maze"

      Examples:
        | maze       |
        | two-starts |
        | two-exits  |

  @rule:explanations
  Rule: A refusal says why

    # Bad user input: a status alone tells a person nothing.
    @advised
    Scenario: Bad arguments are explained
      When I start the game with no arguments
      Then the refusal comes with a message

    # System error: nor does it help to find a mistyped name.
    @advised
    Scenario: A missing file is explained
      When I start the game on a missing file
      Then the refusal comes with a message

    # Bad data: or a mistyped square.
    @advised
    Scenario: An invalid maze is explained
      When I start the game on "stray-letter"
      Then the refusal comes with a message
