Feature: 8. The computer
  A program need not have a computer opponent. If it has one, that may play well or badly, but it
  keeps to the rules.

  @rule:computer @needs:starting
  Rule: The computer moves legally, once a turn

    # Logic error: a random square is marked without looking at what is there.
    @brief
    Scenario: The computer chooses a square
      Given a game against the computer
      When we play to the end
      Then the computer has marked only free squares

    # Logic error: it gives up when its choice is taken, or blocks two lines in one turn.
    @brief
    Scenario: The computer answers each move
      Given a game against the computer
      When we play to the end
      Then the computer has made one move after each of mine

    # Logic error: both moves are made before the program looks for a winner.
    @brief
    Scenario: The computer has lost
      Given a game against the computer
      When I complete a line
      Then the computer makes no further move
