Feature: From the course's download to its gradebook
  A teacher downloads a class's uploads and its gradebook, marks the class, and sends back the
  marks and the feedback. The assignment is "sums", in which the program "right" earns 2 of 2,
  and "rude" earns 1.

  Background:
    Given the assignment "sums"

  Rule: Marks go back under the ids that came with the uploads, and the sheet holds nothing else

    # Success: two files are one student's, and typed text is nobody's program.
    Scenario: Canvas
      Given the download "download.zip" holds:
        | file                            | content |
        | studenta_101_70001_sums-1.py    | right   |
        | studenta_101_70002_notes.txt    | Enjoy!  |
        | studentb_LATE_102_70003_sums.py | rude    |
        | studentc_103_text.html          | Sorry   |
      And the gradebook "grades.csv" is:
        """
        Student,ID,Section,Quiz (41),Sums (42)
            Points Possible,,,5.00,20.00
        "A, Student",101,Monday,4.50,
        "B, Student",102,Monday,3.00,
        "C, Student",103,Friday,,
        """
      When I run `maze-judge --class download.zip --assignment=sums --out=r --gradebook=grades.csv --column=Sums`
      Then I am told of "Canvas" and of "103"
      And the marks are:
        | id  | mark | feedback                              |
        | 101 | 2    | studenta_101_70002_feedback.html      |
        | 102 | 1    | studentb_LATE_102_70003_feedback.html |
      And "r/grades.csv" holds, saved as the gradebook was:
        """
        Student,ID,Section,Sums (42)
            Points Possible,,,20.00
        "A, Student",101,Monday,20.00
        "B, Student",102,Monday,10.00
        """

    # Boundary: two students have one name, and the sheet has decimal commas.
    Scenario: Moodle
      Given the download "download.zip" holds:
        | file                                       | content |
        | Student A_11_assignsubmission_file/sums.py | rude    |
        | Student A_12_assignsubmission_file/sums.py | right   |
      And the gradebook "grades.csv" is:
        """
        Identifier,"Full name",Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
        "Participant 12","Student A",,"15,00",-,
        "Participant 11","Student A",,"15,00",-,"Well laid out."
        "Participant 13","Student C",,"15,00",-,
        """
      When I run `maze-judge --class download.zip --assignment=sums --out=r --gradebook=grades.csv`
      Then I am told of "Moodle" and of "Student C"
      And the marks are:
        | id | mark | feedback                                         |
        | 11 | 1    | Student A_11_assignsubmission_file_feedback.html |
        | 12 | 2    | Student A_12_assignsubmission_file_feedback.html |
      And "r/grades.csv" holds, saved as the gradebook was:
        """
        Identifier,"Full name",Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
        "Participant 12","Student A","15,00","15,00",-,Automatic marking: every rule earned its marks. See your feedback page.
        "Participant 11","Student A","7,50","15,00",-,"Well laid out. Automatic marking: marks were lost under: It copes with a slip. See your feedback page."
        """

    # Boundary: Moodle's download has no times, so they come from its worksheet.
    Scenario: Lateness in Moodle
      Given the download "download.zip" holds:
        | file                                       | content |
        | Student A_11_assignsubmission_file/sums.py | right   |
        | Student B_12_assignsubmission_file/sums.py | right   |
        | Student C_13_assignsubmission_file/sums.py | right   |
      And the gradebook "grades.csv" is:
        """
        Identifier,"Full name",Status,Grade,"Maximum Grade","Last modified (submission)"
        "Participant 11","Student A","Submitted for grading",,10.00,"Thursday, 4 March 2027, 5:00 PM"
        "Participant 12","Student B","Submitted for grading - 1 day 1 hour late",,10.00,"Friday, 5 March 2027, 6:00 PM"
        "Participant 13","Student C","Submitted for grading - Extension granted until: Monday",,10.00,"Friday, 5 March 2027, 6:00 PM"
        """
      And a file "late.toml" that holds:
        """
        format = 1
        [late]
        deadline = 2027-03-04T17:00:00
        zone = "Europe/London"
        penalty = "25%"
        """
      When I run `maze-judge --class download.zip --assignment=sums --edition=late.toml --out=r --gradebook=grades.csv`
      Then the marks are:
        | id | mark | feedback                                         |
        | 11 | 2    | Student A_11_assignsubmission_file_feedback.html |
        | 12 | 1    | Student B_12_assignsubmission_file_feedback.html |
        | 13 | 2    | Student C_13_assignsubmission_file_feedback.html |

    # Boundary: the second attempt is the one that counts, and a receipt is not a submission.
    Scenario: Blackboard
      Given the download "download.zip" holds:
        | file                                          | content                |
        | Sums_st-a_attempt_2026-02-10-09-30-00_sums.py | right                  |
        | Sums_st-a_attempt_2026-02-11-16-00-00_sums.py | rude                   |
        | Sums_st-a_attempt_2026-02-11-16-00-00.txt     | Name: Student A (st-a) |
      And the gradebook "grades.csv" is:
        """
        "Last Name","First Name","Username","Student ID","Sums [Total Pts: 30 Score] |42"
        "A","Student","st-a","900","Needs Grading"
        "C","Student","st-c","902",""
        """
      When I run `maze-judge --class download.zip --assignment=sums --out=r --gradebook=grades.csv`
      Then I am told of "Blackboard" and of "Student C"
      And the marks are:
        | id   | mark | feedback  |
        | st-a | 1    | st-a.html |
      And "r/grades.csv" holds, saved as the gradebook was:
        """
        "Last Name","First Name","Username","Student ID","Sums [Total Pts: 30 Score] |42"
        "A","Student","st-a","900","15.00"
        """

    # Success: a pair share one mark, and someone whose folder is missing is listed.
    Scenario: Gradescope
      Given the download "download.zip" holds:
        | file                        | content |
        | export/submission_1/sums.py | right   |
      And "export/submission_metadata.yml" in "download.zip" is:
        """
        submission_1:
          :submitters:
          - {':name': Student A, ':sid': '007'}
          - {':name': Student B, ':sid': '008'}
        ...
        submission_2:
          :submitters:
          - {':name': Student C, ':sid': '009'}
        """
      When I run `maze-judge --class download.zip --assignment=sums --out=r`
      Then I am told of "Gradescope" and of "Student C"
      And the marks are:
        | id  | mark | feedback     |
        | 007 | 2    | 007-008.html |
        | 008 | 2    | 007-008.html |
