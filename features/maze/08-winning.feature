Feature: 8. Winning
  Reaching E wins. The game says so, in any words, and closes. It may wait for Enter first.

  @rule:winning @needs:valid-mazes @needs:start @needs:moving @needs:walls
  Rule: Reaching E announces the win and ends the game

    # Logic error: the loop goes on after the message, or offers another game.
    @brief
    Scenario: The game closes after a win
      Given the exit is two steps ahead
      When I walk on to the exit
      Then the game closes

    # Logic error: the check for E is often copied into each direction, and one is missed.
    @brief
    Scenario Outline: Arriving from each side
      Given I am playing "island-exit"
      When I step <direction> onto the exit
      Then I have won

      Examples:
        | direction |
        | up        |
        | left      |
        | down      |
        | right     |

    # Success: a whole game, wherever the exit lies.
    @brief
    Scenario Outline: Following the shortest route
      Given I am playing "<maze>"
      When I follow the shortest route
      Then I have won

      Examples:
        | maze                 |
        | wide                 |
        | exit-next-door       |
        | exit-in-last-row     |
        | exit-in-first-column |

    # Success: mistakes on the way do not spoil the win. The keys are in testdata/inputs.
    @brief
    Scenario Outline: Following an input file
      Given I am playing "square"
      When I type the keys in "<input>"
      Then I have won

      Examples:
        | input              |
        | win                |
        | win-after-bumps    |
        | win-after-dead-end |

    # Logic error: being beside E, or in its row or column, is not being on it.
    @brief
    Scenario: Passing the exit by
      Given I am playing "island-exit"
      When I go down, right, down, right, right, down, down, left, left, up
      Then the game goes on
