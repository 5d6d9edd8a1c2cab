Feature: Battleships: the menu and the scoreboard

  Rule: The menu leads everywhere, and m leads back to it

    # Success: the rules fit the screen, and a game can be left half way.
    Scenario: Finding the way round Battleships
      Given I have started `battleships`
      When I answer "R"
      Then the screen shows "Both sides always fire"
      And it all fits on the screen
      When I answer "", "1", "captain", "3", "M", "y"
      Then the screen shows "Q  Quit"
      When I answer "q"
      Then it has ended with status 0

    # Bad user input: an option for another mode is not dropped in silence.
    Scenario: An option that does not apply
      When I run `echo quit | battleships --mode duel --rank captain --size 8`
      Then it succeeds, saying "--size applies only to hunt"
      And the output lacks "two numbers"

    # System error: no traceback, and the usual statuses.
    Scenario Outline: Leaving Battleships in mid-game
      Given I have started `battleships --rank captain`
      When I press Ctrl-<key>
      Then it has ended with status <status>

      Examples:
        | key | status |
        | D   | 0      |
        | C   | 130    |

  Rule: On a terminal, one key does not drop a game

    # Bad user input: after no, the game is as it was, even half way through a shot.
    Scenario Outline: Thinking again about leaving a battle
      Given I have started `battleships --rank admiral`
      When I answer "3", "<key>"
      Then the screen shows "Give up this game"
      And it all fits on the screen
      When I answer "n", "2"
      Then the enemy's grid is marked at 3, 2 alone
      When I answer "<key>", "y"
      Then <outcome>

      Examples:
        | key | outcome                    |
        | m   | the screen shows "Q  Quit" |
        | q   | it has ended with status 0 |

    # Bad user input: ships placed by hand are work too.
    Scenario: Thinking again about leaving a half-placed fleet
      Given I have started `battleships --level easy`
      When I answer "hand", "a1 across", "q", "n"
      Then the screen shows "Battleship, 4 squares"

    # Logic error: a script is asked nothing new.
    Scenario: Leaving a piped battle
      When I run `printf '%s\n' 1,1 m r | battleships --rank captain`
      Then it succeeds, saying "Both sides always fire"
      And the output lacks "Give up"

  Rule: Results last

    # Success: through a pipe, with every square tried in turn.
    Scenario: The Battleships scoreboard
      Given I have run `printf '%s\n' {1..5},{1..3} | battleships --rank midshipman --name '[b]Zoë'`
      When I run `battleships --scores`
      Then it succeeds, saying "[b]Zoë"
      And the output has "duel"

    # System error: the game goes on, and the damaged file is left as it was.
    Scenario: Playing with a damaged database
      Given I have run `mkdir -p data/parlour; yes junk | head -n 99 > data/parlour/parlour.sqlite`
      When I run `echo 1 1 | XDG_DATA_HOME=$PWD/data battleships --rank captain; wc -l data/parlour/*`
      Then it succeeds, saying "is damaged"
      And the output has "You fire at 1, 1"
      And the output has "99 data"
