"""features/maze-judge/course-systems.feature."""

import json
import zipfile

from pytest_bdd import given, parsers, then

from maze_judge.spec.teacher_folder import write_example

from ..shell.workspace import Workspace

Table = list[list[str]]
_RUDE = "print(int(input()) + int(input()))\n"


@given('the assignment "sums"', target_fixture="programs")
def assignment(shell: Workspace) -> dict[str, str]:
    write_example(shell.folder / "sums")
    return {"right": (shell.folder / "sums" / "solution.py").read_text(), "rude": _RUDE}


@given(parsers.parse('the download "{name}" holds:'))
def download(shell: Workspace, programs: dict[str, str], name: str, datatable: Table) -> None:
    with zipfile.ZipFile(shell.folder / name, "w") as archive:
        for file, content in datatable[1:]:
            archive.writestr(file, programs.get(content, content))


@given(parsers.parse('"{file}" in "{name}" is:'))
def file_in_download(shell: Workspace, file: str, name: str, docstring: str) -> None:
    with zipfile.ZipFile(shell.folder / name, "a") as archive:
        archive.writestr(file, docstring)


def _as_excel_saves(text: str) -> bytes:
    return f"{text}\n".replace("\n", "\r\n").encode("utf-8-sig")


@given(parsers.parse('the gradebook "{name}" is:'))
def gradebook_file(shell: Workspace, name: str, docstring: str) -> None:
    (shell.folder / name).write_bytes(_as_excel_saves(docstring))


@then(parsers.parse('I am told of "{system}" and of "{absentee}"'))
def told(shell: Workspace, system: str, absentee: str) -> None:
    for text in (system, absentee):
        shell.check(text in shell.output + shell.error, f"a mention of {text!r}")


@then("the marks are:")
def marks(shell: Workspace, datatable: Table) -> None:
    entries = json.loads((shell.folder / "r" / "results.json").read_text())["submissions"]
    found = [
        [one, f"{entry['mark']:g}", entry["feedback_name"]]
        for entry in entries
        for one in entry["student_ids"] or [""]
    ]
    shell.check(found == datatable[1:], f"those marks, and not {found}")
    with zipfile.ZipFile(shell.folder / "r" / "feedback.zip") as archive:
        pages = set(archive.namelist())
    shell.check(pages == {row[2] for row in found}, f"those pages, and not {pages}")


@then(parsers.parse('"{name}" holds, saved as the gradebook was:'))
def filled(shell: Workspace, name: str, docstring: str) -> None:
    expected, actual = _as_excel_saves(docstring), (shell.folder / name).read_bytes()
    shell.check(actual == expected, f"{expected!r}, and not {actual!r}")
