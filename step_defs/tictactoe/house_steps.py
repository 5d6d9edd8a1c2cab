"""features/tictactoe."""

import contextlib
import sqlite3

from pytest_bdd import given, parsers, then, when

from ..shell.workspace import Workspace


@given(parsers.parse('the date of game {number:d} has become "{text}" in the database'))
def damage_date(shell: Workspace, number: int, text: str) -> None:
    path = shell.folder / ".local/share/parlour/parlour.sqlite"
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE games SET played = ? WHERE id = ?", (text, number))


@when(parsers.re("meanwhile another terminal runs `(?P<command>.*)`"), target_fixture="other")
def meanwhile(shell: Workspace, command: str) -> Workspace:
    other = shell.beside()
    other.run(command)
    return other


@then(parsers.re(r'that one fails, saying "(?P<text>.*)"'))
def other_fails(other: Workspace, text: str) -> None:
    other.check(other.status and text in other.error, f"a failure, with {text!r} on stderr")


@then("that one succeeds")
def other_succeeds(other: Workspace) -> None:
    other.check(other.status == 0, "exit status 0")


@then("each of these gets its message, and it is still O's move:")
def slips(shell: Workspace, datatable: list[list[str]]) -> None:
    for entry, message in datatable[1:]:
        shell.answer(entry)
        reply, _, prompt = shell.output.rpartition("\n")
        shell.check(message in reply and "O to play" in prompt, f"{message!r}, and O to play")
