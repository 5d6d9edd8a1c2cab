Feature: 1. Starting
  Tic-tac-toe is played in a terminal, on a board of three squares by three, by two people or by
  one against the computer. The program may first ask for names, symbols or a choice from a menu.
  Its words, its symbols and the way that a move is typed are its own.

  These pages call the players X and O, whatever their symbols. In a program that has only a
  computer to play against, X is the person and O is the computer.

  @rule:starting
  Rule: The program starts a game, and shows the board after every move

    # Success: nothing else can be judged until a game can be played and seen.
    @brief
    Scenario: Starting a game
      When I start the program and answer its questions
      Then I can make a move and see it on the board
