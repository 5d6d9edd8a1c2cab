Feature: 7. The map
  M draws the maze as it is in its file, with an X where the player stands.

  @rule:map @needs:valid-mazes @needs:start @needs:moving
  Rule: M shows the whole maze, with the player as X

    # Success: S is still there once it has been left.
    Scenario: What the map looks like
      Given I am playing "square"
      When I go right
      And I ask for the map
      Then I see:
        """
        #######
        #SX # #
        # # # #
        # #   #
        # ### #
        #   #E#
        #######
        """

    # Success: every row and column is drawn, whatever the shape.
    @brief
    Scenario Outline: The map before any move
      Given I am playing "<maze>"
      When I ask for the map
      Then the map shows me at the start

      Examples:
        | maze      |
        | courtyard |
        | wide      |
        | tall      |

    # Logic error: the X follows the player, and leaves no copy behind.
    @brief
    Scenario: The map after moving
      Given I am playing "courtyard"
      When I ask for the map
      And I take a short walk
      And I ask for the map
      Then the map shows me where I walked to

    # Logic error: M is a request, not a switch.
    @brief
    Scenario: Asking twice
      Given I am playing "courtyard"
      When I ask for the map
      And I ask for the map
      Then the map shows me at the start

    # Logic error: looking is not a move, and does not end the game.
    @brief
    Scenario: Looking changes nothing
      Given I am playing "courtyard"
      When I take a short walk
      And I ask for the map
      Then I am still where I walked to

    # Success: the map is whole, but its top scrolls away, so the player's part is shown again.
    Scenario: A map that is taller than the terminal
      Given my terminal has 80 columns and 24 rows
      And I am playing "brief-20x43"
      When I ask for the map
      Then I see the whole map, and then:
        """
        Around you, at row 2, column 2:
        |############|
        |#X    #     |
        |##### # ####|
        |#       #   |
        |# # ### # ##|
        """

    # Boundary: the map needs one row more than the maze has, for the prompt.
    Scenario Outline: A map that only just fits
      Given my terminal has <columns> columns and <rows> rows
      And I am playing "wide"
      When I ask for the map
      Then my surroundings are <shown>

      Examples:
        | columns | rows | shown     |
        | 15      | 8    | not shown |
        | 14      | 8    | shown     |
        | 15      | 7    | shown     |
        | 1       | 8    | shown     |
        | 15      | 1    | shown     |
        | 0       | 0    | not shown |

    # Success: the surroundings reach 3 rows and 10 columns each way.
    Scenario: The middle of a large maze
      Given my terminal has 80 columns and 24 rows
      And I am playing a room of 41 by 31, with a pillar on every fifth square and S in the middle
      When I ask for the map
      Then I see the whole map, and then:
        """
        Around you, at row 16, column 21:
        |   #    #    #    #  |
        |  #    #    #    #   |
        | #    #    #    #    |
        |#    #    X    #    #|
        |    #    #    #    # |
        |   #    #    #    #  |
        |  #    #    #    #   |
        """

  @rule:hidden-map @needs:start @needs:moving @needs:map
  Rule: The map is not shown after every move

    Background:
      Given I am playing "courtyard", which looks like this:
        """
        ###########
        #         #
        # #     # #
        #         #
        #     S   #
        #         #
        #  #      #
        #         #
        # ##    # #
        #        E#
        ###########
        """

    # Logic error: drawing the map in the main loop gives the maze away.
    @brief
    Scenario: Moving without asking
      When I take a short walk
      Then the map was not shown after every move

    # Logic error: asking once must not leave the map switched on.
    @brief
    Scenario: Moving after asking once
      When I ask for the map
      And I take a short walk
      Then the map was not shown after every move

    # Success: the plainest reading is that no move shows it at all.
    @advised
    Scenario: No move shows the map
      When I take a short walk
      Then the map was not shown after any move
