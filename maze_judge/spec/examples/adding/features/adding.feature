Feature: Adding
  The program asks for two whole numbers, one a line, and prints their sum.
  The comment above a scenario is the hint that a student gets when it fails.
  To see every step that you can write here, run: maze-judge --list-steps

  Rule: It adds two numbers

    # Read both numbers, print the sum, and end.
    Scenario: Small numbers
      Given I have started the program
      When I answer "2", "3"
      Then the output has "5"
      And the output lacks "error"
      And it has ended with status 0

    # A number may be negative, or have several digits.
    Scenario Outline: Other numbers
      Given I have started the program
      When I answer "<first>", "<second>"
      Then the output has "<sum>"

      Examples:
        | first | second | sum  |
        | -4    | 1      | -3   |
        | 999   | 24     | 1023 |

  Rule: It copes with a slip

    # Check that the answer is a number before you use it.
    Scenario: A word in place of a number
      Given I have started the program
      When I answer "two"
      Then it refuses
