Feature: 6. Walls and edges
  The player cannot pass through a wall or leave the map. Trying earns a warning, and is not
  counted as a move.

  @rule:walls @needs:start @needs:moving
  Rule: A wall stops the player with a warning, and the game goes on

    Background:
      Given I am playing "pillars", which looks like this:
        """
        #########
        #       #
        #   #   #
        #       #
        # # S # #
        #       #
        #   #   #
        #      E#
        #########
        """

    # Logic error: a bump must not move the player, and must not end the game.
    @brief
    Scenario Outline: A wall stops the player
      When I walk <direction> into the wall
      Then I am 1 square <where> the start

      Examples:
        | direction | where    |
        | up        | above    |
        | left      | left of  |
        | down      | below    |
        | right     | right of |

    # Logic error: staying put in silence leaves the player guessing.
    @brief
    Scenario Outline: A wall earns a warning
      When I walk <direction> into the wall
      Then I am warned "A wall is in the way."

      Examples:
        | direction |
        | up        |
        | left      |
        | down      |
        | right     |

  @rule:edges @needs:valid-mazes @needs:start @needs:moving
  Rule: The edge of the map stops the player with a warning, and the game goes on

    Background:
      Given I am playing "four-gates", which looks like this:
        """
        |##   ##|
        |#E    #|
        |       |
        |   S   |
        |       |
        |#   # #|
        |##   ##|
        """

    # Logic error: beyond a gap in the border lies memory that is not the maze's.
    @brief
    Scenario Outline: The edge stops the player
      When I walk <direction> into the edge
      Then I am still at the edge

      Examples:
        | direction |
        | up        |
        | left      |
        | down      |
        | right     |

    # Logic error: the bounds check often returns before anything is said.
    @brief
    Scenario Outline: The edge earns a warning
      When I walk <direction> into the edge
      Then I am warned "That is the edge of the maze."

      Examples:
        | direction |
        | up        |
        | left      |
        | down      |
        | right     |
