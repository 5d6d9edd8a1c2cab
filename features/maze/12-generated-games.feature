Feature: 12. Generated games
  Fixed cases miss faults that need a particular size or a long game. These mazes are made from a
  seed, so they are the same on every run.

  @rule:any-maze
  Rule: The rules hold in every maze, not only in these files

    # Logic error: any rule may break at one size, or after many moves.
    @brief
    @needs:valid-mazes @needs:start @needs:moving @needs:walls @needs:edges @needs:map @needs:winning
    Scenario: Random walks through random mazes
      When I wander through random mazes of every shape and size
      Then every game follows the rules

    # Bad data: one fault, at a random place in a random maze.
    @brief @needs:valid-mazes @needs:rectangle @needs:characters @needs:start-and-exit
    Scenario: Random mazes with one fault
      When I start the game on random mazes that have one fault each
      Then every game follows the rules

    # Logic error: a buffer that is one byte short works at most widths, and crashes at a few.
    @brief
    @needs:valid-mazes @needs:start @needs:moving @needs:walls @needs:edges @needs:map @needs:winning
    Scenario: Memory is used rightly
      When I wander through random mazes of every shape and size
      Then the game uses no memory that is not its own

    # Logic error: what is taken as the maze is loaded must be given back as the game ends.
    @advised
    @needs:valid-mazes @needs:start @needs:moving @needs:walls @needs:edges @needs:map @needs:winning
    Scenario: Memory is given back
      When I wander through random mazes of every shape and size
      Then the game leaks nothing
