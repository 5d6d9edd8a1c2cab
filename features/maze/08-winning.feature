Feature: 8. Winning
  Reaching E wins. The game says how many moves that took, beside the fewest possible, and closes.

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
      Given I am playing "island-exit", which looks like this:
        """
        #########
        #S      #
        #       #
        #     # #
        #  E    #
        #       #
        # #     #
        #       #
        #########
        """
      When I step <direction> onto the exit
      Then I have won, and am told "You won in"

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
      Then I have won, and am told "<message>"

      Examples:
        | maze                 | message                                         |
        | wide                 | You won in 28 moves. The fewest possible is 28. |
        | exit-next-door       | You won in 1 move. The fewest possible is 1.    |
        | exit-in-last-row     | You won in 9 moves. The fewest possible is 9.   |
        | exit-in-first-column | You won in 5 moves. The fewest possible is 5.   |

    # Success: mistakes on the way do not spoil the win. The keys are in testdata/inputs.
    @brief
    Scenario Outline: Following an input file
      Given I am playing "square", which looks like this:
        """
        #######
        #S  # #
        # # # #
        # #   #
        # ### #
        #   #E#
        #######
        """
      When I type the keys in "<input>"
      Then I have won, and am told "You won in <moves> moves. The fewest possible is 8."

      Examples:
        | input              | moves |
        | win                | 8     |
        | win-after-bumps    | 8     |
        | win-after-dead-end | 20    |

    # Logic error: being beside E, or in its row or column, is not being on it.
    @brief
    Scenario: Passing the exit by
      Given I am playing "island-exit"
      When I go down, right, down, right, right, down, down, left, left, up
      Then the game goes on

    # Logic error: the search must neither leave by an open border nor miss a way along it.
    Scenario Outline: The fewest moves, wherever S and E lie
      Given I am playing "<maze>"
      When I follow the shortest route
      Then I have won, and am told "The fewest possible is <moves>."

      Examples:
        | maze                  | moves |
        | start-in-corner       | 10    |
        | start-in-first-row    | 7     |
        | start-in-first-column | 11    |
        | start-in-last-row     | 14    |
        | start-in-last-column  | 4     |
        | gaps-in-border        | 5     |
        | four-gates            | 4     |
        | no-walls              | 8     |
        | courtyard             | 8     |
        | tall                  | 14    |
