Feature: Checking a plan
  A student checks a test script, its data and a skeleton before handing them in. A teacher
  marks a class of them.

  Rule: A student is told the root cause first

    # One short row can spoil most of a script, and is one thing to mend.
    Scenario: A maze that is meant to be valid is ragged
      Given a plan in "mine" whose valid maze has a short row
      When I run `maze-judge --assignment=maze-plan mine`
      Then the exit status is 1
      And the output has "hall.txt is used as a valid maze by 5 tests, but its row 3 is 6 wide, not 7"

  Rule: No mark of 0 is quiet

    # Good tests may lie behind one misspelt name, and only a person can see that.
    Scenario: A class in which one script never starts the program
      Given a plan in "class/good"
      And a plan in "class/broken" whose script calls a function that does not exist
      When I run `maze-judge --assignment=maze-plan --no-sandbox --jobs 1 --class class --out marks`
      Then the exit status is 1
      And in "marks", "good" has 12 sound tests, and part of the marks
      And in "marks", "good" awaits the teacher for "comments, structs, functions, main"
      And in "marks", "broken" is to be read by hand
