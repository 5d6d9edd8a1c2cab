Feature: 4. Files that hold no maze
  Whatever the file turns out to be, the game neither crashes nor hangs.

  @rule:files
  Rule: A file that cannot be read as a maze is refused

    # System error: opening the file fails.
    @brief
    Scenario: The file does not exist
      When I start the game on a missing file
      Then the game refuses, saying "absent.txt: cannot be read: No such file or directory"

    # System error: in C, opening a folder succeeds and reading it fails.
    @brief
    Scenario: The file is a folder
      When I start the game on a folder
      Then the game refuses, saying "this is a folder, not a maze file"

    # Bad data: a loop that waits for the first newline never ends on an empty file.
    @brief
    Scenario Outline: The file has no rows
      When I start the game on "<maze>"
      Then the game refuses, saying "<message>"

      Examples:
        | maze   | message                              |
        | empty  | 1:1: the file is empty               |
        | binary | 1:1: this is a binary file, not text |

    # Bad data: each of these is unusual, and is either played or refused.
    @brief
    Scenario Outline: A doubtful file does no harm
      When I start the game on "<maze>"
      Then the game neither crashes nor hangs

      Examples:
        | maze              |
        | windows-line-ends |
        | blank-lines-after |
        | two-starts        |
        | two-exits         |
        | no-route          |

    # System error: cleaning up after a refusal often frees or closes what was never opened.
    @brief
    Scenario: A refusal ends cleanly
      When I start the game on each bad command and file in turn
      Then no refusal is followed by a crash
