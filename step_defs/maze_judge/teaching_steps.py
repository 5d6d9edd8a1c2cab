"""features/maze-judge: a teacher's own assignment, moderation and the kit."""

import json

from pytest_bdd import given, parsers, step, then

from maze_judge.spec.teacher_folder import write_example

from ..shell.workspace import Workspace


@given('a class that has handed in "sums"')
def class_of_sums(shell: Workspace) -> None:
    write_example(shell.folder / "sums")
    (shell.folder / "class").mkdir()
    (shell.folder / "sums/solution.py").rename(shell.folder / "class/right.py")
    (shell.folder / "class/rude.py").write_text("print(int(input()) + int(input()))\n")


@step(parsers.re('the class (?:is|was) marked(?: with the override "(?P<row>.*)")?'))
def mark(shell: Workspace, row: str | None) -> None:
    (shell.folder / "ours.csv").write_text(f"name,rule,marks,reason\n{row}\n")
    overrides = "--overrides=ours.csv" if row else ""
    shell.run(f"maze-judge --assignment=sums --class=class --out=report --jobs=1 {overrides}")
    shell.check(shell.status in (0, 1), "a report")


@then(parsers.parse('"{name}" has the mark {mark:g}'))
def has_mark(shell: Workspace, name: str, mark: float) -> None:
    entries = json.loads((shell.folder / "report/results.json").read_text())["submissions"]
    marks = {entry["name"]: entry["mark"] for entry in entries}
    shell.check(marks[name] == mark, f"{mark:g} for {name}, among {marks}")


@then(parsers.parse('I am told "{text}"'))
def is_told(shell: Workspace, text: str) -> None:
    shell.check(text in shell.error, f"{text!r} on stderr")


@given(parsers.parse('a file "{name}" that holds:'))
def file_holding(shell: Workspace, name: str, docstring: str) -> None:
    (shell.folder / name).write_text(f"{docstring}\n")
