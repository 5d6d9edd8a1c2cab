Feature: 9. Quitting
  The player may give up at any time. The game says how many moves were made, and closes.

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

  @rule:quitting @needs:start @needs:moving
  Rule: Q ends the game

    # Success: before any move.
    @brief @quit
    Scenario: Quitting at once
      When I quit
      Then the game is over, and I am told "You quit after 0 moves."

    # Success: and in the middle of a game.
    @brief @quit
    Scenario: Quitting after some moves
      When I take a short walk
      And I quit
      Then the game is over, and I am told "You quit after 4 moves."
