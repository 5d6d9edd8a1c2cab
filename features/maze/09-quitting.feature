Feature: 9. Quitting
  The player may give up at any time.

  @rule:quitting @needs:start @needs:moving
  Rule: Q ends the game

    # Success: before any move.
    @brief @quit
    Scenario: Quitting at once
      Given I am playing "courtyard"
      When I quit
      Then the game is over

    # Success: and in the middle of a game.
    @brief @quit
    Scenario: Quitting after some moves
      Given I am playing "courtyard"
      When I take a short walk
      And I quit
      Then the game is over
