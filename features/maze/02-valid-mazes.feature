Feature: 2. Valid maze files
  A maze is a rectangle of four characters: # is a wall, a space is a path, S is the start
  and E is the exit. To play a maze is to walk it, from S to E. Where a row begins or ends with
  a path, the drawing has a bar on each side, which is not in the file.

  @rule:valid-mazes
  Rule: Every maze from 5 by 5 to 100 by 100 can be played

    # Success: a maze of 15 columns and 7 rows.
    Scenario: A whole game
      Given I am playing "wide", which looks like this:
        """
        ###############
        #S    #       #
        ##### # ### # #
        #     #   #   #
        # ######### # #
        #           #E#
        ###############
        """
      When I follow the shortest route
      Then I have won, and am told "You won in 28 moves. The fewest possible is 28."

    # Success: mixing up rows and columns goes unnoticed until the maze is not square.
    @brief
    Scenario Outline: Mazes of each shape
      When I start the game on "<maze>"
      Then the maze can be played

      Examples:
        | maze        |
        | square      |
        | wide        |
        | tall        |
        | brief-20x43 |

    # Boundary: 5 and 100 are allowed, and a row of 100 needs room for its line end too.
    @brief @needs:valid-mazes/mazes-of-each-shape
    Scenario Outline: The smallest and largest sizes
      When I start the game on "<maze>"
      Then the maze can be played

      Examples:
        | maze            |
        | smallest-5x5    |
        | widest-100x5    |
        | tallest-5x100   |
        | largest-100x100 |

    # Success: nothing says that a maze is walled in, and a row may end in a path.
    @brief
    Scenario: The border has gaps
      Given "gaps-in-border" looks like this:
        """
        |#### ##|
        |   #   |
        |## # # |
        |# S    |
        |# ## ##|
        |#  # E |
        |## ### |
        """
      When I start the game on "gaps-in-border"
      Then the maze can be played

    # Logic error: counting newlines loses the last row of a file that does not end in one.
    @brief
    Scenario: The last line has no newline
      When I start the game on "no-final-newline"
      Then it plays just like "exit-in-last-row"

    # Logic error: the newline that ends the last row does not begin another.
    @brief
    Scenario: The last line ends in a newline
      Given "exit-in-last-row" looks like this:
        """
        #######
        #S  # #
        # # # #
        # #   #
        # ### #
        #   # #
        #####E#
        """
      When I start the game on "exit-in-last-row"
      Then it plays just like "no-final-newline"

    # Success: a maze that cannot be won is still a maze.
    @advised
    Scenario: There is no route to the exit
      Given "no-route" looks like this:
        """
        #######
        #S  # #
        # # # #
        # #   #
        # #####
        #   #E#
        #######
        """
      When I start the game on "no-route"
      Then the maze can be played

    # Success: the player is told before wasting time on it.
    Scenario: A maze with no route gets a warning
      When I start the game on "no-route"
      Then I am told "Warning: there is no route from S to E."

    # Success: editors add these without being asked.
    @advised
    Scenario Outline: The file was saved another way
      When I start the game on "<maze>"
      Then it plays just like "square"

      Examples:
        | maze              |
        | windows-line-ends |
        | blank-lines-after |
