Feature: 1. Arguments
  The game is started with a maze file, its width and its height:

      bin/maze maze.txt 20 43

  Width counts columns and height counts rows. A command that is wrong is refused: the game says
  why, and ends without starting. Each maze that these chapters name is a file in testdata/mazes.

  Background:
    Given "square" looks like this:
      """
      #######
      #S  # #
      # # # #
      # #   #
      # ### #
      #   #E#
      #######
      """

  @rule:arguments
  Rule: The command must be complete, and is all that the game needs

    # Success: there is no menu and no question.
    @brief
    Scenario: The command alone starts the game
      When I start the game on "square"
      Then the game begins without asking anything

    # Success: it gives the size and the keys, and then shows its prompt.
    Scenario: The opening words
      When I start the game on "square"
      Then I see:
        """
        A maze of 7 by 7. W A S D move, M shows the map, Q quits, ? helps.
        """
      And the prompt is "Move> "

    # Bad user input: with nothing to load, the game must not reach for arguments it lacks.
    @brief
    Scenario: No arguments
      When I start the game with no arguments
      Then the game refuses, saying "usage: maze FILE WIDTH HEIGHT"

    # Bad user input: the brief's command needs both numbers.
    @brief @sized
    Scenario Outline: Part of the size is missing
      When I start the game with <arguments>
      Then the game refuses, saying "<message>"

      Examples:
        | arguments     | message                                         |
        | only the file | WIDTH and HEIGHT are missing                    |
        | no height     | expected FILE WIDTH HEIGHT, but got 2 arguments |

    # Bad user input: a spare argument is probably a mistake.
    @advised
    Scenario: One argument too many
      When I start the game with an extra argument
      Then the game refuses, saying "expected FILE WIDTH HEIGHT, but got 4 arguments"

    # Bad user input: a spare argument must not throw the game.
    @brief
    Scenario: An extra argument does no harm
      When I start the game with an extra argument
      Then the game neither crashes nor hangs

  @rule:size-arguments
  Rule: The width and height given are those of the maze in the file

    # Logic error: ignoring the numbers, or reading only that much, would play these.
    @brief @sized
    Scenario Outline: The size differs from the file's
      When I start the game on "square" with width <width> and height <height>
      Then the game refuses, saying "the maze is 7 wide and 7 high, not <width> by <height>"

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
      Then the game refuses, saying "15 wide and 7 high, not 7 by 15; width and height are swapped"

    # Bad user input: none of these can be the size of a maze.
    @brief @sized
    Scenario Outline: A size makes no sense
      When I start the game on "square" with width <width> and height <height>
      Then the game refuses, saying "must be a whole number from 5 to 100"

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
      Then the game refuses, saying "WIDTH must be a whole number from 5 to 100, not '7x'"
