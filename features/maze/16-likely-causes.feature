Feature: 16. Likely causes
  A refusal points at the first fault, and names the mistake that is likely to lie behind it.

  Rule: A fault is shown where it is

    # Bad data: a caret points at the fault.
    Scenario: The row is shown
      When I start the game on "stray-letter"
      Then I see:
        """
        stray-letter.txt:4:2: 'B' is not allowed; a maze holds only #, space, S and E
          #B#   #
           ^
        """

    # Bad data: a fault of the whole file has no row to show.
    Scenario: No row is shown
      When I start the game on "no-start"
      Then I see only "no-start.txt:1:1: there is no start S"

    # Boundary: a long row is cut at 120 characters, and left out if the fault lies beyond.
    Scenario Outline: A fault far along a row
      Given "mine.txt" is a row of 130 walls with a "?" at column <column>
      When I start the game with the arguments "mine.txt 7 7"
      Then the refusal shows <count> characters of the row

      Examples:
        | column | count |
        | 120    | 120   |
        | 121    | 0     |

    # Bad data: a character that would act on the terminal is shown as a question mark.
    Scenario: A tab in the row that is shown
      When I start the game on "tab"
      Then I am told "  #?#   #"

  Rule: What an editor or a habit has done is named

    # Bad data: each of these looks right in an editor.
    Scenario Outline: A familiar mistake
      When I start the game on "<maze>" with width 7 and height 7
      Then the refusal begins "<maze>.txt:<line>"

      Examples:
        | maze                         | line                                                           |
        | no-break-space               | 4:2: a no-break space; a path is an ordinary space             |
        | no-break-space-in-latin-1    | 4:2: a no-break space; a path is an ordinary space             |
        | typed-out-newline            | 1:8: a typed-out \\n; end each row with a real line break      |
        | size-line                    | 1:1: a size line above the maze; the file holds only the rows  |
        | trailing-space-added         | 4:8: this row is 9 wide, not 7; trailing spaces were added     |
        | trailing-spaces-on-every-row | 1:8: this row is 8 wide, not 7; trailing spaces were added     |
        | trailing-spaces-stripped     | 2:5: this row is 4 wide, not 7; were trailing spaces stripped? |
        | long-row                     | 4:8: this row is 8 wide, not 7                                 |
        | only-blank-lines             | 1:1: the file is empty                                         |

    # Bad data: one or two numbers are a size line, and anything else is a row.
    Scenario Outline: A line above the maze
      Given "mine.txt" is a copy of "square", with the line "<first>" above it
      When I start the game with the arguments "mine.txt 7 7"
      Then the game refuses, saying "<message>"

      Examples:
        | first  | message                         |
        | 7x7    | 1:1: a size line above the maze |
        | 7, 7   | 1:1: a size line above the maze |
        | 7      | 1:1: a size line above the maze |
        | 1 2 3  | 1:1: '1' is not allowed         |
        | 7 rows | 1:1: '7' is not allowed         |
        | x,x    | 1:1: 'x' is not allowed         |
        | 🙂      | 1:1: '🙂' is not allowed         |

    # Bad data: a byte from another encoding is no character at all.
    Scenario Outline: A byte that is not text
      Given "mine.txt" is a copy of "square", with the byte <byte> for its first path
      When I start the game with the arguments "mine.txt 7 7"
      Then the refusal begins "mine.txt:2:3: the byte <byte> is not UTF-8 text"

      Examples:
        | byte |
        | 0x80 |
        | 0xFF |

    # Bad data: half a character cannot be read.
    Scenario: A UTF-16 file that was cut short
      Given "mine.txt" is the first 51 bytes of "utf-16"
      When I start the game with the arguments "mine.txt 7 7"
      Then the game refuses, saying "mine.txt:3:7: "

    # System error: the system's own reason is passed on.
    Scenario: A file that I may not read
      When I start the game on a file that I may not read
      Then the game refuses, saying "cannot be read: Permission denied"
      And the exit status is 2

  Rule: A cause is suggested only where it fits

    # Logic error: only a wider size of the right height suggests stripped spaces.
    Scenario Outline: A maze of 7 by 6, given other sizes
      Given "mine.txt" holds:
        """
        #######
        #S    #
        #     #
        #     #
        #    E#
        #######
        """
      When I start the game with the arguments "<arguments>"
      Then the refusal begins "mine.txt:<line>"

      Examples:
        | arguments    | line                                                                           |
        | mine.txt 6 6 | 1:1: the maze is 7 wide and 6 high, not 6 by 6                                 |
        | mine.txt 8 5 | 1:1: the maze is 7 wide and 6 high, not 8 by 5                                 |
        | mine.txt 8 7 | 1:1: the maze is 7 wide and 6 high, not 8 by 7                                 |
        | mine.txt 7 5 | 1:1: the maze is 7 wide and 6 high, not 7 by 5                                 |
        | mine.txt 7 7 | 1:1: the maze is 7 wide and 6 high, not 7 by 7                                 |
        | mine.txt 8 6 | 1:1: the maze is 7 wide and 6 high, not 8 by 6; were trailing spaces stripped? |
        | mine.txt 6 7 | 1:1: the maze is 7 wide and 6 high, not 6 by 7; width and height are swapped   |

    # Logic error: spaces at the end of every row may be paths, or may have been added.
    Scenario Outline: Every row ends in a path
      Given "mine.txt" holds:
        """
        |###### |
        |#S     |
        |#      |
        |#      |
        |#    E |
        |###### |
        """
      When I start the game with the arguments "<arguments>"
      Then the refusal begins "mine.txt:<line>"

      Examples:
        | arguments    | line                                                                         |
        | mine.txt 6 7 | 1:1: the maze is 7 wide and 6 high, not 6 by 7; width and height are swapped |
        | mine.txt 6 6 | 1:7: this row is 7 wide, not 6; trailing spaces were added                   |
        | mine.txt 6 8 | 1:7: this row is 7 wide, not 6; trailing spaces were added                   |
        | mine.txt 5 6 | 1:1: the maze is 7 wide and 6 high, not 5 by 6                               |

    # Logic error: a width that is given is believed. Otherwise most rows are.
    Scenario Outline: Most rows are longer than the first
      Given "mine.txt" holds:
        """
        #####
        #S   #
        #    #
        #   E#
        ######
        """
      When I start the game with the arguments "<arguments>"
      Then the refusal begins "mine.txt:<line>"

      Examples:
        | arguments            | line                                                           |
        | mine.txt 5 5         | 2:6: this row is 6 wide, not 5                                 |
        | --auto-size mine.txt | 1:6: this row is 5 wide, not 6; were trailing spaces stripped? |

    # Boundary: three rows of five are most of them.
    Scenario: Just over half of the rows agree
      Given "mine.txt" holds:
        """
        #####
        #S   #
        #   E#
        #####
        #####
        """
      When I start the game with the arguments "--auto-size mine.txt"
      Then the refusal begins "mine.txt:2:6: this row is 6 wide, not 5"

    # Boundary: stripped spaces leave rows of many lengths, and the longest is the true one.
    Scenario: No width has most of the rows
      Given "mine.txt" holds:
        """
        #####
        #S   #
        #   E#
        #####
        #####
        ####
        """
      When I start the game with the arguments "--auto-size mine.txt"
      Then the refusal begins "mine.txt:1:6: this row is 5 wide, not 6; were trailing spaces stripped?"

    # Boundary: a last line of spaces beyond the height given is not counted.
    Scenario: A last line of spaces, and too small a height
      When I start the game on "last-line-of-spaces" with width 7 and height 6
      Then the game refuses, saying "7 wide and 7 high, not 7 by 6"
