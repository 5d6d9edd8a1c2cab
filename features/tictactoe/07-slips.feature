Feature: 7. Slips
  Both players mistype. What is not a square costs nothing: the same player is asked again.

  @rule:slips @needs:starting @needs:moves @needs:turns
  Rule: A slip is refused, and the turn is not lost

    # Bad input: 10 where squares run from 1 to 9, or row 4 of 3. In Python, 0 - 1 and -1 are
    # valid places in a list, counted from its end, so they mark a square without any error.
    @brief
    Scenario Outline: Typing something that is not a square
      Given a game of tic-tac-toe
      When I type <slip> for my move
      Then the board is unchanged, and it is still my turn

      Examples:
        | slip              |
        | a number too high |
        | a number too low  |
        | a negative number |
        | a letter          |
