Feature: A teacher's own assignment
  An assignment is a folder: assignment.toml, features/, and optional data/ and steps.py.
  "sums" is the example that --new-assignment writes, whose program adds two numbers.

  Background:
    Given I have run `maze-judge --new-assignment sums`

  Rule: It needs no Python

    # Success: the example works as it is written.
    Scenario: Trying the example
      When I run `maze-judge --assignment=sums sums/solution.py`
      Then it succeeds, saying "2 of 2"

    # Logic error: 15 does not hold 5.
    Scenario: A program that prints the wrong sum
      Given I have run `sed 's/first + second/first + second + 10/' sums/solution.py > wrong.py`
      When I run `maze-judge --assignment=sums wrong.py`
      Then the exit status is 1
      And the output has "did not print "5""
      And the output has "The sum is 15"

    # Success: the same features, straight from pytest.
    Scenario: Judging it with pytest
      When I run `$PYTHON -m pytest -c $BIN/../pyproject.toml --assignment=sums --program="$PYTHON sums/solution.py"`
      Then it succeeds, saying "4 passed"

    # Success: each step, with what it means.
    Scenario: Listing the steps
      When I run `maze-judge --list-steps`
      Then it succeeds, saying "Then the output has the number 3.14 within 0.01"
      When I run `maze-judge --list-steps --assignment=maze`
      Then the output has "Given I am playing"

    # System error: the teacher's own work is never replaced.
    Scenario: Writing the example twice
      When I run `maze-judge --new-assignment sums`
      Then it fails with status 2, saying "sums is already there"

  Rule: A mistake in its files stops the run before anyone is marked

    # Bad user input: the file, the line and the nearest known step.
    Scenario: A step that does not exist
      Given I have run `sed -i 's/the output has "5"/the ouput has "5"/' sums/features/*`
      When I run `maze-judge --assignment=sums sums/solution.py --out=report`
      Then it fails with status 2, saying "sums/features/adding.feature:12: there is no step"
      And it fails with status 2, saying "The nearest is: Then the output has "5""

    # Bad user input: each would otherwise lose a scenario, or check less than it says.
    @slow
    Scenario Outline: Other mistakes
      Given I have run `sed -i '<edit>' sums/<file>`
      When I run `maze-judge --assignment=sums sums/solution.py`
      Then it fails with status 2, saying "<message>"

      Examples:
        | file            | edit                           | message                                      |
        | features/*      | s/Other numbers/Small numbers/ | feature:17: the name 'Small numbers' is repe |
        | features/*      | s/And the output lacks/Also/   | adding.feature:13: 'Also "error"' is not Ghe |
        | assignment.toml | s/"adding"/adding/             | assignment.toml:2: Invalid value             |
