Feature: 3. The skeleton
  You hand in an outline of the program: its structs, its functions and its main, with comments
  in place of the code. It need not compile.

  @rule:structs
  Rule: Struct definitions
    Top marks go to structs that are correct, and suit the game.

    # Counting fields cannot tell a good design from a poor one.
    @brief
    Scenario: The mark for structs
      Then the mark follows the structs and their fields
      And the teacher is asked whether the structs are appropriate

    # The brief asks for at least one. In Python, a class will do.
    @advised
    Scenario: A struct is defined
      Then the skeleton has a struct

  @rule:functions
  Rule: Function definitions
    Top marks go to outlines of functions that are clear, and divide the work well.

    # A prototype counts as much as a function with an empty body.
    @brief
    Scenario: The mark for functions
      Then the mark follows the functions and their comments
      And the teacher is asked whether the work is well divided

    # The brief marks the modular breakdown.
    @advised
    Scenario: The work is divided into functions
      Then the skeleton has a function besides main

  @rule:main
  Rule: Main function outline
    Top marks go to a main whose logic and structure are clear.

    # Comments that give the order of work count as much as calls.
    @brief
    Scenario: The mark for main
      Then the mark follows the outline of main
      And the teacher is asked whether the logic of main is clear

    # It shows how the other functions fit together.
    @advised
    Scenario: Main is outlined
      Then the skeleton has a main function
