Feature: 3. Winning
  Three of a player's marks in a row, a column or a diagonal win. The program says so, in any words.
  An ending that a computer opponent never allows is left out.

  @rule:no-line @needs:starting @needs:moves @needs:turns
  Rule: Nothing but a line wins

    # Logic error: one wrong number in the list of lines makes a winner of three scattered marks.
    # A program may call a draw early, once neither player can complete a line.
    @brief
    Scenario: Marks that are not in line
      Given a game of tic-tac-toe
      When nobody has three in a line, and somebody still could
      Then the game is not over

  @rule:lines @needs:starting @needs:moves @needs:turns @needs:no-line
  Rule: Each of the eight lines wins, for either player

    # Logic error: a missing or mistyped line does not show in the one game that its author tried.
    # The falling diagonal starts at the top left, and the rising one at the bottom left.
    @brief
    Scenario Outline: Completing a line
      Given a game of tic-tac-toe
      When <player> completes the <line>
      Then the program announces a result

      Examples:
        | player | line             |
        | X      | top row          |
        | O      | top row          |
        | X      | middle row       |
        | O      | middle row       |
        | X      | bottom row       |
        | O      | bottom row       |
        | X      | left column      |
        | O      | left column      |
        | X      | middle column    |
        | O      | middle column    |
        | X      | right column     |
        | O      | right column     |
        | X      | falling diagonal |
        | O      | falling diagonal |
        | X      | rising diagonal  |
        | O      | rising diagonal  |
