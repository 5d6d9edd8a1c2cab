Feature: 14. Options
  The command takes three options, and names each mistake in its arguments.

  Rule: The size may come from the file

    # Success: --auto-size takes the place of both numbers.
    Scenario: Taking the size from the file
      When I start the game with the arguments "--auto-size wide.txt"
      Then I am told "A maze of 15 by 7."

    # Bad data: the limits hold all the same.
    Scenario Outline: A file outside the limits
      When I start the game with the arguments "--auto-size <maze>.txt"
      Then the game refuses, saying "1:1: the maze is <size>; each must be from 5 to 100"
      And the exit status is 3

      Examples:
        | maze       | size                |
        | width-4    | 4 wide and 7 high   |
        | height-4   | 7 wide and 4 high   |
        | width-101  | 101 wide and 7 high |
        | height-101 | 7 wide and 101 high |

    # Bad user input: without the option, the game looks the size up and shows the whole command.
    Scenario: A file with no size
      When I start the game with the arguments "brief-20x43.txt"
      Then the game refuses, saying "maze brief-20x43.txt 20 43"

    # Bad user input: the command that is shown can be pasted as it is.
    Scenario: A file with no size and a space in its name
      Given "my maze" is a copy of "wide"
      When I start the game with the arguments "'my maze'"
      Then the game refuses, saying "maze 'my maze' 15 7"

    # Bad user input: no size would help with this file.
    Scenario: An invalid file with no size
      When I start the game with the arguments "no-exit.txt"
      Then I see:
        """
        maze: WIDTH and HEIGHT are missing, and the file would be refused:
        no-exit.txt:1:1: there is no exit E
        usage: maze FILE WIDTH HEIGHT
               maze --auto-size FILE
        """

  Rule: The command describes itself

    # Success: these play nothing.
    Scenario Outline: Help and version
      When I start the game with the arguments "<option>"
      Then I am told "<text>"
      And the exit status is 0

      Examples:
        | option    | text                                                                           |
        | --help    | usage: maze FILE WIDTH HEIGHT                                                  |
        | -h        | Exit status: 0 won or quit, 1 bad arguments, 2 unreadable file, 3 invalid maze |
        | --version | maze 1.                                                                        |

  Rule: Each mistake in the arguments is named

    # Bad user input: the arguments are checked before the file is opened.
    Scenario Outline: A mistake in the arguments
      When I start the game with the arguments "<arguments>"
      Then the game refuses, saying "<message>"
      And the exit status is 1

      Examples:
        | arguments                  | message                                                |
        | square.txt 7 101           | HEIGHT must be a whole number from 5 to 100, not '101' |
        | square.txt -7 7            | WIDTH must be a whole number from 5 to 100, not '-7'   |
        | square.txt 7.0 7           | WIDTH must be a whole number from 5 to 100, not '7.0'  |
        | square.txt ² 7             | WIDTH must be a whole number from 5 to 100, not '²'    |
        | absent.txt 4 4             | WIDTH must be a whole number from 5 to 100, not '4'    |
        | --fast square.txt 7 7      | unknown option --fast                                  |
        | --auto-size                | --auto-size takes one FILE and no size                 |
        | --auto-size square.txt 7 7 | --auto-size takes one FILE and no size                 |

    # Boundary: only the first 40 characters of a mistake are quoted.
    Scenario: A very long size
      When I start the game with the arguments "square.txt 7 1234567890123456789012345678901234567890999"
      Then the game refuses, saying "not '1234567890123456789012345678901234567890'"

    # Success: a sign or a leading zero changes no number, and -- ends the options.
    Scenario Outline: Other ways to write the arguments
      Given "--odd" is a copy of "square"
      When I start the game with the arguments "<arguments>"
      Then I am told "A maze of 7 by 7."

      Examples:
        | arguments            |
        | square.txt +7 007    |
        | -- --odd 7 7         |
        | --auto-size -- --odd |
        | square.txt 7 -- 7    |

  Rule: Nothing needs installing

    # Success: the command finds the rest of the game from wherever it is linked.
    Scenario: Starting it through a link
      When I start the game on "square" through a link in another folder
      Then I am told "A maze of 7 by 7."
