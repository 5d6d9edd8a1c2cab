Feature: 2. The test data
  You hand in mazes, valid and invalid, and files of keys that find their way through them.
  The script should use them all.

  @rule:maze-files
  Rule: Variety of maze files
    Top marks go to maze files of many different kinds.

    # A file that is absent on purpose, to test the message for that, is no mistake.
    @brief
    Scenario: The files that the script needs are there
      Then no file is missing by mistake

    # Ten mazes of one kind test no more than one does.
    @brief
    Scenario: The mark for mazes
      Then the mark follows the kinds of maze
      And the files are read by hand if the script never starts the program

    # Valid ones of each shape and at each limit, and an invalid one for each rule.
    @advised
    Scenario: The mazes are varied
      Then there is a maze of each kind

    # With two, a program that notices only one of them still passes.
    @advised
    Scenario: Each invalid maze has one defect
      Then no invalid maze has two defects

    # The brief says that the data will be checked to make sure that it is used.
    @advised
    Scenario: No file is left unused
      Given the script starts the program
      Then each data file is used

  @rule:input-files
  Rule: Input files for navigation
    Top marks go to files of keys that cover every way of getting about a maze.

    # Keys that are written in the script itself earn half.
    @brief
    Scenario: The mark for input files
      Then the mark follows the files of keys and where they lead
      And the files are read by hand if the script never starts the program

    # A step, a wall, an edge, the map, an unknown key and a win.
    @advised
    Scenario: The input files are varied
      Then a file of keys leads to each thing that can happen in a game
