Feature: Checking a program with maze-judge
  maze-judge runs the numbered chapters of features/maze on a submission. Here "good" is our
  own game, and "silent" is our game with its warning at a wall taken out.

  Background:
    Given a class with the submissions "good" and "silent"

  Rule: A student is told what is wrong

    # Success: a mark, and what to do next.
    @slow
    Scenario: A program that follows the rules
      When I run `maze-judge class/good --scenario=walls`
      Then it succeeds, saying "Mark:  1 of 1"
      And the output has "Next:  nothing to fix."

    # Logic error: four checks fail for one reason, so it is told once, with one example.
    # The student needs no judge to see it again, and their own maze.txt is safe.
    @slow
    Scenario: A program that breaks one
      When I run `maze-judge class/silent --scenario=walls`
      Then the exit status is 1
      And the output has "Problem 1: "
      And the output has "Happened:  "
      And the output has "> repeat.txt"
      And the output has "cat repeat.keys - | (python3 maze.py repeat.txt"
      And the output lacks "Problem 2"
      And the output lacks "(down)"
      And the output has "Mark:  0.5 of 1"
      And the output has "Next:  fix problem 1, then check again."

    # Logic error: every failure is there for whoever asks.
    @slow
    Scenario: Asking for everything
      When I run `maze-judge class/silent --scenario=walls/a-wall-earns-a-warning --verbose`
      Then the output has "A wall earns a warning (down)"
      And the output has "maze-judge class/silent --scenario=walls/a-wall-earns-a-warning/down"

  Rule: A teacher gets a table of marks

    # Success: a progress bar, then a row for each submission, and where the pages are.
    @slow
    Scenario: Marking a class
      When I start `maze-judge --class class --scenario=walls --out out`
      Then the screen shows "2/2"
      And the screen shows "0.5 of 1   1 problem to fix: walls"
      And the screen shows "Report: out/index.html"
      And it has ended with status 1

  Rule: When the judge cannot do its job, it exits with status 2

    # Bad user input: each mistake is named before any work is done.
    Scenario Outline: A mistake in the judge's arguments
      When I run `maze-judge <arguments>`
      Then it fails with status 2, saying "<message>"

      Examples:
        | arguments                         | message                     |
        |                                   | give one of PATH            |
        | absent.c                          | no such file or folder      |
        | --class absent                    | no such folder              |
        | class/good --edition=other        | give file-only, sized       |
        | class/good --scenario=wals        | did you mean 'walls'?       |
        | class/good --overrides=absent.csv | absent.csv: No such file    |
        | class/good --out=/dev/null        | Not a directory             |
        | --class class --gradescope=r.json | takes one submission, not 2 |
