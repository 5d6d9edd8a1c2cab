# Each scenario marks a class several times, so these run with: pytest -m slow
@slow
Feature: Moderating marks
  A teacher's decisions are given in a CSV file, and kept with the results. Nothing that the
  teacher wrote is lost. In the class of "sums", "right.py" earns 2 and "rude.py" earns 1.

  Background:
    Given a class that has handed in "sums"

  Rule: A decision lasts until it is withdrawn

    # Logic error: a rerun without the file must not undo an upheld appeal.
    Scenario: Marking again without the overrides
      Given the class was marked with the override "rude.py,it-copes-with-a-slip,1,Appeal upheld"
      When the class is marked
      Then "rude.py" has the mark 2
      And I am told "rude.py, it-copes-with-a-slip: 1 (Appeal upheld)"

    # Success: a later file changes only what it names, and a blank changes nothing.
    Scenario Outline: A later file
      Given the class was marked with the override "rude.py,it-copes-with-a-slip,1,Appeal upheld"
      When the class is marked with the override "<row>"
      Then "rude.py" has the mark <mark>

      Examples:
        | row                                 | mark |
        | RUDE.PY,Total,-10%,Copied a comment | 1.8  |
        | rude.py,it-copes-with-a-slip,none,  | 1    |
        | rude.py,it-copes-with-a-slip,,      | 2    |

    # Bad user input: a second total takes the place of the first, which is easy to miss.
    Scenario: Replacing a decision
      Given the class was marked with the override "rude.py,total,+0.5,Extension"
      When the class is marked with the override "rude.py,total,+0.25,Appeal"
      Then "rude.py" has the mark 1.25
      And I am told "replaced or withdrawn"

    # Logic error: the decision stands, but it was made about other work.
    Scenario: The upload changes afterwards
      Given the class was marked with the override "rude.py,total,-0.5,No comments"
      And I have run `echo '# a comment' >> class/rude.py`
      When the class is marked
      Then "rude.py" has the mark 0.5
      And I am told "made for an upload that has since changed"

  Rule: Nothing changes the marks unnoticed

    # Bad user input: a forgotten option, and a deadline that a plain folder cannot be held to.
    Scenario: Another edition than last time
      Given the class was marked
      And I have run `printf '[late]\ndeadline = 2027-03-04T17:00:00Z\npenalty = 1' > strict.toml`
      When I run `maze-judge --assignment=sums --class=class --out=report --edition=strict.toml`
      Then it fails with status 2, saying "they are under the edition adding, not strict"
      When I run `maze-judge --assignment=sums --class=class --out=report --edition=strict.toml --replace`
      Then I am told "no time is known for 2 submissions"

    # Logic error: a look at one rule must not become the class's marks.
    Scenario: Part of a run into the same folder
      Given the class was marked
      When I run `maze-judge --assignment=sums --class=class --out=report --scenario=it-copes-with-a-slip`
      Then it fails with status 2, saying "holds marks that this run would replace"
      And "right.py" has the mark 2

    # Bad user input: a second download that lacks someone.
    Scenario: A student has gone
      Given the class was marked
      When I run `rm class/right.py; maze-judge --assignment=sums --class=class --out=report`
      Then it fails with status 2, saying "right.py"
      And "right.py" has the mark 2

  Rule: Only our own unchanged files are replaced

    # System error: a teacher's own marks.csv may be the only copy.
    Scenario: A file of the teacher's is in the way
      Given I have run `mkdir report; echo mine > report/marks.csv`
      When the class is marked
      Then I am told "marks.csv is now marks.kept-1.csv"
      When I run `cat report/marks.kept-1.csv`
      Then it succeeds, saying "mine"

    # System error: the teacher has added a column to our file.
    Scenario: One of our files has been edited
      Given the class was marked
      And I have run `echo my note >> report/marks.csv`
      When the class is marked
      And I run `grep -r "my note" report; ls report/*kept* | wc -l`
      Then the output is exactly:
        """
        report/marks.kept-1.csv:my note
        1
        """
