"""What a student is told, in the order in which to deal with it: root causes, then what to add."""

from maze_judge.spec.failures import Cause

# fmt: off
_ALL = (
    Cause("no-script", "No test script was found",
          "Hand in a bash or Python script that runs ./maze, with a name such as test.sh."),
    Cause("broken-script", "The script does not run cleanly as it is",
          "Mend the first error, and run the script again."),
    Cause("missing-file", "A file that the script needs is not there",
          "Check its spelling, its extension and its folder, and that you handed it in."),
    Cause("invalid-maze", "A maze that is meant to be valid is not",
          "A correct program refuses it, so the game never starts. Mend the maze or its size."),
    Cause("wrong-arguments", "A test does not give the program the arguments that it needs",
          "The program stops at its usage message. Give it the maze that the test is about."),
    Cause("typed-out-newline", "Some keys are not sent on separate lines",
          "Use printf 'w\\nm\\n' or echo -e. Plain echo does not turn \\n into a new line."),
    Cause("valid-maze", "A maze that is meant to be refused is valid",
          "Count its rows and columns: 5 and 100 are both allowed."),
    Cause("wrong-situation", "A test does not reach what it checks for",
          "Follow its keys through its maze by hand, from S."),
    Cause("script-error", "A test stops at an error in the script itself"),
    Cause("newline-in-pattern", "A grep pattern spans several lines",
          "Look for one row of the map, or compare the whole output with diff."),
    Cause("wrong-map", "A test expects output that its keys do not produce",
          "Follow its keys through its maze by hand. The map appears after M, with you as X."),
    Cause("cannot-pass", "A test fails even with a correct program",
          "Check that it reads this call's output, and reads $? straight after the call."),
    Cause("cannot-fail", "A test passes even with a broken program",
          "Look for a message that only this situation gives. Read $? straight after the call."),
    Cause("no-check", "A test runs the program, but checks nothing",
          "Save the output, look in it for the message with grep -q, and print PASS or FAIL."),
    Cause("too-few-tests", "There are fewer than ten sound tests",
          "Mend the tests that are not sound, then add the tests that are suggested."),
    Cause("two-defects", "A maze has more than one defect",
          "A program that misses one still refuses it for the other. Give each maze one defect."),
    Cause("suspicion", "A test may not do what it says",
          "Make its keys, its message and its comment agree, or your teacher must decide it."),
    Cause("unreached", "Some situations in the brief have no sound test"),
    Cause("missed-faults", "Some bugs would get past your tests"),
    Cause("unused-files", "Some data files are never used", "Write a test for each, or remove it."),
    Cause("lacking-data", "Some kinds of test data are lacking"),
    Cause("uncommented", "Some tests have no comment above them",
          "Say what each test does, and what should happen."),
    Cause("thin-skeleton", "The skeleton lacks something that the brief asks for"),
)
# fmt: on
CAUSES = {cause.id: cause for cause in _ALL}
