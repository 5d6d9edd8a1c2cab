"""The same tests get the same findings, however they are written."""

import codecs
import re
from dataclasses import replace

import pytest

from maze_judge.assignments.maze_plan.assessment import assess
from maze_judge.running.sandbox import Sandbox

from .plans import CASES, SITUATIONS, write_plan
from .styles import STYLES

CAUGHT = """
crashes-without-arguments crashes-on-missing-file accepts-small accepts-large accepts-ragged
accepts-any-character accepts-no-start silent-on-unknown-key walks-through-walls silent-at-wall
crashes-at-edge silent-at-edge small-letters-only capitals-only up-and-down-swapped
left-and-right-swapped moves-two-squares start-misplaced refuses-size-5 refuses-every-maze
square-mazes-only never-wins silent-win map-key-ignored map-without-player map-never-updated
"""


def situations(plan):
    return sorted(sorted(test.situations) for test in plan.tests)


def test_the_good_plan(good):
    assert [test.situations for test in good.tests] == SITUATIONS
    assert {(test.standing, test.suspicion) for test in good.tests} == {("sound", "")}
    assert all("./maze" in good.script.text.split("\n")[test.line - 1] for test in good.tests)
    assert good.caught == set(CAUGHT.split())
    assert (good.problems, good.unused_files, good.missing_files) == ([], [], [])


@pytest.mark.slow
@pytest.mark.parametrize("style", [style for style in STYLES if style != "grep"])
def test_each_style(style, good, tmp_path):
    sandbox = Sandbox([])
    plan = assess(write_plan(tmp_path / "plan", style), sandbox)
    assert situations(plan) == situations(good)
    assert {(test.standing, test.suspicion) for test in plan.tests} == {("sound", "")}
    assert plan.caught == good.caught
    assert len({test.line for test in plan.tests}) == len(CASES)
    assert all(test.heading.comment for test in plan.tests)
    assert (plan.unused_files, plan.missing_files) == ([], [])


def _chinese(text):
    return "".join(chr(0x4E00 + 7 * ord(letter)) for letter in text)


@pytest.mark.parametrize(
    ("translate", "passed", "failed"),
    [
        (_chinese, "通过", "失败"),
        pytest.param(
            lambda text: codecs.encode(text, "rot13"), "FAIL", "PASS", marks=pytest.mark.slow
        ),
    ],
    ids=["chinese", "rot13-and-verdicts-swapped"],
)
def test_another_language_changes_no_catch(translate, passed, failed, good, tmp_path):
    cases = [c if c.name == "map" else replace(c, message=translate(c.message)) for c in CASES]
    verdicts = {"PASS": passed, "FAIL": failed}
    write_plan(
        tmp_path, cases=cases, edit=lambda t: re.sub("PASS|FAIL", lambda m: verdicts[m[0]], t)
    )
    assert [t.catches for t in assess(tmp_path, None).tests] == [t.catches for t in good.tests]


@pytest.mark.slow
def test_a_sized_script_in_a_subfolder_with_windows_line_ends(good, tmp_path):
    write_plan(tmp_path / "work" / "part 1", sized=True, edit=lambda t: t.replace("\n", "\r\n"))
    plan = assess(tmp_path, None)
    assert plan.interface.sized
    assert (situations(plan), plan.caught) == (situations(good), good.caught)
    assert {fault.id for fault in plan.faults} - {f.id for f in good.faults} == {"ignores-size"}
    assert "Windows line ends" in str(plan.problems[0])
