Feature: 5. Moving
  W is up, A is left, S is down and D is right. Each key is followed by Enter. A move that works
  brings no words, only the next prompt.

  @rule:start @needs:valid-mazes
  Rule: The player begins at S

    # Logic error: row 0 and column 0 are real places, and rows are not columns.
    @brief
    Scenario Outline: Wherever the start is
      When I start the game on "<maze>"
      Then I am at the start

      Examples:
        | maze                  |
        | courtyard             |
        | start-in-first-row    |
        | start-in-first-column |
        | start-in-last-row     |
        | start-in-last-column  |
        | start-in-corner       |

  @rule:moving @needs:start
  Rule: Each direction key moves the player one square along a path

    Background:
      Given I am playing "courtyard", which looks like this:
        """
        ###########
        #         #
        # #     # #
        #         #
        #     S   #
        #         #
        #  #      #
        #         #
        # ##    # #
        #        E#
        ###########
        """

    # Success: each key moves one square, the right way.
    @brief
    Scenario Outline: One step
      When I try going <direction>
      Then I am 1 square <where> the start

      Examples:
        | direction | where    |
        | up        | above    |
        | left      | left of  |
        | down      | below    |
        | right     | right of |

    # Logic error: each move starts from where the last one ended.
    @brief
    Scenario: Several steps
      When I go down, down, left, left, down
      Then I am 3 squares below and 2 squares left of the start

    # Logic error: once it has been left, S is a path like any other.
    @brief
    Scenario: Stepping back onto the start
      When I step away and back
      Then I am at the start

    # Logic error: a square that has been walked on is still a path.
    @brief
    Scenario: Retracing steps
      When I go left, left, left, right, right
      Then I am 1 square left of the start

  @rule:letter-case @needs:start @needs:moving
  Rule: Keys work as capitals and as small letters

    Background:
      Given I am playing "courtyard", which looks like this:
        """
        ###########
        #         #
        # #     # #
        #         #
        #     S   #
        #         #
        #  #      #
        #         #
        # ##    # #
        #        E#
        ###########
        """

    # Logic error: comparing with one case only.
    @brief
    Scenario Outline: A direction key in both cases
      Then "<small>" and "<capital>" both go <direction>

      Examples:
        | direction | small | capital |
        | up        | w     | W       |
        | left      | a     | A       |
        | down      | s     | S       |
        | right     | d     | D       |

    # Logic error: M is often handled apart from the moves, and forgotten.
    @brief
    Scenario: The map key in both cases
      Then "m" and "M" both show the map

    # Logic error: so is Q.
    @brief @quit
    Scenario: The quit key in both cases
      Then "q" and "Q" both quit
