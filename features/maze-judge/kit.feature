Feature: The student kit
  A kit is a zip that a teacher hands out. Unzipped, its ./check judges the student's own work.
  tests/test_installed.py sets one up and runs it, which needs a package index.

  Rule: A kit holds the rules, and no answer

    # Success: the chapters are there to read, without our own extras.
    Scenario: The maze's kit
      Given I have run `maze-judge --make-kit kit.zip`
      When I run `$PYTHON -m zipfile --list kit.zip`
      Then it succeeds, saying "features/06-walls-and-edges.feature"
      And the output lacks "house"
      And the output lacks "impostor"
      And the output lacks "judge/maze/"

    # Logic error: a teacher's folder may hold the model answer.
    Scenario: The kit of a teacher's own assignment
      Given I have run `maze-judge --new-assignment sums`
      And I have run `maze-judge --assignment=sums --make-kit kit.zip`
      When I run `$PYTHON -m zipfile --list kit.zip`
      Then it succeeds, saying "features/adding.feature"
      And the output lacks "solution"
