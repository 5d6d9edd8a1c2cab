Feature: Playing our game
  What bin/maze says during a game.

  Rule: Every event has its own words

    # Success: bumps are not counted as moves, and the fewest possible stands beside them.
    @house
    Scenario Outline: The win is measured against the shortest route
      When I run `maze valid/square.txt 7 7` with its input from "inputs/<input>.txt"
      Then it succeeds, saying "<message>"

      Examples:
        | input              | message                                        |
        | win-after-bumps    | You won in 8 moves. The fewest possible is 8.  |
        | win-after-dead-end | You won in 20 moves. The fewest possible is 8. |

    # Logic error: the search must neither leave by an open border nor miss a way along it.
    @house
    Scenario Outline: The fewest moves, wherever S and E lie
      When I run `echo <keys> | maze --auto-size valid/<maze>.txt`
      Then it succeeds, saying "in <moves> moves. The fewest possible is <moves>."

      Examples:
        | maze                  | keys                         | moves |
        | start-in-corner       | dsddssddss                   | 10    |
        | start-in-first-row    | sssddss                      | 7     |
        | start-in-first-column | dwwddssddss                  | 11    |
        | start-in-last-row     | wawwwwddssddss               | 14    |
        | start-in-last-column  | asss                         | 4     |
        | exit-in-first-column  | ssssa                        | 5     |
        | exit-in-last-row      | ddssddsss                    | 9     |
        | gaps-in-border        | ddssd                        | 5     |
        | four-gates            | wwaa                         | 4     |
        | no-walls              | ssssdddd                     | 8     |
        | courtyard             | sssssddd                     | 8     |
        | wide                  | ddddssaaaassddddddddddwwddss | 28    |
        | tall                  | ssssddssddssss               | 14    |

    # Success: each key and word, and what it prints.
    @house
    Scenario Outline: A command and its reply
      When I run `echo '<line>' | maze --auto-size valid/<maze>.txt`
      Then it succeeds, saying "<message>"

      Examples:
        | maze           | line    | message                                      |
        | square         | up      | A wall is in the way.                        |
        | no-walls       | left    | That is the edge of the maze.                |
        | exit-next-door | d       | You won in 1 move. The fewest possible is 1. |
        | square         | map     | #X  # #                                      |
        | square         | help    | Several keys may share a line                |
        | square         | ?       | Several keys may share a line                |
        | square         | dd quit | You quit after 2 moves.                      |

    # Success: the map is the file's rows exactly, and S is still there once it is left.
    @house
    Scenario: The exact map
      When I run `maze valid/square.txt 7 7 < inputs/look-then-quit.txt`
      Then the output is exactly:
        """
        A maze of 7 by 7. W A S D move, M shows the map, Q quits, ? helps.
        #######
        #SX # #
        # # # #
        # #   #
        # ### #
        #   #E#
        #######
        You quit after 1 move.
        """

    # Logic error: the search must reach the far corner of the largest maze, with no warning.
    @house
    Scenario: A route across an open maze of the largest size
      When I run `printf '%100s\n' E $(yes . | head -n 98) S | tr . ' ' > m; yes w | maze m 100 100`
      Then it succeeds, saying "You won in 99 moves. The fewest possible is 99."

    # Success: the player is told before wasting time on it.
    @house
    Scenario: A maze with no route gets one line of warning
      When I run `echo q | maze valid/no-route.txt 7 7`
      Then the exit status is 0
      And the error is exactly:
        """
        Warning: there is no route from S to E.
        """

  Rule: A line that is not understood moves nothing

    # Bad user input: "wrong" holds a W, "d 2" a D, and "sideways" an S.
    @house
    Scenario Outline: Nonsense between the keys
      When I run `maze valid/square.txt 7 7` with its input from "inputs/<input>.txt"
      Then it succeeds, saying "You won in 8 moves"
      And the output has "Nothing moved"
      And the output lacks "wall"

      Examples:
        | input                 |
        | nonsense-between-keys |
        | invalid-utf-8         |

    # Boundary: a line of exactly 1 MB is read, and one more character is too many.
    @house
    Scenario Outline: A line at the limit
      When I run `printf '%<length>s\n' d d | head -c <bytes> | maze valid/square.txt 7 7`
      Then it succeeds, saying "You quit after <moves>."

      Examples:
        | length  | bytes   | moves   |
        | 1048576 | 1048576 | 1 move  |
        | 1048576 | 3M      | 2 moves |
        | 1048577 | 3M      | 0 moves |

    # System error: the line is skipped in pieces, within a memory limit far below its size.
    @house
    Scenario: A line over 1 MB
      When I run `(head -c 150M /dev/zero | tr '\0' d; echo; echo sq) | (ulimit -d 80000; maze valid/square.txt 7 7)`
      Then it succeeds, saying "That line is over 1 MB"
      And the output has "You quit after 1 move."
