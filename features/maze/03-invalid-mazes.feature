Feature: 3. Invalid maze files
  A file that is not a maze is refused before play begins. A refusal reads FILE:LINE:COLUMN: cause.
  Each file named here has one fault, which is its name. Those that are not too large or too small
  are the maze "square" with that one change.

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

  @rule:size-limits
  Rule: A maze is at least 5 and at most 100 each way

    # Boundary: one step outside each of the four limits.
    @brief
    Scenario Outline: A maze just outside the limits
      When I start the game on "<maze>"
      Then the game refuses, saying "must be a whole number from 5 to 100, not '<side>'"

      Examples:
        | maze       | side |
        | width-4    | 4    |
        | height-4   | 4    |
        | width-101  | 101  |
        | height-101 | 101  |

  @rule:rectangle
  Rule: All rows are the same length

    # Bad data: every row needs checking, the first and last too, and none may overflow.
    @brief
    Scenario Outline: One row differs from the rest
      When I start the game on "<maze>"
      Then the game refuses, saying "<message>"

      Examples:
        | maze                    | message                          |
        | short-row               | 4:7: this row is 6 wide, not 7   |
        | long-row                | 4:8: this row is 8 wide, not 7   |
        | short-first-row         | 1:7: this row is 6 wide, not 7   |
        | short-last-row          | 7:7: this row is 6 wide, not 7   |
        | long-last-row           | 7:8: this row is 8 wide, not 7   |
        | short-row-then-long-row | 3:7: this row is 6 wide, not 7   |
        | row-of-300              | 4:8: this row is 300 wide, not 7 |

    # Bad data: an empty line is a row of no squares. Skipping it hides the gap.
    @brief
    Scenario: An empty line in the middle
      When I start the game on "blank-line-inside"
      Then the game refuses, saying "4:1: an empty line inside the maze; remove it, or restore its spaces"

    # Bad data: nor is the line forgiven when the height given leaves it out.
    @brief @sized
    Scenario: An empty line that the height does not count
      When I start the game on "blank-line-inside" with a height that leaves out the empty line
      Then the game refuses, saying "4:1: an empty line inside the maze; remove it, or restore its spaces"

  @rule:characters
  Rule: A maze holds only walls, paths, S and E

    # Bad data: a stray character may be anywhere, from the first square to the last.
    @brief
    Scenario Outline: A character that means nothing in a maze
      When I start the game on "<maze>"
      Then the game refuses, saying "<message>"

      Examples:
        | maze                 | message                                                       |
        | stray-letter         | 4:2: 'B' is not allowed; a maze holds only #, space, S and E  |
        | stray-digit          | '1' is not allowed                                            |
        | stray-last-character | 7:7: '@' is not allowed                                       |
        | tab                  | 4:2: a tab; a path is a space                                 |
        | player-mark          | 4:2: 'X' marks the player on a map; in a file, the start is S |

    # Bad data: only four characters belong, however much another looks like a path or a player.
    @brief
    Scenario: Any other printable character
      When I start the game on mazes that each hold another printable character
      Then the game refuses, saying "is not allowed; a maze holds only #, space, S and E"

    # Bad data: keys may be typed in either case, but the file's S and E are capitals.
    @brief
    Scenario Outline: A small letter in place of the capital
      When I start the game on "<maze>"
      Then the game refuses, saying "<message>"

      Examples:
        | maze             | message                                       |
        | lower-case-start | 2:2: a lower-case s; the start is a capital S |
        | lower-case-exit  | 6:6: a lower-case e; the exit is a capital E  |

  @rule:start-and-exit
  Rule: A maze has a start and an exit

    # Bad data: without these there is nowhere to begin, or no way to end.
    @brief
    Scenario Outline: The start or the exit is missing
      When I start the game on "<maze>"
      Then the game refuses, saying "<message>"

      Examples:
        | maze     | message                  |
        | no-start | 1:1: there is no start S |
        | no-exit  | 1:1: there is no exit E  |

    # Bad data: the brief speaks of one of each. Searching a row once misses a pair.
    @advised
    Scenario Outline: There is a second start or exit
      When I start the game on "<maze>"
      Then the game refuses, saying "<message>"

      Examples:
        | maze                  | message                                                 |
        | two-starts            | 4:2: a second start S; the first is at line 2, column 2 |
        | two-starts-on-one-row | 2:4: a second start S; the first is at line 2, column 2 |
        | two-exits             | 6:6: a second exit E; the first is at line 6, column 4  |
