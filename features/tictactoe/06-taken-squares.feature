Feature: 6. Taken squares
  A square is marked once. Whichever player chooses a taken square chooses again.

  @rule:taken @needs:starting @needs:moves @needs:turns
  Rule: A taken square is refused, and the turn is not lost

    # Logic error: the mark is written without looking at what is there.
    @brief
    Scenario: Choosing the other player's square
      Given a game of tic-tac-toe
      When I choose a square that the other player has marked
      Then the board is unchanged, and it is still my turn

    # Logic error: the check looks only for the other player's mark.
    @brief
    Scenario: Choosing my own square
      Given a game of tic-tac-toe
      When I choose a square that I have marked
      Then the board is unchanged, and it is still my turn

    # Logic error: the program asks again with an "if", where it needs a loop.
    @brief
    Scenario: Choosing a taken square twice running
      Given a game of tic-tac-toe
      When I choose a square that the other player has marked, and then choose it again
      Then the board is unchanged, and it is still my turn

    # Logic error: a loop of nine rounds counts tries, where it should count moves.
    @advised @needs:no-line @needs:taken/choosing-a-taken-square-twice-running
    Scenario: Playing on after choosing a taken square
      Given a game between two people
      When I choose a taken square twice, and we play on to a win on the ninth move
      Then the game has lasted for all nine moves
