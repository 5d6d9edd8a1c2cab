Feature: 13. Words, arrows and several keys
  The brief's keys are not the only way to play. This chapter and those after it are our extras.

  Background:
    Given I am playing "square", which looks like this:
      """
      #######
      #S  # #
      # # # #
      # #   #
      # ### #
      #   #E#
      #######
      """

  Rule: Each key has a word, and each direction has an arrow key

    # Success: a word does what its key does, in either letter case.
    Scenario Outline: A word for a move
      When I go right, right, down, down, right
      And I enter the line "<words>"
      Then the X is at row <row>, column <column>

      Examples:
        | words       | row | column |
        | left        | 4   | 4      |
        | Right       | 4   | 6      |
        | left UP     | 3   | 4      |
        | right, down | 5   | 6      |

    # Success: the other words, and ? for help.
    Scenario Outline: Other words
      When I enter the line "<word>"
      Then I am told "<message>"

      Examples:
        | word | message                       |
        | map  | #X  # #                       |
        | quit | You quit after 0 moves.       |
        | help | Several keys may share a line |

    # Success: help lists all of these.
    Scenario: Help
      When I enter the line "?"
      Then I see:
        """
        W or up, A or left, S or down, D or right: move one square. The arrow keys work too.
        M or map: show the map, with you as X.  Q or quit: give up.  ? or help: this text.
        Several keys may share a line, such as ssdd. Reach E to win.
        """

    # Success: an arrow key types its letter, and Enter sends the line as usual.
    Scenario Outline: An arrow key
      Given I am playing "courtyard"
      When I press the <arrow> arrow, and Enter
      Then the line that I typed reads "<letter>"
      And the X is at row <row>, column <column>

      Examples:
        | arrow | letter | row | column |
        | up    | w      | 4   | 7      |
        | left  | a      | 5   | 6      |
        | down  | s      | 6   | 7      |
        | right | d      | 5   | 8      |

    # Success: a line can be corrected before it is sent. Other special keys do nothing.
    Scenario Outline: Correcting a line
      When I press the keys <keys>
      Then the line that I typed reads "<line>"
      And the X is at row <row>, column <column>

      Examples:
        | keys                                | line | row | column |
        | d, d, s, Backspace, Enter           | dd   | 2   | 4      |
        | Backspace, d, d, Ctrl-U, s, Enter   | s    | 3   | 2      |
        | s, Delete, Ctrl-D, s, Escape, Enter | ss   | 4   | 2      |

    # Logic error: the game reads keys one by one, and must not leave the terminal that way.
    Scenario Outline: The terminal is put back
      When I press the keys <keys>
      Then the terminal shows what is typed again

      Examples:
        | keys     |
        | q, Enter |
        | Ctrl-C   |

  Rule: A line of several keys says what it did

    # Success: any word that is made of keys is a walk, so "sad" must not walk in silence.
    Scenario Outline: Keys that share a line
      Given I am playing "courtyard"
      When I enter the line "<line>"
      Then I see only "<message>"

      Examples:
        | line   | message                           |
        | sad    | You went down 1, left 1, right 1. |
        | ss     | You went down 2.                  |
        | s, s a | You went down 2, left 1.          |

    # Success: the moves and whatever else happens are told in their order.
    Scenario: A bump in the middle of a line
      When I enter the line "dddssq"
      Then I see:
        """
        You went right 2.
        A wall is in the way.
        You went down 2.
        You quit after 4 moves.
        """

    # Success: the last move of a line may win, and the rest of the line is then left.
    Scenario: Winning in one line
      When I enter the line "ddssddssw"
      Then I see:
        """
        You went right 2, down 2, right 2, down 2.
        You won in 8 moves. The fewest possible is 8.
        """

    # Bad user input: "wrong" holds a W, "d 2" a D, and "sideways" an S.
    Scenario Outline: A line that is only partly keys
      When I enter the line "<line>"
      Then I see only "That is not a command. Nothing moved. Type ? for help."
      And the X is at row 2, column 2

      Examples:
        | line     |
        | wrong    |
        | d 2      |
        | sideways |
