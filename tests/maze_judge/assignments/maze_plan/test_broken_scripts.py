"""A broken script is read as far as it can be, and harms nothing."""

import pytest

from maze_judge.assignments.maze_plan import script_runner
from maze_judge.assignments.maze_plan.assessment import assess
from maze_judge.running.sandbox import Sandbox

from .plans import CASES, write_plan


def after_two_tests(folder, ending, sandbox=None, opening=""):
    write_plan(folder, cases=CASES[:2], edit=lambda text: f"{opening}{text}{ending}\n")
    plan = assess(folder, sandbox)
    assert [test.standing for test in plan.tests] == ["sound", "sound"]
    return plan, len(plan.script.text.splitlines())


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("fi", "syntax error"),
        ("run_tset a b", "run_tset: command not found"),
        pytest.param("while :; do echo again; done", "never stops", marks=pytest.mark.slow),
        pytest.param("yes", "never stops", marks=pytest.mark.slow),
        pytest.param("tail -f /dev/null", "hangs", marks=pytest.mark.slow),
    ],
)
def test_the_first_error_is_named_with_its_line(ending, words, tmp_path, monkeypatch):
    monkeypatch.setattr(script_runner, "_IDLE_SECONDS", 4 if "tail" in ending else 60)
    plan, last = after_two_tests(tmp_path, ending)
    assert (plan.problems[0].line, plan.is_cut_short) == (last, True)
    assert words in plan.problems[0].text


def test_set_e_is_overruled_and_named(tmp_path):
    plan, _ = after_two_tests(tmp_path, "", opening="set -e\n")
    assert plan.problems[0].line == plan.tests[0].line
    assert "set -e" in plan.problems[0].text


def test_a_script_that_deletes_everything_touches_only_its_copy(tmp_path):
    after_two_tests(tmp_path, "rm -rf ./*; mkdir -p a/b; chmod 0 a")
    assert (tmp_path / "data" / "hall.txt").exists()


def test_the_sandbox_keeps_a_script_in(tmp_path):
    sandbox = Sandbox([])
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "kept").touch()
    ending = f"touch {outside}/made 2>&1; rm -r data; ln -s {outside} data"
    after_two_tests(tmp_path / "plan", ending, sandbox)
    assert [path.name for path in outside.iterdir()] == ["kept"]
