"""features/maze-plan/house. tests/maze_plan has the styles and flaws of scripts, one by one."""

import json
from typing import Any

from pytest_bdd import given, parsers, then

from ..shell.workspace import Workspace

_HALL = "#######\n S    #\n# ### #\n#   #E#\n#######\n"
_SCRIPT = r"""
check() { printf "$2" | ./maze $1 | grep -q "$3" && echo PASS || echo FAIL; }
check "" "" Usage
check "hall.txt extra" "" Usage
check nonexistent.txt "" "Cannot open"
check . "" "Cannot open"
check small.txt "" Invalid
check empty.txt "" Invalid
check no-exit.txt "" Invalid
check hall.txt 'w\n' wall
check hall.txt 'a\na\n' edge
check hall.txt 'z\n' Pardon
check hall.txt 'd\nm\n' SX
check hall.txt 'd\nd\nd\nd\ns\ns\n' won
"""


def _write(shell: Workspace, folder: str, script: str, hall: str) -> None:
    files = {"test.sh": script, "hall.txt": hall, "small.txt": "SE\n", "empty.txt": ""}
    files["no-exit.txt"] = _HALL.replace("E", " ")
    (shell.folder / folder).mkdir(parents=True)
    for name, text in files.items():
        (shell.folder / folder / name).write_text(text)


@given(parsers.re(r'a plan in "(?P<folder>[^"]+)"'))
def good_plan(shell: Workspace, folder: str) -> None:
    _write(shell, folder, _SCRIPT, _HALL)


@given(parsers.parse('a plan in "{folder}" whose valid maze has a short row'))
def ragged_plan(shell: Workspace, folder: str) -> None:
    _write(shell, folder, _SCRIPT, _HALL.replace("# ### #", "# ## #"))


@given(parsers.parse('a plan in "{folder}" whose script calls a function that does not exist'))
def broken_plan(shell: Workspace, folder: str) -> None:
    _write(shell, folder, _SCRIPT.replace("check()", "chekc()"), _HALL)


def _entry(shell: Workspace, out: str, name: str) -> Any:
    results = json.loads((shell.folder / out / "results.json").read_text())
    return next(entry for entry in results["submissions"] if entry["name"] == name)


@then(parsers.parse('in "{out}", "{name}" has {count:d} sound tests, and part of the marks'))
def has_sound_tests(shell: Workspace, out: str, name: str, count: int) -> None:
    entry = _entry(shell, out, name)
    assert [test["standing"] for test in entry["plan"]["tests"]] == ["sound"] * count
    assert not entry["passed"] and 0 < entry["score"] < entry["max_score"] == 100
    assert abs(entry["score"] - sum(rule["score"] for rule in entry["rules"])) < 0.01


@then(parsers.parse('in "{out}", "{name}" awaits the teacher for "{rules}"'))
def awaits(shell: Workspace, out: str, name: str, rules: str) -> None:
    assert [r["id"] for r in _entry(shell, out, name)["rules"] if r["review"]] == rules.split(", ")


@then(parsers.parse('in "{out}", "{name}" is to be read by hand'))
def read_by_hand(shell: Workspace, out: str, name: str) -> None:
    entry = _entry(shell, out, name)
    assert all(rule["review"] for rule in entry["rules"]) and not entry["passed"]
    assert "read by hand" in json.dumps(entry["reviews"])
    assert "check: command not found" in entry["plan"]["problems"][0]["reason"]
