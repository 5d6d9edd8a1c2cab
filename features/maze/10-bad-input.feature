Feature: 10. Bad input
  Players mistype. A line does something only if all of it is keys or commands: W, A, S, D, M and Q,
  or those of chapter 13. Any other line moves nothing.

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

  @rule:bad-input @needs:start @needs:moving
  Rule: A slip of the keyboard does not spoil the game

    # Bad user input: an unknown key must not repeat the last move or end the game.
    @brief
    Scenario Outline: An unknown key changes nothing
      When I take a short walk
      And I type "<key>"
      Then I am still where I walked to

      Examples:
        | key |
        | g   |
        | 7   |
        | %   |

    # Bad user input: an empty line has no first letter, and a long one overflows a buffer.
    @brief
    Scenario Outline: An odd line does no harm
      When I enter <line>
      Then the game neither crashes nor hangs

      Examples:
        | line                  |
        | an empty line         |
        | a line of 300 letters |

    # Bad user input: better still, the game carries on as if nothing had been typed.
    @advised
    Scenario Outline: An odd line changes nothing
      When I enter <line>
      Then I am at the start

      Examples:
        | line                  |
        | an empty line         |
        | a line of 300 letters |

    # Bad user input: silence looks just like a move that worked.
    @advised
    Scenario: An unknown key earns a message
      When I type "g"
      Then I am warned "That is not a command. Nothing moved. Type ? for help."

    # Logic error: reading one character at a time takes the Enter after a key for a second key.
    @advised
    Scenario: A legal move earns no complaint
      When I take a short walk
      Then no move was answered like an unknown key

    # Success: people run keys together.
    @advised
    Scenario: Several keys on a line
      When I type down, down, left on one line
      Then I am 2 squares below and 1 square left of the start

    # System error: Ctrl-D ends the input, and a loop that ignores that runs for ever.
    @advised
    Scenario: The input ends
      When the input ends
      Then the game is over, and I am told "You quit after 0 moves."
