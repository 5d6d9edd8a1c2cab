@slow
Feature: Setting a weekly exercise
  A teacher starts from an example or from a model answer, and then has the checks themselves tested.

  Rule: Exact output is exact

    # Success: each example's own solution earns full marks.
    Scenario Outline: The examples
      Given I have run `maze-judge --new-assignment week1 --example <example>`
      When I run `maze-judge --assignment=week1 week1/solution.py`
      Then it succeeds, saying "nothing to fix"

      Examples:
        | example |
        | pyramid |
        | totals  |

    # Logic error: only the indent is wrong, so the spaces are made visible.
    Scenario: A pyramid that leans the other way
      Given I have run `maze-judge --new-assignment week1 --example pyramid`
      And a file "left.py" that holds:
        """
        for row in range(1, int(input()) + 1):
            print("#" * row)
        """
      When I run `maze-judge --assignment=week1 left.py --verbose`
      Then the exit status is 1
      And the output has "··#"

  Rule: A model answer becomes scenarios, and their gaps are found

    Background:
      Given a file "leap.py" that holds:
        """
        year = int(input("Year? "))
        if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0):
            print(year, "is a leap year")
        else:
            print(year, "is not a leap year")
        """
      And I have run `printf '2024\n2023\n' > inputs.txt`
      And I have run `maze-judge --new-assignment leap --from leap.py --inputs inputs.txt`

    # Logic error: the right words, the wrong way round.
    Scenario: Swapped answers
      Given I have run `sed 's/^if /if not (/; s/0):$/0)):/' leap.py > swapped.py`
      When I run `maze-judge --assignment=leap leap.py && maze-judge --assignment=leap swapped.py`
      Then the output has "nothing to fix"
      And the exit status is 1

    # Boundary: two casual years never try a century. Pasting what is offered closes the gap.
    Scenario: Proving the assignment
      When I run `maze-judge --assignment=leap --prove leap.py > proof.txt`
      Then the exit status is 1
      When I run `grep -E 'I answer "[0-9]+00"' proof.txt`
      Then the exit status is 0
      When I run `sed '1,/paste this/d' proof.txt | tee -a leap/features/*; maze-judge --assignment=leap --prove leap.py`
      Then it succeeds, saying "The model passes."

  Rule: A step that a student forgets is one of the wrong versions

    # Logic error: each wrong version is right on the teacher's own inputs.
    Scenario Outline: A call that is left out
      Given a file "model.py" that holds:
        """
        a, b = <read>, <read>
        print("It is", <answer>)
        """
      And I have run `printf '<inputs>' > inputs.txt`
      And I have run `maze-judge --new-assignment two --from model.py --inputs inputs.txt`
      When I run `maze-judge --assignment=two --prove model.py > proof.txt; cat proof.txt`
      Then the output has "<wrong>"
      When I run `sed '1,/paste this/d' proof.txt | tee -a two/features/*; sed 's/<call>//g' model.py > wrong.py`
      And I run `maze-judge --assignment=two model.py && maze-judge --assignment=two wrong.py`
      Then the output has "nothing to fix"
      And the exit status is 1

      Examples:
        | read            | answer                    | inputs    | call     | wrong            |
        | int(input())    | "up" if a < b else "down" | 1 2\\n4 3 | \\bint   | a, b = (input()) |
        | int(input())    | abs(a - b)                | 9 2\\n8 3 | abs      | , (a - b))       |
        | input().lower() | "on" if a == b else "off" | a a\\na b | .lower() | a, b = input(),  |

  Rule: An answer may be one of the inputs

    Background:
      Given a file "largest.py" that holds:
        """
        a, b, c = int(input("A? ")), int(input("B? ")), int(input("C? "))
        print("Largest:", max(a, b, c))
        """
      And I have run `printf '1 2 3\n7 5 2\n' > inputs.txt`

    # Logic error: which input is printed is the whole of the exercise.
    Scenario: The largest of three
      Given I have run `maze-judge --new-assignment big --from largest.py --inputs inputs.txt`
      And I have run `sed s/Largest/Top/ largest.py > top.py; sed s/max/min/ largest.py > least.py`
      When I run `maze-judge --assignment=big top.py && maze-judge --assignment=big least.py`
      Then the output has "nothing to fix"
      And the output has "it did not print the number 3"
      And the exit status is 1

    # Success: a model that repeats its inputs does not make the students repeat them.
    Scenario Outline: Inputs that are only repeated
      Given I have run `sed 's/"Largest:", max(a, b, c)/<printed>/' largest.py > model.py`
      And I have run `maze-judge --new-assignment big --from model.py --inputs inputs.txt`
      When I run `maze-judge --assignment=big largest.py`
      Then it succeeds, saying "nothing to fix"

      Examples:
        | printed                                          |
        | "Of", a, b, c, "it is", max(a, b, c)             |
        | max(a, b, c), "is above", *sorted([a, b, c])[:2] |

    # Logic error: the order of numbers is wording, so the teacher is told what goes unchecked.
    Scenario: A difference that no scenario would see
      Given I have run `sed 's/"Largest:", max(a, b, c)/*sorted([a, b, c])/' largest.py > model.py`
      And I have run `maze-judge --new-assignment big --from model.py --inputs inputs.txt`
      When I run `maze-judge --assignment=big --prove model.py`
      Then the output has "print(*([a, b, c]))"
      And the output has "(differs for 7 5 2)"

  Rule: A mistake in a feature is never silent

    # Bad user input: each would otherwise fail everyone, or check less than it says.
    Scenario Outline: A step that does not mean what it seems to
      Given I have run `maze-judge --new-assignment sums`
      And I have run `sed -i '<edit>' sums/<file>`
      When I run `maze-judge --assignment=sums sums/solution.py`
      Then it fails with status 2, saying "<message>"

      Examples:
        | file            | edit                                | message            |
        | features/*      | s/has "5"/has "5" or "five"/        | adding.feature:12: |
        | features/*      | s/has "5"/&\\n"""\\n5\\n"""/        | adding.feature:12: |
        | assignment.toml | s/^format = 1/format = "1"/         | quotes             |
