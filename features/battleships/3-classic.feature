Feature: Battleships: the classic game
  Ships of 5, 4, 3, 3 and 2 on a sea of 10 by 10. A shot is a row and a column, such as B7.

  Rule: Ships are placed by hand or at random

    # Bad user input: a ship that overlaps or sticks out is asked for again.
    Scenario: Placing a fleet by hand
      Given I have started `battleships --mode classic --level easy`
      When I answer "hand", "a7 across"
      Then the screen shows "run off the right edge"
      When I answer "g1 down"
      Then the screen shows "run off the bottom edge"
      When I answer "A1 across", "a3 down"
      Then the screen shows "overlaps the Carrier at A3"
      When I answer "a8 across"
      Then the screen shows "run off the right edge"
      When I answer "b1 a", "C1 d", "j8 h", "E5 v"
      Then I see two grids of 10 by 10, with 17 ships shown in mine alone
      And it all fits on the screen

    # Bad user input: the message stays on the screen, and nobody fires.
    Scenario: A bad shot in the classic game
      Given I have started `battleships --mode classic --level hard`
      When I answer "random", "b7"
      Then each of these gets its message, and my only shot is still at 7, 2:
        | shot | message |
        | K1   | A to J  |
        | A11  | 1 to 10 |
        | B7   | already |

  Rule: The first to sink a fleet wins, and each sunk ship is named

    # Success: following up hits beats a computer that fires at random.
    Scenario: Winning the classic game
      Given I have started `battleships --mode classic --level easy --seed 4`
      When I fire at open water, game after game, until "You win"
      Then I was told of sinking the Carrier, Battleship, Cruiser, Submarine, Destroyer
      And it all fits on the screen

    # Success: it does not beat the hard computer for long.
    Scenario: Losing the classic game
      Given I have started `battleships --mode classic --level hard --seed 11`
      When I fire at open water, game after game, until "You lose"
      Then the screen shows "Ships left: you 0"

  Rule: The medium computer follows a line of hits

    # Logic error: with no ships touching, two hits side by side show how the ship lies.
    Scenario: Following a line
      Given I have started `battleships --level medium --seed 38`
      And I have answered "hand", "b2 across", "d2 down", "d5 across", "f9 down", "i5 across"
      When I fire at open water until the game is over
      Then after two hits on a ship, the computer kept to their line until it sank
      And the screen shows "You lose"
      And the screen shows "Ships left: you 0"
