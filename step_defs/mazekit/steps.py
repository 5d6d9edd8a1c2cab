"""features/mazekit. The full-screen game is read through a terminal emulator."""

import re
import termios

from pytest_bdd import parsers, then, when

from ..shell.workspace import Workspace

NAMED_KEYS = {"Right": "\x1b[C", "Right in keypad mode": "\x1bOC"}
KEY = "|".join([r"\S", *NAMED_KEYS])
KEY_FOR_ARROW = {"↑": "w", "←": "a", "↓": "s", "→": "d"}


@when(parsers.re(f"I press (?P<keys>(?:{KEY})(?:, (?:{KEY}))*)"))
def press(shell: Workspace, keys: str) -> None:
    for key in keys.split(", "):
        shell.send(NAMED_KEYS.get(key, key))


@when("I press q, and more keys behind it")
def quit_in_a_hurry(shell: Workspace) -> None:
    shell.send("q" + "d\n" * 500)


@when(parsers.re(r"I resize the window to (?P<columns>\d+) by (?P<rows>\d+)"))
def resize(shell: Workspace, columns: str, rows: str) -> None:
    shell.resize(int(columns), int(rows))


@when("I follow the hints, always in view")
def follow_hints(shell: Workspace) -> None:
    shell.send("h")
    while arrow := re.search("[↑←↓→]", screen := shell.screen):
        shell.check("@@" in screen, "the player in view")
        shell.send(KEY_FOR_ARROW[arrow[0]] + "h")


@then("the terminal is as it was, with no stray keys")
def restored(shell: Workspace) -> None:
    wanted = termios.ECHO | termios.ICANON
    shell.check(shell.terminal.modes[3] & wanted == wanted, "echo and line editing")
    shell.check(not shell.emulator.screen.cursor.hidden, "a visible cursor")
    shell.check(not shell.terminal.has_unread_input, "no keys left unread")
