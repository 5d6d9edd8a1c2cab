Feature: 1. Arguments
  The game is started with a maze file, its width and its height:

      ./maze maze.txt 20 43

  Width counts columns and height counts rows. To refuse a command is to say why, or to
  exit with a status other than 0, and not to start a game. A crash alone is no refusal.

  @rule:arguments
  Rule: The command must be complete, and is all that the game needs

    # Success: no menu, no question and no other arguments. "Press Enter to begin" is allowed.
    @brief
    Scenario: The command alone starts the game
      When I start the game on "square"
      Then the game begins without asking anything

    # Bad user input: with nothing to load, the game must not reach for arguments it lacks.
    @brief
    Scenario: No arguments
      When I start the game with no arguments
      Then the game refuses

    # Bad user input: the brief's command needs both numbers.
    @brief @sized
    Scenario Outline: Part of the size is missing
      When I start the game with <arguments>
      Then the game refuses

      Examples:
        | arguments     |
        | only the file |
        | no height     |

    # Bad user input: a spare argument is probably a mistake.
    @advised
    Scenario: One argument too many
      When I start the game with an extra argument
      Then the game refuses

    # Bad user input: a program may ignore a spare argument, but must not be thrown by it.
    @brief
    Scenario: An extra argument does no harm
      When I start the game with an extra argument
      Then the game neither crashes nor hangs

  @rule:size-arguments
  Rule: The width and height given are those of the maze in the file

    # Logic error: a program that ignores the numbers, or reads only that much, plays these.
    @brief @sized
    Scenario Outline: The size differs from the file's
      When I start the game on "square" with width <width> and height <height>
      Then the game refuses

      Examples:
        | width | height |
        | 6     | 7      |
        | 8     | 7      |
        | 7     | 6      |
        | 7     | 8      |

    # Bad user input: the right numbers in the wrong order.
    @brief @sized
    Scenario: Width and height are swapped
      When I start the game on "wide" with its width and height swapped
      Then the game refuses

    # Bad user input: none of these can be the size of a maze.
    @brief @sized
    Scenario Outline: A size makes no sense
      When I start the game on "square" with width <width> and height <height>
      Then the game refuses

      Examples:
        | width   | height  |
        | seven   | 7       |
        | 7       | seven   |
        | 0       | 0       |
        | -7      | 7       |
        | 1000000 | 1000000 |

    # Bad user input: reading digits until something else turns up hides a typing slip.
    @advised @sized
    Scenario: A size only begins as a number
      When I start the game on "square" with width 7x and height 7
      Then the game refuses
