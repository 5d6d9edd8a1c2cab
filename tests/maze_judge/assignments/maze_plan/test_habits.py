"""Less common ways to write a sound test, and to spread a plan over files."""

import pytest

from maze_judge.assignments.maze_plan.assessment import assess
from tests.tools import write_files

from .plans import MAZES, SKELETON

STATUSES = r"""#!/bin/bash
REFUSED=3
is() { want=$1; ./maze "$2"; rc=$?; if (( rc == want )); then echo PASS; else echo FAIL; fi; }
is 2 data/nonexistent.txt
./maze data/tiny.txt; case $? in 3) echo PASS;; *) echo FAIL;; esac
./maze data/huge.txt; rc=$?; [[ rc -eq REFUSED ]] && echo PASS || echo FAIL
./maze data/ragged.txt; [ $? -gt 1 ] && echo PASS || echo FAIL
./maze data/stray.txt; [[ $? =~ ^[23]$ ]] && echo PASS || echo FAIL
./maze 2> errors; [ -s errors ] && echo PASS || echo FAIL
"""
CRASH_GUARD = r"""#!/bin/bash
try() {
    out=$(echo $1 | ./maze data/hall.txt)
    if [ $? -ge 128 ]; then echo CRASH
    elif grep -q "$2" <<< "$out"; then echo PASS
    else echo FAIL; fi
}
try w "a wall"
try z "Unknown key"
"""
CHECKED_LATER = r"""#!/bin/bash
for name in tiny stray ragged; do ./maze data/$name.txt > $name.out 2>&1; done
for name in tiny stray ragged; do
    grep -q "is $name" $name.out && echo PASS || echo FAIL
done
"""
KEPT = r"""#!/bin/bash
./maze | grep -q Usage; a=$?
./maze data/tiny.txt | grep -q small; b=$?
echo w | ./maze data/hall.txt | grep -q wall; c=$?
for kept in $a $b $c; do [ $kept = 0 ] && echo PASS || echo FAIL; done
"""
HANDED_ON = r"""#!/bin/bash
says() { words=$1; shift; "$@" | grep -q "$words" && echo PASS || echo FAIL; }
says Usage ./maze
says wall ./maze data/hall.txt < wall.in
./maze data/tiny.txt | grep -i error | grep -q small && echo PASS || echo FAIL
"""
COMPARED = r"""#!/bin/bash
./maze > out; diff -w out - <<< "Usage: maze" && echo PASS || echo FAIL
./maze data/tiny.txt > out
if diff out - <<END
Too small
END
then echo PASS; else echo FAIL; fi
want="Too large"
./maze data/huge.txt > out; cmp -s out - <<< "$want" && echo PASS || echo FAIL
./maze data/stray.txt > out; d=$(diff out <(printf '%s\n' Stray))
[ "$d" = "" ] && echo PASS || echo FAIL
read -r first < <(./maze data/ragged.txt); [ "$first" = Ragged ] && echo PASS || echo FAIL
out=$(echo w | ./maze data/hall.txt); [ "${out#*a wall}" != "$out" ] && echo PASS || echo FAIL
"""
PICKED_APART = r"""#!/bin/bash
./maze | grep -q Usage && echo PASS || echo FAIL
./maze data/tiny.txt | grep -q small && echo PASS || echo FAIL
echo w | ./maze data/hall.txt > out; [ "$(sed -n 2p out)" = Wall ] && echo PASS || echo FAIL
echo z | ./maze data/hall.txt > out; [ out = Pardon ] && echo PASS || echo FAIL
"""
PYTHON_READINGS = """
import re
WALL = re.compile(r"a\\s+wall")
def test_compiled(): assert WALL.search(play("data/hall.txt", keys="w"))
def test_indexed():
    rows = [row for row in play("data/hall.txt", keys="d\\nm").splitlines() if "#" in row]
    assert rows[1][2] == "X"
"""
PLAY = """import subprocess
def play(*arguments, keys=""):
    return subprocess.run(["./game", *arguments], input=keys, text=True, capture_output=True).stdout
"""
USAGE = "./maze | grep -q Usage && echo PASS || echo FAIL\n"


def assessed(folder, files):
    mazes = {f"data/{name}.txt": rows for name, rows in MAZES.items()}
    return assess(write_files(folder, {"maze.c": SKELETON, **mazes, **files}), None)


def standings(plan):
    return [test.standing for test in plan.tests]


def test_a_status_may_be_checked_in_any_way(tmp_path):
    assert standings(assessed(tmp_path, {"test.sh": STATUSES})) == ["sound"] * 6


def test_a_guard_against_crashes_does_not_ask_for_one(tmp_path):
    assert standings(assessed(tmp_path, {"test.sh": CRASH_GUARD})) == ["sound"] * 2


@pytest.mark.slow
def test_outputs_may_be_checked_in_a_later_loop(tmp_path):
    assert standings(assessed(tmp_path, {"test.sh": CHECKED_LATER})) == ["sound"] * 3


def test_results_may_be_kept_and_told_at_the_end(tmp_path):
    assert standings(assessed(tmp_path, {"test.sh": KEPT})) == ["sound"] * 3


def test_keys_may_pass_through_a_function_and_output_through_two_greps(tmp_path):
    plan = assessed(tmp_path, {"test.sh": HANDED_ON, "wall.in": "w\n"})
    assert (standings(plan), plan.missing_files) == (["sound"] * 3, [])
    assert plan.tests[1].input_files == ("wall.in",)


def test_the_expected_text_may_be_written_in_the_comparison(tmp_path):
    plan = assessed(tmp_path, {"test.sh": COMPARED})
    assert (standings(plan), plan.missing_files) == (["sound"] * 6, [])
    assert all(test.catches for test in plan.tests)


def test_a_check_that_the_judge_cannot_follow_is_not_said_to_fail(tmp_path):
    plan = assessed(tmp_path, {"test.sh": PICKED_APART})
    assert standings(plan) == ["sound", "sound", "sound", "cannot-pass"]
    assert [test.line for test in plan.tests if test.is_unread and not test.catches] == [4]
    assert "cannot follow" in plan.tests[2].suspicion


@pytest.mark.slow
def test_python_may_compile_its_patterns_and_index_the_map(tmp_path):
    plan = assessed(tmp_path, {"test_maze.py": PLAY + PYTHON_READINGS})
    assert (standings(plan), plan.problems) == (["sound"] * 2, [])
    assert all(test.catches for test in plan.tests)


def test_a_full_path_is_told_as_the_student_knows_it(tmp_path):
    script = r"""folder=$(mktemp -d); cp data/tiny.txt $folder/made.txt
for maze in $folder/made.txt "$PWD/data/tinny.txt"; do
    ./maze $maze | grep -q "too small" && echo PASS || echo FAIL
done
"""
    plan = assessed(tmp_path, {"test.sh": script})
    assert [test.setup.name for test in plan.tests] == ["made.txt", "data/tinny.txt"]
    assert plan.missing_files == ["data/tinny.txt"]


def test_python_may_ask_for_a_status_above_one(tmp_path):
    script = "import subprocess\nassert subprocess.run(['./maze']).returncode > 1\n"
    assert standings(assessed(tmp_path, {"test.py": script})) == ["sound"]


@pytest.mark.slow
def test_pytest_files_are_read_with_their_helpers_and_each_other(tmp_path):
    files = {
        "tests/running.py": PLAY,
        "tests/conftest.py": f"import pytest\n{PLAY}@pytest.fixture\ndef game(): return play\n",
        "tests/test_a.py": "from running import play\ndef test_a(): assert 'Usage' in play()\n",
        "tests/test_b.py": "def test_b(game):\n"
        "    assert 'wall' in game('data/hall.txt', keys='w')\n",
    }
    plan = assessed(tmp_path, files)
    assert (standings(plan), plan.unrun_scripts) == (["sound"] * 2, [])
    assert [path.name for path in plan.skeleton.files] == ["maze.c"]


def test_every_script_is_read(tmp_path):
    plan = assessed(tmp_path, {"test_a.sh": USAGE * 2, "test_b.sh": USAGE})
    assert (len(plan.tests), plan.unrun_scripts) == (3, [])


def test_a_program_of_unit_tests_is_not_taken_for_the_game(tmp_path):
    script = "gcc test_load.c -o unit\n./unit && echo PASS || echo FAIL\n"
    plan = assessed(tmp_path, {"test.sh": script, "test_load.c": "int main() { assert(1); }\n"})
    assert not plan.tests
    assert "test_load.c call C functions" in plan.problems[0].text


def test_only_a_win_is_announced_as_one(tmp_path):
    check = "printf 'w\\nq\\n' | ./maze data/hall.txt > out\n"
    check += "grep -q wall out && ! grep -q 'You win' out && echo PASS || echo FAIL\n"
    plan = assessed(tmp_path, {"test.sh": USAGE + check})
    assert "silent-at-wall" in plan.caught
    assert "quit-ignored" not in plan.caught
