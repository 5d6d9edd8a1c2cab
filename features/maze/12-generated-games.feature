Feature: 12. Generated games
  Fixed cases miss faults that need a particular size or a long game, and a program can be
  tuned to them. These mazes are made from a seed. They steer round every fault that an
  earlier chapter found, so that no fault is charged twice.

  @rule:any-maze
  Rule: The rules hold in every maze, not only in these files
    Usual cause of a failure: a fixed-size array, or a loop that uses the width where it needs the height.

    # Logic error: anything. A failure is shrunk to a small maze and a few keys.
    @brief
    Scenario: Random walks through random mazes
      When I wander through random mazes of every shape and size
      Then every game follows the rules

    # Bad data: one fault, at a random place in a random maze.
    @brief
    Scenario: Random mazes with one fault
      When I start the game on random mazes that have one fault each
      Then every game follows the rules
