Feature: 2. Good manners
  These are advice, unless a course's edition requires them.

  @rule:capitals @needs:starting @needs:hits
  Rule: Capitals and small letters are the same guess

    # Bad user input: Caps Lock is on.
    @advised
    Scenario: A right letter in the other case
      Given games with several words
      Then a right letter is shown, whichever case I type it in

  @rule:slips @needs:winning/the-same-right-letter-over-and-over @needs:starting @needs:hits @needs:losing @needs:free-hits
  Rule: A slip costs no life

    # Bad user input: none of these is a new guess. A program that takes whole words may charge
    # for several letters, as a wrong word.
    @advised
    Scenario Outline: A slip
      Given games with several words
      Then <slip> costs no life

      Examples:
        | slip                 |
        | a right letter again |
        | a wrong letter again |
        | a digit              |
        | an empty line        |
        | several letters      |

  @rule:word-told @needs:starting @needs:hits @needs:losing
  Rule: The word is told after a loss

    # Success: the player learns what they missed.
    @advised
    Scenario: After a loss
      Given games with several words
      Then the word is on the screen after a loss

  @rule:word-varies @needs:starting
  Rule: The word varies from game to game

    # Logic error: rand() is never seeded, or there is one word.
    @advised
    Scenario: Starting many times
      Then the word is not always the same

  @rule:lives @needs:starting @needs:hits @needs:losing @needs:free-hits
  Rule: There are as many lives as the course asks for

    # Logic error: <= where < was meant gives one life more.
    @advised
    Scenario: Counting the lives
      Given games with several words
      Then the game ends after the course's number of misses

  @rule:whole-words @needs:starting @needs:hits @needs:losing @needs:winning
  Rule: The whole word may be guessed at once

    # Success: the word wins, and its letters in another order do not.
    @advised
    Scenario: Guessing the word
      Given games with several words
      Then typing the whole word wins
