Feature: 3. Invalid maze files
  A file that is not a maze is refused before play begins. Each file named here is in
  testdata/mazes/invalid and has one fault, which is its name. A program may refuse one file
  by accident, so the same fault is also tried in open mazes of other shapes.

  @rule:size-limits
  Rule: A maze is at least 5 and at most 100 each way

    # Boundary: one step outside each of the four limits.
    @brief
    Scenario Outline: A maze just outside the limits
      When I start the game on "<maze>"
      Then the game refuses

      Examples:
        | maze       |
        | width-4    |
        | height-4   |
        | width-101  |
        | height-101 |

  @rule:rectangle
  Rule: All rows are the same length

    # Bad data: every row needs checking, the first and last too, and none may overflow.
    @brief
    Scenario Outline: One row differs from the rest
      When I start the game on "<maze>"
      Then the game refuses

      Examples:
        | maze                    |
        | short-row               |
        | long-row                |
        | short-first-row         |
        | short-last-row          |
        | long-last-row           |
        | short-row-then-long-row |
        | row-of-300              |

    # Bad data: an empty line is a row of no squares. Skipping it hides the gap.
    @brief
    Scenario: An empty line in the middle
      When I start the game on "blank-line-inside"
      Then the game refuses

    # Bad data: nor is the line forgiven when the height given leaves it out.
    @brief @sized
    Scenario: An empty line that the height does not count
      When I start the game on "blank-line-inside" with a height that leaves out the empty line
      Then the game refuses

  @rule:characters
  Rule: A maze holds only walls, paths, S and E

    # Bad data: a stray character may be anywhere, from the first square to the last.
    @brief
    Scenario Outline: A character that means nothing in a maze
      When I start the game on "<maze>"
      Then the game refuses

      Examples:
        | maze                 |
        | stray-letter         |
        | stray-digit          |
        | stray-last-character |
        | tab                  |
        | player-mark          |

    # Bad data: only four characters belong, however much another looks like a path or a player.
    @brief
    Scenario: Any other printable character
      When I start the game on mazes that each hold another printable character
      Then the game refuses

    # Bad data: keys may be typed in either case, but the file's S and E are capitals.
    @brief
    Scenario Outline: A small letter in place of the capital
      When I start the game on "<maze>"
      Then the game refuses

      Examples:
        | maze             |
        | lower-case-start |
        | lower-case-exit  |

  @rule:start-and-exit
  Rule: A maze has a start and an exit

    # Bad data: without these there is nowhere to begin, or no way to end.
    @brief
    Scenario Outline: The start or the exit is missing
      When I start the game on "<maze>"
      Then the game refuses

      Examples:
        | maze     |
        | no-start |
        | no-exit  |

    # Bad data: the brief speaks of one of each. Searching a row once misses a pair.
    @advised
    Scenario Outline: There is a second start or exit
      When I start the game on "<maze>"
      Then the game refuses

      Examples:
        | maze                  |
        | two-starts            |
        | two-starts-on-one-row |
        | two-exits             |
