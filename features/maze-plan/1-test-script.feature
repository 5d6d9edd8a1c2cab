Feature: 1. The test script
  You hand in a bash or Python script that would test the game, with at least ten tests. The
  game need not exist, and its messages are yours to choose.

  A test is one run of the program, and what the script then checks. It is sound if it sets up
  what it checks for, a correct program passes it, and some wrong program fails it.

  @rule:error-handling
  Rule: Error handling
    Top marks go to a script that tries every way in which running the program can go wrong.

    # Everything else in this chapter is found by running it.
    @brief
    Scenario: A script is handed in
      Then there is a test script

    # Think of every place where data comes in: the command line, the file and the keyboard.
    @brief
    Scenario: The mark for testing errors
      Then the mark follows the situations reached and the bugs caught among errors

    # A syntax error, Windows line ends or "set -e" can stop good tests from ever running.
    @advised
    Scenario: The script runs cleanly
      Then the script runs to its end without an error of its own

    # An error that no test provokes may be handled in any way at all.
    @advised
    Scenario: Every kind of error is tried
      Given the script starts the program
      Then a sound test reaches each situation among errors

    # Reaching an error is not enough: the test must notice when it is mishandled.
    @advised
    Scenario: A program that mishandles an error is caught
      Given the script starts the program
      Then the tests catch each seeded fault among errors

  @rule:handling-mistakes
  Rule: Handling mistakes
    Top marks go to a script that foresees the slips that its author might make in the code.

    # Think of the slips that you might make when you write the game.
    @brief
    Scenario: The mark for testing for mistakes
      Then the mark follows the situations reached and the bugs caught among programming mistakes

    # Most logic errors are in moving: paths, walls, edges and the two cases of each key.
    @advised
    Scenario: Every kind of move is tried
      Given the script starts the program
      Then a sound test reaches each situation among programming mistakes

    # Each of these faults is of a kind that real programs for this brief have.
    @advised
    Scenario: A program with a common slip is caught
      Given the script starts the program
      Then the tests catch each seeded fault among programming mistakes

  @rule:success-and-failure
  Rule: Success and failure testing
    Top marks go to a script that fully tests both what should work and what should not.

    # The brief's minimum. A test that is repeated counts once.
    @brief
    Scenario: There are ten sound tests
      Then at least ten different tests are sound

    # Test that the right things happen, as well as that the wrong ones are refused.
    @brief
    Scenario: The mark for testing success and failure
      Then the mark follows the situations reached and the bugs caught among success and failure

    # The commonest flaw of all: the test never gets to the thing that it is about.
    @advised
    Scenario Outline: Each test sets up what it checks for
      Given the script starts the program
      Then no test <flaw>

      Examples:
        | flaw                                        |
        | uses an invalid maze as a valid one         |
        | leaves out the arguments that it needs      |
        | sends a backslash and an n between its keys |
        | expects a valid maze to be refused          |
        | expects the message of another situation    |

    # A test that always gives the same verdict says nothing about the program.
    @advised
    Scenario Outline: Each test can both pass and fail
      Given the script starts the program
      Then no test <flaw>

      Examples:
        | flaw                                    |
        | stops at an error in the script         |
        | looks for several lines with one grep   |
        | expects a map that its keys do not give |
        | fails whatever the program does         |
        | passes whatever the program does        |
        | runs the program without checking it    |

    # A guess from English words, which may be wrong, and so costs nothing.
    @advised
    Scenario: No test looks mistaken
      Given the script starts the program
      Then each test seems to do what its words say

    # A script of error tests alone is passed by a program that refuses everything.
    @advised
    Scenario: Every kind of success is tried
      Given the script starts the program
      Then a sound test reaches each situation among success and failure

    # Q is the only way out of a maze that has no route.
    @advised @quit
    Scenario: Quitting is tried
      Given the script starts the program
      Then a sound test presses Q

    # Loading, the map and the win are what a player sees of a program that works.
    @advised
    Scenario: A program that gets success wrong is caught
      Given the script starts the program
      Then the tests catch each seeded fault among success and failure

  @rule:comments
  Rule: Commented test cases
    Top marks go to comments that say clearly what each test is for, and what it expects.

    # A program can count comments, but cannot read them.
    @brief
    Scenario: The mark for comments
      Then the mark follows the tests that have a comment
      And the teacher is asked whether the comments are clear

    # The brief asks for a comment above each test, stating what it is testing for.
    @advised
    Scenario: Every test is commented
      Given the script starts the program
      Then each test has a comment above it
