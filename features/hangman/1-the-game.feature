Feature: 1. The game
  The program picks a word, and shows a blank for each of its letters. The player guesses one letter
  at a time, and may miss only so often. The program may first ask for a name or a choice from a
  menu. Its messages, its blanks, its words and the number of lives are its own.

  @rule:starting
  Rule: The program starts a game, and shows a right letter among the blanks

    # Success: nothing else can be judged until a game can be played and seen.
    @brief
    Scenario: Starting a game
      When I start the program and answer its questions
      Then a right letter is shown among the blanks

  @rule:hidden @needs:starting
  Rule: The word is hidden at the start

    # Logic error: a print that was put in for testing is still there.
    @brief
    Scenario: Before the first guess
      Given games with several words
      Then the word is not on the screen before I guess

  @rule:hits @needs:starting
  Rule: A right letter is shown wherever it occurs

    # Logic error: each guess forgets the letters before it, or the last place is never looked at.
    @brief
    Scenario: Right letters, one after another
      Given games with several words
      Then each right letter is shown, with those that I found before

    # Logic error: the search stops at the first place, which "cat" and "dog" never show.
    @brief @needs:hits/right-letters-one-after-another
    Scenario: A letter that occurs twice
      Given a game whose word has a letter twice
      Then a right letter is shown in all of its places

  @rule:losing @needs:starting @needs:hits/right-letters-one-after-another
  Rule: A miss costs a life, and the game is lost with the last

    # Logic error: the lives never fall, or nothing looks at them.
    @brief
    Scenario: Missing again and again
      Given games with several words
      Then enough wrong letters end the game

  @rule:free-hits @needs:starting @needs:hits @needs:losing
  Rule: A right letter costs nothing

    # Logic error: the program counts turns, and not misses.
    @brief
    Scenario: Lives after several hits
      Given games with several words
      Then I may miss as often after several right letters as after one

  @rule:winning @needs:starting @needs:hits
  Rule: The full word wins

    # Logic error: a list is compared with a string, or the loop is never left.
    @brief
    Scenario: Finding every letter
      Given games with several words
      Then finding every letter ends the game

    # Logic error: the program counts hits, and counts the same one again.
    @brief @needs:losing @needs:winning/finding-every-letter
    Scenario: The same right letter, over and over
      Given games with several words
      Then guessing one right letter again and again is no win

    # Logic error: the program looks at the lives before it looks at the word.
    @brief @needs:losing @needs:winning/finding-every-letter
    Scenario: Finding the last letter with the last life
      Given games with several words
      Then finding every letter with one life left is a win

  @rule:result @needs:starting @needs:hits @needs:losing @needs:winning/finding-every-letter
  Rule: A win and a loss read differently

    # Logic error: one message stands after the loop, whichever way it ended.
    @brief
    Scenario: A win beside a loss
      Given games with several words
      Then a win and a loss do not say the same

  @rule:second-game @needs:starting @needs:hits @needs:losing @needs:free-hits @needs:winning
  Rule: A second game, if one is offered, starts afresh

    # Logic error: the lives or the guessed letters are set once, above the loop.
    @brief
    Scenario Outline: Playing again
      Given games with several words
      Then after a <result>, a second game keeps nothing of the first

      Examples:
        | result |
        | win    |
        | loss   |

  @rule:no-crash @needs:starting
  Rule: Nothing that is typed crashes the program

    # Bad user input: the first character of an empty line, or a long line in a small array.
    @brief
    Scenario Outline: Typing something that is not one letter
      Then the program survives <slip> as a guess

      Examples:
        | slip             |
        | an empty line    |
        | a digit          |
        | a symbol         |
        | several letters  |
        | a very long line |
