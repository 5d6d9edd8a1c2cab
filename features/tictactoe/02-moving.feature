Feature: 2. Moving
  The players take turns. Each move puts the player's mark on one free square, where it stays.

  @rule:moves @needs:starting
  Rule: A move marks its square, and no other

    # Logic error: with a branch for each square, one of the nine is easily mistyped.
    @brief
    Scenario Outline: Choosing a free square
      Given a game of tic-tac-toe
      When a player chooses the <square> square
      Then that square gets the player's mark, and the others stay as they were

      Examples:
        | square        |
        | top left      |
        | top middle    |
        | top right     |
        | middle left   |
        | centre        |
        | middle right  |
        | bottom left   |
        | bottom middle |
        | bottom right  |

  @rule:turns @needs:starting
  Rule: Turns alternate

    # Logic error: either player may begin, but nobody moves twice running.
    @brief
    Scenario: Two people take turns
      Given a game between two people
      When they play to the end
      Then X and O have moved in turn
