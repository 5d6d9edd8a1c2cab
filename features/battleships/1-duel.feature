Feature: Battleships: the duel
  Two grids of one-square ships. Both sides fire every round, so both can lose.

  Rule: The rank sets the size of the sea and of the fleets

    # Success: the enemy's ships are hidden, and the largest sea fits the screen.
    Scenario Outline: Each rank's grids
      Given I have started `battleships --mode duel --rank <rank>`
      Then I see two grids of <width> by <height>, with <ships> ships shown in mine alone
      And it all fits on the screen

      Examples:
        | rank       | width | height | ships |
        | midshipman | 5     | 3      | 1     |
        | CAPTAIN    | 10    | 5      | 3     |
        | admiral    | 20    | 5      | 5     |

  Rule: A guess is x, then y, and both results are put into words

    # Success: on one line or on two.
    Scenario Outline: Firing in a duel
      Given I have started `battleships --rank admiral --seed 1`
      When I answer "<guess>"
      Then the screen shows "You fire at 17, 2:"
      And the screen shows "The computer fires at"
      And the screen shows "Ships left"
      And the enemy's grid is marked at 17, 2 alone
      And "^" is blue

      Examples:
        | guess   |
        | 17 2    |
        | 17", "2 |

    # Bad user input: the message stays on the screen, and nobody fires.
    Scenario: A bad guess in a duel
      Given I have started `battleships --rank admiral --seed 1`
      When I answer "3 2"
      Then each of these gets its message, and my only shot is still at 3, 2:
        | guess   | message             |
        |         | two numbers         |
        | sink it | two numbers         |
        | 21      | x runs from 1 to 20 |
        | 3,2     | already             |
        | 4       | Now y               |
        | 6       | y runs from 1 to 5  |

  Rule: The duel ends when a fleet is sunk

    # Success: each ending, found by playing again until it comes.
    Scenario Outline: Each ending of a duel
      Given I have started `battleships --rank midshipman --seed 2`
      When I fire at open water, game after game, until "<ending>"
      Then the ships left are <mine> for me and <theirs> for the enemy
      And it all fits on the screen

      Examples:
        | ending    | mine | theirs |
        | You win   | 1    | 0      |
        | You lose  | 0    | 1      |
        | Both lose | 0    | 0      |

    # Logic error: nothing is carried over from the last game.
    Scenario: Another duel starts clean
      Given I have started `battleships --rank midshipman --seed 2`
      When I fire at open water, game after game, until "You win"
      Then "x" is red
      When I answer ""
      Then the screen shows "You win"
      When I answer "Y"
      Then I see two grids of 5 by 3, with 1 ships shown in mine alone
