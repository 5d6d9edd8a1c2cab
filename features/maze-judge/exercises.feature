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

    # Boundary: whole numbers never show that a program reads no others.
    Scenario: A fraction is tried
      Given I have run `echo 'print(float(input("C? ")) * 2)' > twice.py; printf '10\n37\n' > inputs.txt`
      And I have run `maze-judge --new-assignment twice --from twice.py --inputs inputs.txt`
      When I run `maze-judge --assignment=twice --prove twice.py`
      Then the output has "(wrong for 10.5)"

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
    Scenario: Inputs that are only repeated
      Given I have run `sed 's/"Largest:"/"Of", a, b, c, "it is"/' largest.py > model.py`
      And I have run `maze-judge --new-assignment big --from model.py --inputs inputs.txt`
      When I run `maze-judge --assignment=big largest.py`
      Then it succeeds, saying "nothing to fix"

    # Bad user input: only the teacher knows what such an answer must hold.
    Scenario Outline: Nothing to check
      Given I have run `sed 's/"Largest:", max(a, b, c)/<printed>/' largest.py > model.py`
      When I run `maze-judge --new-assignment big --from model.py --inputs inputs.txt`
      Then it fails with status 2, saying "would check nothing"

      Examples:
        | printed                                          |
        | "Thanks for", a                                  |
        | max(a, b, c), "is above", *sorted([a, b, c])[:2] |

  Rule: The common kinds of answer are each checked in any wording

    # Success: the model and another right program pass, and a wrong one does not.
    Scenario Outline: An answer of <kind>
      Given a file "programs.txt" that holds:
        """
        <model>
        <right>
        <wrong>
        """
      And I have run `for n in 1 2 3; do (echo 'x = input("? ")'; sed -n $n"s/.*/print(&)/p" programs.txt) > p$n.py; done`
      And I have run `printf '<inputs>' > inputs.txt`
      And I have run `maze-judge --new-assignment week --from p1.py --inputs inputs.txt`
      When I run `for n in 1 2 3; do maze-judge --assignment=week p$n.py > /dev/null; printf $?; done`
      Then the output has "001"

      Examples:
        | kind        | inputs      | model                               | right                             | wrong                          |
        | one digit   | 2\\n4\\n7   | int(x) * 2                          | "Twice:", int(x) * 2              | int(x) + 2                     |
        | one letter  | 80\\n30     | "A" if x > "5" else "F"             | "a" if x > "5" else "f"           | "F" if x > "5" else "A"        |
        | capitals    | ab\\ncd     | x.upper()                           | "Loud:", x.upper()                | x                              |
        | an order    | 3,1,2\\n9,8 | *sorted(x.split(","))               | "Sorted:", sorted(x.split(","))   | *x.split(",")                  |
        | a shape     | 2\\n3       | "#" * int(x)                        | "*" * int(x)                      | "#" * 3                        |
        | mixed lines | 2\\n3       | *[1, 2, "Fizz"][:int(x)], sep="\\n" | *[1, 2, "fizz"][:int(x)], sep=" " | *[1, 2, 3][:int(x)], sep="\\n" |

    # Boundary: a table with a row too many still holds every number, so no scenario is offered.
    Scenario: A difference that no scenario would see
      Given a file "table.py" that holds:
        """
        n = int(input("N? "))
        for i in range(1, 4):
            print(n * i)
        """
      And I have run `printf '3\n7\n' > inputs.txt`
      And I have run `maze-judge --new-assignment table --from table.py --inputs inputs.txt`
      When I run `maze-judge --assignment=table --prove table.py | sed '1,/paste this/d' >> table/features/table.feature`
      And I run `maze-judge --assignment=table --prove table.py`
      Then it succeeds, saying "`for i in range(1, 5):` in place of `for i in range(1, 4):` (differs for 3)"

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
