Feature: Playing Hangman
  The word in hangman/one-word.txt is "Café-au lait".

  Background:
    Given I have started `hangman --name Tester --words hangman/one-word.txt`
    And I have answered "p"

  Rule: A guess is a letter or the whole word

    # Success: the gallows stands empty before any miss.
    Scenario: The gallows
      Then the screen shows "+-----+"
      And the screen shows "Lives: 8"

    # Success: hyphens and spaces are shown from the start, and e reveals é.
    Scenario: Guessing letters
      Then the screen shows "_ _ _ _ - _ _   _ _ _ _"
      When I answer "e", "A", "z"
      Then the screen shows "_ A _ É - A _   _ A _ _"
      And the screen shows "Tried: E A Z"
      And the screen shows "Lives: 7"

    # Success: a wrong word costs a life, and the right one needs no accents.
    Scenario: Guessing the word
      When I answer "cappuccino", "cafe au lait"
      Then a line starts "You won! The word was CAFÉ-AU LAIT. Lives left: 7"
      And "You won!" is yellow
      And "------------" is cyan
      And it all fits on the screen

    # Bad user input: the message stays on the screen, and costs nothing.
    Scenario: A bad guess in Hangman
      When I answer "z", "cappuccino"
      Then each of these gets its message, and I still have 6 lives:
        | guess         | message                 |
        |               | Type a letter           |
        | 7             | Type a letter           |
        | quit          | type /menu              |
        | Z             | already tried           |
        | CAPPUCCINO    | already tried           |
        | ca            | The word has 10 letters |
        | cafe au laits | The word has 10 letters |

    # Bad user input: trying to leave is no guess, even where the word is as long.
    Scenario: Asking to quit while the word has four letters
      Given I have run `echo frog > four.txt`
      And I have started `hangman --name Tester --words four.txt`
      When I answer "p", "quit"
      Then the screen shows "type /menu. No life lost."

  Rule: The game is lost with the last life

    # Logic error: the last life is red, and the next game starts clean.
    Scenario: Losing, and playing again
      When I answer "b", "d", "g", "h", "j", "k"
      Then "Lives: 2" is white
      And "+-----+" is white
      And "Guess a letter" is white
      When I answer "m"
      Then "Lives: 1" is red
      And "+-----+" is red
      When I answer "n"
      Then a line starts "You lost. The word was CAFÉ-AU LAIT. Lives left: 0"
      And "You lost." is red
      When I answer "maybe"
      Then the screen shows "Answer Y or N"
      When I answer "y"
      Then the screen shows "Lives: 8"
      And the screen shows "Tried: nothing yet"
