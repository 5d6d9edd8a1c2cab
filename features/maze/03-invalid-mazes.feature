Feature: 3. Invalid maze files
  A file that is not a maze is refused before play begins. Each file named here is in
  testdata/mazes/invalid and has one fault, which is its name.

  @rule:size-limits
  Rule: A maze is at least 5 and at most 100 each way
    Usual cause of a failure: a limit that is off by one, or checked for only one of width and height.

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
    Usual cause of a failure: a length checked with < or >, and not with !=, or a row that is never checked.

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

  @rule:characters
  Rule: A maze holds only walls, paths, S and E
    Usual cause of a failure: a loop that skips a row or a column, or no check at all.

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

  @rule:start-and-exit
  Rule: A maze has a start and an exit
    Usual cause of a failure: S and E are looked for, but never counted.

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
