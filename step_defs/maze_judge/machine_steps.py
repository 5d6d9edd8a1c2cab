"""features/maze-judge/machine.feature. Each machine is a PATH, or a mount, of the test's own."""

import shlex
import shutil
import subprocess

import pytest
from pytest_bdd import given, parsers, then, when

from ..shell.workspace import Workspace

_UPLOAD = 'print("Which two numbers?")\nprint(int(input()) + int(input()))\n'
_FEATURE = """\
Feature: Adding
  Rule: It adds
    Scenario: Small numbers
      Given I have started the program
      When I answer "2", "3"
      Then the output has "5"
"""
_NOEXEC = 'mount -t tmpfs -o noexec none "$0" && TMPDIR="$0" exec "$@"'


@pytest.fixture
def machine() -> list[str]:
    """What goes in front of the judge's command."""
    return []


def _tool(shell: Workspace, name: str, script: str) -> None:
    (shell.folder / "tools" / name).write_text(f"#!/bin/sh\n{script}\n")
    (shell.folder / "tools" / name).chmod(0o755)


@given("a class with one correct Python upload")
def one_upload(shell: Workspace) -> None:
    files = {
        "class/adder.py": _UPLOAD,
        "adding/assignment.toml": 'format = 1\nname = "adding"\n',
        "adding/features/adding.feature": _FEATURE,
    }
    for name, text in files.items():
        (shell.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (shell.folder / name).write_text(text)
    (shell.folder / "tools").mkdir()
    shell.env["PATH"] = f"{shell.folder / 'tools'}:{shell.env['PATH']}"


@given("programs may not run from the temporary folder")
def noexec(shell: Workspace, machine: list[str]) -> None:
    (shell.folder / "tmp").mkdir()
    machine += ["unshare", "-rm", "sh", "-c", _NOEXEC, str(shell.folder / "tmp")]
    is_installed = shutil.which("unshare")
    if not is_installed or subprocess.run([*machine, "true"], check=False).returncode:
        pytest.skip("needs unshare and user namespaces")


@given(parsers.re("the machine has (?P<which>a|no|a broken) compiler"))
def compiler(shell: Workspace, machine: list[str], which: str) -> None:
    if which == "a" and not shutil.which("cc"):
        pytest.skip("needs cc: not installed")
    if which == "a broken":
        _tool(shell, "cc", "echo stdio.h: No such file; exit 1")
    if which == "no":
        machine += ["env", "PATH=" + ":".join(shell.env["PATH"].split(":")[:2])]


@when(parsers.parse('I mark the class with "{options}"'))
def mark(shell: Workspace, machine: list[str], options: str) -> None:
    command = f"maze-judge --assignment=./adding --class=class --out=out {options}"
    shell.run(f"{shlex.join(machine)} {command}")


@then("no verdict is saved")
def nothing_saved(shell: Workspace) -> None:
    shell.check(not list((shell.folder / "out").rglob("*.json")), "no verdict is saved")
