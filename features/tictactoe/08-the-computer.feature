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

    # Logic error: it gives up when its choice is taken, blocks two lines in one turn, or moves
    # before the program has seen that I have won.
    @brief
    Scenario: The computer answers each move
      Given a game against the computer
      When we play to the end
      Then the computer has made one move after each of mine, and none after a win

    # Logic error: a program with both kinds of game often has the game's loop twice.
    @brief
    Scenario: The computer is one choice of opponent
      Given a game against the computer, in a program that two people can play too
      When we play to the end
      Then each game has had the right result, and stopped
