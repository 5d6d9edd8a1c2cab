Feature: Our command line
  What bin/maze says and returns, beyond what the brief asks. Errors go to stderr.
  The commands here run in a folder that holds valid/, invalid/ and inputs/ from testdata.

  Rule: Bad arguments exit with status 1

    # Bad user input: each mistake is named.
    @house
    Scenario Outline: A mistake in the arguments
      When I run `maze <arguments>`
      Then it fails with status 1, saying "<message>"

      Examples:
        | arguments                        | message                                              |
        |                                  | usage: maze FILE WIDTH HEIGHT                        |
        | valid/square.txt 7               | expected FILE WIDTH HEIGHT, but got 2 arguments      |
        | valid/square.txt 7 7 7           | expected FILE WIDTH HEIGHT, but got 4 arguments      |
        | valid/square.txt 4 7             | WIDTH must be a whole number from 5 to 100, not '4'  |
        | valid/square.txt 7 101           | HEIGHT must be a whole number from 5 to 100          |
        | valid/square.txt -7 7            | WIDTH must be a whole number from 5 to 100, not '-7' |
        | valid/square.txt 7.0 7           | WIDTH must be a whole number                         |
        | valid/square.txt ² 7             | WIDTH must be a whole number                         |
        | missing.txt 4 4                  | WIDTH must be a whole number                         |
        | --fast valid/square.txt 7 7      | unknown option --fast                                |
        | --auto-size                      | --auto-size takes one FILE and no size               |
        | --auto-size valid/square.txt 7 7 | --auto-size takes one FILE and no size               |

    # Bad user input: the brief requires the size, so we look it up and show the command.
    @house
    Scenario: A file with no size
      When I run `maze valid/brief-20x43.txt`
      Then it fails with status 1, saying "maze valid/brief-20x43.txt 20 43"

    # Bad user input: the command shown can be pasted into a shell.
    @house
    Scenario: A file with no size and a space in its name
      When I run `cp valid/wide.txt 'my maze'; maze 'my maze'`
      Then it fails with status 1, saying "maze 'my maze' 15 7"

  Rule: Options

    # Success: the size can come from the file.
    @house
    Scenario: Taking the size from the file
      When I run `maze --auto-size valid/square.txt < inputs/win.txt`
      Then it succeeds, saying "You won"

    # Success: both print to stdout and play nothing.
    @house
    Scenario Outline: Help and version
      When I run `maze <option>`
      Then it succeeds, saying "<text>"

      Examples:
        | option    | text                          |
        | --help    | usage: maze FILE WIDTH HEIGHT |
        | --version | maze 1.                       |

    # Success: nothing needs installing, and the command may live anywhere.
    @house
    Scenario: Running through a symbolic link
      When I run `ln -s "$BIN/maze" link; "$PYTHON" -S link valid/square.txt 7 7 < inputs/win.txt`
      Then it succeeds, saying "You won"
