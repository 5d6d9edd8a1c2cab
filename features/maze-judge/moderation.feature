Feature: Moderating marks
  A teacher's decisions are given in a CSV file, and kept with the results. Nothing that the
  teacher wrote is lost. In the class of "sums", "right.py" earns 2 and "rude.py" earns 1.

  Background:
    Given a class that has handed in "sums"

  Rule: A decision lasts until it is withdrawn

    # Logic error: a rerun without the file must not undo an upheld appeal.
    @house
    Scenario: Marking again without the overrides
      Given the class was marked with the override "rude.py,it-copes-with-a-slip,1,Appeal upheld"
      When the class is marked
      Then "rude.py" has the mark 2
      And I am told "rude.py, it-copes-with-a-slip: 1 (Appeal upheld)"

    # Success: a later file changes only what it names, and a blank changes nothing.
    @house
    Scenario Outline: A later file
      Given the class was marked with the override "rude.py,it-copes-with-a-slip,1,Appeal upheld"
      When the class is marked with the override "<row>"
      Then "rude.py" has the mark <mark>

      Examples:
        | row                                 | mark |
        | RUDE.PY,Total,-10%,Copied a comment | 1.8  |
        | rude.py,it-copes-with-a-slip,none,  | 1    |
        | rude.py,it-copes-with-a-slip,,      | 2    |

    # Logic error: the decision stands, but it was made about other work.
    @house
    Scenario: The upload changes afterwards
      Given the class was marked with the override "rude.py,total,-0.5,No comments"
      And I have run `echo '# a comment' >> class/rude.py`
      When the class is marked
      Then "rude.py" has the mark 0.5
      And I am told "made for an upload that has since changed"

  Rule: Only our own unchanged files are replaced

    # System error: a teacher's own marks.csv may be the only copy.
    @house
    Scenario: A file of the teacher's is in the way
      Given I have run `mkdir report; echo mine > report/marks.csv`
      When the class is marked
      Then I am told "marks.csv is now marks.kept-1.csv"
      When I run `cat report/marks.kept-1.csv`
      Then it succeeds, saying "mine"

    # System error: the teacher has added a column to our file.
    @house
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
