Feature: 15. Files as people save them
  However an editor saved a maze, it plays like a clean one.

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

  Rule: Line ends, empty lines and encodings make no difference

    # Success: the same maze, saved eight ways.
    Scenario Outline: A maze saved another way
      When I start the game on "<maze>" with width 7 and height 7
      Then it plays just like "square"

      Examples:
        | maze                |
        | old-mac-line-ends   |
        | mixed-line-ends     |
        | blank-lines-before  |
        | stray-spaces-after  |
        | last-line-of-spaces |
        | byte-order-mark     |
        | utf-16              |
        | utf-16-without-mark |

    # Success: UTF-16 and UTF-32 come in two byte orders.
    Scenario Outline: A maze in another encoding
      Given "mine.txt" is a copy of "square" in <encoding>, <mark> a byte-order mark
      When I start the game with the arguments "mine.txt 7 7"
      Then it plays just like "square"

      Examples:
        | encoding | mark    |
        | UTF-16BE | without |
        | UTF-16BE | with    |
        | UTF-16LE | without |
        | UTF-32LE | with    |
        | UTF-32BE | with    |

    # Boundary: a last line of spaces is a row when it is as wide as the maze, and is wanted.
    Scenario Outline: A last line of spaces
      When I start the game with the arguments "<arguments>"
      Then I am told "A maze of <size>."

      Examples:
        | arguments                           | size   |
        | last-line-of-spaces.txt 7 8         | 7 by 8 |
        | --auto-size last-line-of-spaces.txt | 7 by 8 |
        | --auto-size stray-spaces-after.txt  | 7 by 7 |

  Rule: No more than 1 MB of a file is read

    # Boundary: empty lines can bring a maze to exactly 1 MB.
    Scenario Outline: A file at the limit
      Given "mine.txt" is a copy of "square", with empty lines after it up to <bytes> bytes
      When I start the game with the arguments "mine.txt 7 7"
      Then I am told "<message>"

      Examples:
        | bytes   | message                                            |
        | 1048576 | A maze of 7 by 7.                                  |
        | 1048577 | 1:1: the file is over 1 MB, far more than any maze |

    # System error: this file never ends.
    Scenario: An endless file
      When I start the game with the arguments "/dev/zero 7 7"
      Then the game refuses, saying "the file is over 1 MB"
