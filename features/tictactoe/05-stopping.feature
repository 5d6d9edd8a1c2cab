Feature: 5. Stopping
  Once there is a result, that game is over. The program may close, or offer another game.

  @rule:stopping @needs:starting @needs:moves @needs:turns @needs:no-line @needs:lines @needs:draw
  Rule: The game stops when it has a result

    # Logic error: the message is printed, but nothing leaves the loop.
    @brief
    Scenario: After a win
      Given a game of tic-tac-toe
      When the program has announced a win
      Then that game takes no more moves

    # Logic error: the same, on a board with no square left to choose.
    @brief
    Scenario: After a draw
      Given a game of tic-tac-toe
      When the program has announced a draw
      Then that game takes no more moves

    # Logic error: the board is made once, above the loop that offers another game.
    @brief
    Scenario: A second game
      Given a game of tic-tac-toe
      When the program has announced a win
      Then a second game, if it offers one, begins with an empty board
