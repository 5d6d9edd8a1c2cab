Feature: 4. The result
  A game has three possible results: X wins, O wins, or a draw. Somebody who reads only the last
  message can tell which it was.

  @rule:winner @needs:starting @needs:moves @needs:turns @needs:no-line @needs:lines
  Rule: The winner is told apart from the loser

    # Logic error: the turn passes before the message is printed, or the message names nobody.
    @brief
    Scenario: Saying who won
      Given a game of tic-tac-toe
      When X wins some games and O wins others
      Then the program says which of them won

  @rule:draw @needs:starting @needs:moves @needs:turns @needs:no-line @needs:lines
  Rule: A full board without a line is a draw

    # Logic error: a loop that ends only on a win asks for a tenth move.
    @brief
    Scenario: Filling the board
      Given a game of tic-tac-toe
      When the board fills up without a line
      Then the program announces a result

    # Logic error: "Game over" or "Play again?" alone does not say that nobody won.
    @brief
    Scenario: Saying that nobody won
      Given a game of tic-tac-toe
      When the board fills up without a line
      Then the program tells the draw apart from a win

  @rule:ninth-move @needs:starting @needs:moves @needs:turns @needs:no-line @needs:lines
  Rule: A win on the ninth move is a win

    # Logic error: the program looks for a full board before it looks for a line, or reports both.
    @brief
    Scenario: Winning with the last free square
      Given a game of tic-tac-toe
      When the ninth move completes a line
      Then the program announces a win, and no draw
