Feature: Pyramid
  The program asks for a height from 1 to 8, and draws steps that rise to the right.

  Rule: It draws the pyramid

    # Each row has one more brick than the last, and one space fewer in front.
    Scenario: Three high
      Given I have started the program
      When I answer "3"
      Then the output is exactly:
        """
          #
         ##
        ###
        """

    # The lowest and the highest are both allowed.
    Scenario Outline: The limits
      Given I have started the program
      When I answer "<height>"
      Then the output matches "^<base>$"

      Examples:
        | height | base     |
        | 1      | #        |
        | 8      | ######## |

  Rule: It asks until the height is allowed

    # Ask inside a loop, and leave it only for a whole number from 1 to 8.
    Scenario Outline: A height that is not allowed
      Given I have started the program
      When I answer "<height>"
      Then it asks again

      Examples:
        | height |
        | 0      |
        | 9      |
        | tall   |
