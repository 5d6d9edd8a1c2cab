Feature: Terminals, pipes and interruptions
  The game talks to a person on a terminal, and plainly to anything else.

  Rule: Prompts and colour are for terminals

    # Success: a person sees a prompt and a coloured X.
    @house
    Scenario: On a terminal
      Given I have started `maze valid/square.txt 7 7`
      When I answer "m"
      Then the screen shows "Move>"
      And "X" is yellow

    # Success: NO_COLOR is honoured.
    @house
    Scenario: On a terminal with NO_COLOR
      Given I have started `NO_COLOR=1 maze valid/square.txt 7 7`
      When I answer "m"
      Then the screen shows "#X  # #"
      And nothing is coloured

  Rule: Every way out is clean

    # System error: running out of input is quitting.
    @house
    Scenario Outline: The input runs out
      When I run `maze valid/square.txt 7 7 <redirection>`
      Then it succeeds, saying "<message>"

      Examples:
        | redirection                | message                 |
        | < inputs/stops-halfway.txt | You quit after 4 moves. |
        | <&-                        | You quit after 0 moves. |

    # Logic error: looking ahead for a byte-order mark must not swallow the end of input.
    @house
    Scenario: Ctrl-D before any key
      Given I have started `maze valid/square.txt 7 7`
      When I press Ctrl-D
      Then it succeeds, saying "You quit after 0 moves."

    # System error: an interrupt has its usual status.
    @house
    Scenario: Ctrl-C
      Given I have started `maze valid/square.txt 7 7`
      When I press Ctrl-C
      Then it has ended with status 130

    # System error: the reader of our output has gone.
    @house
    Scenario: The output pipe closes
      When I run `yes m | maze valid/square.txt 7 7 | head -n 2; exit ${PIPESTATUS[1]}`
      Then it succeeds, saying "#######"

    # System error: there is no room for the output.
    @house
    Scenario: The output cannot be written
      When I run `maze valid/square.txt 7 7 < inputs/win.txt > /dev/full`
      Then it fails with status 2, saying "No space left on device"
