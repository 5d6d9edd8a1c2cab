"""One start of a program: typing many lines at once, and hurrying a title screen."""

import platform

import pytest

from maze_judge.running.program import Program
from maze_judge.running.run import Run
from termdriver import Limits
from tests.termdriver.programs import SHOUT, python

traces = pytest.mark.skipif(platform.machine() != "x86_64", reason="needs an x86-64 processor")
LIMITS = Limits(asleep_seconds=5)


def program(code):
    return Program(tuple(python(code)), "python")


def opening(program, *arguments):
    with Run(program, list(arguments), {}, LIMITS) as run:
        return run.lines, run.fate, bool(run.terminal.skipped)


def test_many_lines_get_one_reply_and_can_be_repeated_by_hand():
    with Run(program(SHOUT), [], {}, LIMITS) as run:
        assert run.type_lines(["a", "", "b c"]) == ["A", "", "B C", ""]
    evidence = run.evidence()
    assert (evidence.keys, evidence.input) == (["a", "", "b c"], "a\n\nb c\n")


def test_many_keys_need_no_enter():
    code = "import tty; tty.setcbreak(0)\nwhile True: print(ord(os.read(0, 1)))"
    with Run(program(code), [], {}, LIMITS) as run:
        assert run.type_lines("ab", enter=False) == ["97", "98", ""]


def test_evidence_shows_none_of_our_paths(tmp_path):
    built = tmp_path / "built-1"
    built.write_text('#!/bin/sh\necho "usage: $0, in ${0%/*}/helper.py, at $HOME/log"\n')
    built.chmod(0o755)
    with Run(Program((str(built),), "./maze"), [], {}, LIMITS) as run:
        assert run.evidence().dialogue[0].strip() == "usage: ./maze, in helper.py, at ./log"


def test_a_run_leaves_no_folder_even_if_it_locks_it():
    code = "print(os.getcwd()); os.makedirs('a/b'); os.chmod('a', 0); os.chmod('.', 0)"
    [folder, _], *_ = opening(program(code))
    assert opening(program(f"print(os.path.exists({folder!r}))"))[0] == ["False", ""]


@pytest.mark.slow
@traces
def test_a_title_screen_is_waited_for_once_and_then_hurried():
    titled = program("print('MAZE'); time.sleep(1); print('go'); input()")
    same = (["MAZE", "go", ""], "is waiting for input")
    assert [opening(titled), opening(titled)] == [(*same, False), (*same, True)]


@traces
@pytest.mark.parametrize(
    "pause",
    ["time.sleep(1)", "end = time.time() + 0.5\nwhile time.time() < end: time.sleep(0.1)"],
    ids=["a sleep", "an eye on the clock"],
)
def test_a_pause_after_a_move_can_be_hurried(pause):
    with Run(program(f"input()\n{pause}\nprint('done'); input()"), [], {}, LIMITS) as run:
        run.hurries = True
        assert (run.type("5"), run.waiting, run.terminal.skipped > 0) == (["done", ""], True, True)


@pytest.mark.slow
def test_an_opening_that_hurry_would_change_is_never_hurried():
    timed = program("began = time.time(); time.sleep(1); print(time.time() - began >= 1)")
    assert opening(timed) == opening(timed) == (["True", ""], "ended with status 0", False)


@pytest.mark.slow
@traces
def test_hurry_never_makes_a_runaway():
    code = """
import sys
end = time.time() + 0.5
time.sleep(0.5)
while sys.argv[1:] and time.time() < end: time.sleep(2)
"""
    watchful = program(code)
    opening(watchful)
    assert watchful.pace.hurried
    assert opening(watchful, "watch the clock")[1] == "ended with status 0"
