Feature: 12. Generated games
  Fixed cases miss faults that need a particular size or a long game, and a program can be
  tuned to them. These mazes are made from a seed. They steer round the faults that
  earlier chapters found, and round nothing else, so that one fault does not hide another.

  @rule:any-maze
  Rule: The rules hold in every maze, not only in these files

    # Logic error: anything. A failure is shrunk to a small maze and a few keys.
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
