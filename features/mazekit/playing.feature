Feature: Playing full-screen
  mazekit play takes single keypresses. On the screen, @@ is the player.

  Rule: Keys move the player, who leaves a trail

    # Success: WASD in either case, and arrows in both of their encodings.
    Scenario Outline: Two steps to the right
      Given I have started `mazekit play valid/square.txt`
      When I press <keys>
      Then the screen shows "██S · @@██"
      And the screen shows "Moves 2"

      Examples:
        | keys                        |
        | d, D                        |
        | Right, Right in keypad mode |

    # Logic error: an undo takes back the move, the count and the trail.
    Scenario: Undoing a move
      Given I have started `mazekit play valid/square.txt`
      When I press u, d, d, w, u
      Then the screen shows "██S @@  ██"
      And the screen shows "Moves 1"

    # Success: help covers the maze until the next key.
    Scenario: Asking for help
      Given I have started `mazekit play valid/square.txt`
      When I press ?
      Then the screen shows "undo a move"
      When I press d
      Then the screen shows "██@@    ██"

  Rule: A win is measured, and another maze is offered

    # Success: a hint asked for twice in one place counts once.
    Scenario: Winning with a hint
      Given I have started `mazekit play valid/square.txt --seed 40`
      When I press h, h
      Then the screen shows "@@→"
      When I press s, w, d, d, s, s, d, d, s, s
      Then the screen shows "Moves 10, fewest possible 8"
      And the screen shows "Hints 1"
      When I press n
      Then the screen shows "7x7 seed 41"
      And the screen shows "Moves 0"

    # Success: the hints alone lead through the largest maze, which scrolls on a small screen.
    Scenario: Following the hints through 100 by 100
      Given I have started `mazekit play --size 100 100 --seed 1 --style prim`
      When I follow the hints, always in view
      Then the screen shows "You won"

  Rule: The picture suits the terminal

    # Success: with no file, the maze fills the screen, and its seed makes it again.
    Scenario: A maze made to fit
      Given I have started `mazekit play --seed 7 --style wilson`
      Then the screen shows "39x21 seed 7 wilson"

    # Logic error: what lies round a corner stays hidden, and what was seen stays known.
    Scenario: Fog
      Given I have started `mazekit play valid/square.txt --fog`
      Then the screen does not show "██E"
      When I press d, d, s, s, d, d, a, a
      Then the screen shows "██E"

    # System error: the game waits for room, and loses nothing.
    Scenario: Shrinking the window and restoring it
      Given I have started `mazekit play valid/square.txt`
      When I press d
      And I resize the window to 14 by 4
      Then the screen shows "too small"
      When I press d
      And I resize the window to 60 by 20
      Then the screen shows "██S @@  ██"

    # Success: nothing depends on colour or on Unicode.
    Scenario: A plain terminal
      Given I have started `NO_COLOR=1 LC_ALL=C mazekit play valid/square.txt`
      When I press d, d
      Then the screen shows "##S . @@##"
      And nothing is coloured

    # System error: curses cannot draw on these.
    Scenario Outline: A terminal that cannot be drawn on
      When I start `TERM=<kind> mazekit play`
      Then the screen shows "TERM"
      And it has ended with status 1

      Examples:
        | kind           |
        | dumb           |
        | unknown-to-all |

  Rule: Every way out restores the terminal

    # System error: keys typed after the last one must not reach the shell.
    Scenario Outline: Leaving the full-screen game
      Given I have started `mazekit play valid/square.txt`
      When <event>
      Then it has ended with status <status>
      And the terminal is as it was, with no stray keys

      Examples:
        | event                              | status |
        | I press q, and more keys behind it | 0      |
        | I press Ctrl-C                     | 130    |
        | it receives SIGTERM                | 143    |
