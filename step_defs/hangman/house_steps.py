"""features/hangman/house: our own game."""

import re

from pytest_bdd import parsers, then, when

from ..shell.workspace import Workspace

COMMONEST_FIRST = "eariotnslcudpmhgbfywkvxzjq"
MOST_ANSWERS = 500
BOTH_FEET = "_/ \\_"


@when(parsers.parse('I guess {kind} letters, game after game, until "{ending}"'))
def guess_until(shell: Workspace, kind: str, ending: str) -> None:
    letters = COMMONEST_FIRST if kind == "common" else COMMONEST_FIRST[::-1]
    while ending not in (screen := shell.screen):
        shell.check(len(shell.typed) < MOST_ANSWERS, f"{ending!r}, sooner than this")
        if "Play again" in screen:
            shell.answer("y")
            continue
        shell.check(BOTH_FEET not in screen, "an incomplete gallows while there are lives")
        tried = re.findall(r"\b[A-Z]\b", screen.partition("Tried:")[2].partition("\n")[0])
        shell.answer(next(letter for letter in letters if letter.upper() not in tried))


@then(parsers.re("the gallows is (?P<state>complete|incomplete)"))
def gallows(shell: Workspace, state: str) -> None:
    shell.check((BOTH_FEET in shell.screen) == (state == "complete"), f"the gallows {state}")


@then(parsers.parse('a line starts "{text}"'))
def line_starts(shell: Workspace, text: str) -> None:
    lines = shell.screen.splitlines()
    shell.check(any(line.startswith(text) for line in lines), f"a line that starts {text!r}")


@then(parsers.parse("each of these gets its message, and I still have {lives:d} lives:"))
def slips(shell: Workspace, lives: int, datatable: list[list[str]]) -> None:
    for guess, message in datatable[1:]:
        shell.answer(guess)
        shell.check(message in shell.screen, f"{message!r} on the screen")
        shell.check(f"Lives: {lives}" in shell.screen, f"{lives} lives")
