"""One flaw a test. Each test's line ends in its standing, and some words of its reason."""

import re

import pytest

from maze_judge.assignments.maze_plan.assessment import assess
from tests.tools import write_files

from .plans import MAZES

OPENING = """#!/bin/bash
say() { if [ $1 = 0 ]; then echo "Pass"; else echo "FAIL"; fi; }
has() { if grep -q "$1" out; then echo "Pass"; else echo "FAIL"; fi; }
"""
FLAWS = r"""
./maze > out; has Aaa                                       # sound
./maze data/nonexistent.txt > out; has Bbb                  # sound
./maze data/tiny.txt > out; has Ccc                         # sound
./maze data/hall.txt > out; has Ccc                         # wrong-setup: it is a valid maze
./maze data/stary.txt > out; has Ddd                        # wrong-setup: there is data/stray.txt
echo w | ./maze data/easy.txt > out; has Eee                # wrong-setup: row 3 is 4 wide, not 5
echo "w\nm" | ./maze data/hall.txt > out; has Eee           # wrong-setup: a backslash and an n
./maze data/hall.txt < route.in > out; has Fff              # wrong-setup: route.in is named
printf 'd\nd\nd\nd\ns\ns\n' | ./maze data/hall.txt > out; has Fff    # sound
echo d | ./maze data/hall.txt > out; has Fff                # wrong-setup: is for a win
echo m | ./maze data/hall.txt > out; has '#######\n X'      # cannot-pass: a line at a time
echo m | ./maze data/hall.txt > out; has '# #X# #'          # cannot-pass: the map does not show
echo z | ./maze data/hall.txt > out; has e                  # cannot-fail: almost any text
echo d | ./maze data/hall.txt > out; has "hit a wall"       # wrong-setup: is about a wall
echo d | ./maze data/hall.txt > out; grep -q '#' out && echo "FAIL" || echo "Pass"    # sound
./maze data/ragged.txt > out; cat out                       # no-check
"""
ODDITIES = r"""
run() { ./maze "$@" 2>&1; }
run | grep -q Usage; say $?                                 # sound
./maze data/tiny.txt; [ $? -ne 0 ] && echo "Pass" || echo "FAIL"     # sound
./maze data/hall.txt <<< q; say $?                          # sound
./maze data/ragged.txt; say $?                              # wrong-setup: used as a valid maze
./maze data/hall.txt; [ $? = 3 ] && echo "Pass" || echo "FAIL"       # wrong-setup: a failing exit
./maze data/stray.txt; echo done; say $?                    # cannot-fail
[ "$(./maze data/startless.txt)" = "No start" ]; say $?     # sound
echo w | ./maze data/hall.txt > out; grep -q wall out && ! grep -q won out; say $?    # sound
printf 'w\nw\n' | ./maze data/hall.txt > out; [ $(grep -c wall out) = 2 ]; say $?     # sound
printf 'w\nw\n' | ./maze data/hall.txt > out; [ $(grep -c wall out) = 3 ]; say $?     # cannot-pass
echo m | ./maze data/hall.txt > out; cmp -s out map.txt; say $?      # sound
./maze data/huge.txt > out; diff <(echo "Too big") out; say $?       # sound
echo ddm | ./maze data/hall.txt > out; has ' S X  #'        # sound
./maze data/hall.txt > out; has ' X    #'                   # undecided: shown at the start
yes a | ./maze data/hall.txt > out; has edge                # sound
while read -r name words; do
./maze "data/$name.txt" > out; has "$words"                 # sound
done <<< $'ragged Urk\nstray Zut'
cp data/hall.txt locked; chmod -r locked
./maze locked > out; has "No permission"                    # sound
"""
STATUSES = r"""
verdict() { if [ $1 -ne 0 ]; then echo "Bien $2"; else echo "Mal $2"; fi; }
./maze data/hall.txt; verdict $? 1                          # sound
./maze data/tiny.txt 4 5; verdict $? 2                      # sound
./maze data/ragged.txt 5 5; verdict $? 3                    # sound
./maze data/too_large.txt 120 120; verdict $? 4             # wrong-setup: too_large.txt is named
./maze data/hall.txt 7 5; verdict $? 5                      # wrong-setup: is a valid maze
"""
LOADING = r"""
./maze > out; has "Usage: maze [file]"                      # undecided: one letter of [file]
./maze data/tiny.txt > out; has "That is not a valid maze"  # sound
./maze data/huge.txt > out; has Bbb                         # sound
echo q | ./maze data/hall.txt > out; has Ccc                # sound
echo q | ./maze data/startless.txt > out; has Ccc           # wrong-setup: used as a valid maze
echo q | ./maze data/stray.txt > out; has Ccc               # wrong-setup: used as a valid maze
echo z | ./maze data/hall.txt > out; has "Not a valid move"  # sound
./maze; [ $? -ne 0 ] && echo "Pass" || echo "FAIL"          # sound
./maze nonexistent.txt; [ $? -ne 0 ] && echo "Pass" || echo "FAIL"   # sound
"""
PYTHON = r"""
import pexpect, subprocess, unittest
def run(*arguments, keys=""):
    return subprocess.run(["./maze", *arguments], input=keys, text=True, capture_output=True)
class Maze(unittest.TestCase):
    def test_a(self):
        game = pexpect.spawn("./maze data/hall.txt")            # sound
        for key in "ddddss":
            game.expect("Your move")
            game.sendline(key)
        game.expect("w[io]n")
        game.expect(pexpect.EOF)
    def test_b(self):
        small = run("data/hall.txt", keys="d\nm\n")             # sound
        capital = run("data/hall.txt", keys="D\nM\n")           # sound
        self.assertEqual(small.stdout, capital.stdout)
    def test_c(self):
        self.assertTrue("Bad" in run("data/tiny.txt").stdout or True)    # cannot-fail
    def test_d(self):
        run("data/huge.txt")                                    # no-check
    def test_e(self):
        self.assertIn("Bad", run("data/stray.txt").output)      # cannot-pass: AttributeError
    def test_f(self):                                           # wrong-setup: route.in is named
        run("data/hall.txt", keys=open("route.in").read())
    def test_find(self):
        self.assertTrue(run("data/hall.txt", keys="m").stdout.find("X"))    # cannot-fail
    def test_g(self):
        if run(: pass
    def test_h(self):
        self.assertNotEqual(run("data/ragged.txt").returncode, 0)        # sound
"""


def assessed(folder, name, script):
    files = {f"data/{maze}.txt": rows for maze, rows in MAZES.items()}
    files |= {"data/easy.txt": MAZES["ragged"], "map.txt": MAZES["hall"].replace("S", "X").rstrip()}
    plan = assess(write_files(folder, {name: script, **files}), None)
    notes = enumerate((re.search(r"  # ([a-z-]+):? ?(.*)$", n) for n in script.split("\n")), 1)
    wanted = {line: note.groups() for line, note in notes if note}
    assert {t.line: t.standing for t in plan.tests} == {n: note[0] for n, note in wanted.items()}
    for test in plan.tests:
        reason, words = test.flaw.reason if test.flaw else test.suspicion, wanted[test.line][1]
        assert words in reason and (words or test.flaw or not reason), (test.line, reason)
        assert not (test.flaw and test.catches)
    return plan


@pytest.mark.slow
def test_each_flaw_is_named_in_a_script_with_no_english(tmp_path):
    plan = assessed(tmp_path, "test.sh", OPENING + FLAWS)
    assert plan.missing_files == ["data/stary.txt", "route.in"]
    assert "map-after-every-move" in plan.caught


def test_a_script_that_checks_only_statuses_and_has_no_english_name(tmp_path):
    assessed(tmp_path, "pruebas.sh", STATUSES)


def test_the_valid_maze_is_not_blamed_for_two_that_were_meant_to_be(tmp_path):
    assessed(tmp_path, "test.sh", OPENING + LOADING)


@pytest.mark.slow
def test_other_ways_of_checking(tmp_path):
    assert assessed(tmp_path, "test.sh", OPENING + ODDITIES).missing_files == []


@pytest.mark.slow
def test_flaws_in_python(tmp_path):
    plan = assessed(tmp_path, "test.py", PYTHON)
    assert PYTHON.split("\n")[plan.problems[0].line - 1].strip() == "if run(: pass"
