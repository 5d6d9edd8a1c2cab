Feature: Battleships: the hunt
  One shared ocean hides five ships. Player and computer take seven turns each.

  Rule: The player gives a name and a size

    # Bad user input: each is asked for again, and the largest ocean fits the screen.
    Scenario: Setting up a hunt
      Given I have started `battleships --mode hunt --seed 1`
      When I answer ""
      Then the screen shows "Give a name"
      When I answer "[red]水手", "4"
      Then the screen shows "from 5 to 20"
      When I answer "20", "20 20", "0 0"
      Then the screen shows "[red]水手"
      And the screen shows "x runs from 1 to 20"
      And "P" is yellow
      And "C" is green
      And it all fits on the screen

  Rule: Most hits wins, and the ships are shown at the end

    # Success: each ending, found by playing again until it comes.
    Scenario Outline: Each ending of a hunt
      Given I have started `battleships --mode hunt --name Tester --size <size> --seed 3`
      When I fire at open water, game after game, until "<ending>"
      Then my hits are <compared with> the computer's
      And the ocean shows all 5 ships, and at most 14 shots
      And it all fits on the screen

      Examples:
        | size | ending   | compared with |
        | 5    | You win  | above         |
        | 5    | You lose | below         |
        | 20   | A draw   | equal to      |
