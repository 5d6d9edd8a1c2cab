Feature: 7. The map
  M draws the maze with an X where the player stands. It may be spaced out, framed,
  numbered or coloured. It may also be shown as the game begins or ends.

  @rule:map @needs:valid-mazes @needs:start @needs:moving
  Rule: M shows the whole maze, with the player as X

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

  @rule:hidden-map @needs:start @needs:moving @needs:map
  Rule: The map is not shown after every move

    # Logic error: drawing the map in the main loop gives the maze away.
    @brief
    Scenario: Moving without asking
      Given I am playing "courtyard"
      When I take a short walk
      Then the map was not shown after every move

    # Logic error: asking once must not leave the map switched on.
    @brief
    Scenario: Moving after asking once
      Given I am playing "courtyard"
      When I ask for the map
      And I take a short walk
      Then the map was not shown after every move

    # Success: the plainest reading is that no move shows it at all.
    @advised
    Scenario: No move shows the map
      Given I am playing "courtyard"
      When I take a short walk
      Then the map was not shown after any move
