"""How one program is played, and the typing that goes with it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from maze_judge.running.program import Program
from maze_judge.running.run import Run
from termdriver.terminal import Limits

from .questions import is_pause
from .readings.boards import Layout
from .readings.wording import prompt
from .starting.notations import Move, Notation

# A first move by minimax in Python can take many seconds. Later ones cannot.
OPENING_LIMITS = Limits(cpu_seconds=30, asleep_seconds=30, output=2**18)
LATER_LIMITS = replace(OPENING_LIMITS, cpu_seconds=6)
LIMITS_AFTER_A_SPIN = replace(
    OPENING_LIMITS, cpu_seconds=0.5
)  # for a program that has been caught spinning
_MOST_PAUSES = 3


@dataclass(frozen=True)
class Style:
    opening: tuple[str, ...]  # the answers that come before the first move
    moves: Notation  # in the order of the squares on the screen
    layout: Layout
    players: tuple[str, str]  # the marks of the features' X and O
    against_computer: bool
    prompts: tuple[frozenset[str], ...]  # the words that ask for each part of a move
    by_key: bool  # it acts on a key without waiting for Enter

    def other(self, mark: str) -> str:
        return self.players[mark == self.players[0]]


def start(program: Program, opening: tuple[str, ...]) -> Run:
    run = Run(program, [], {}, OPENING_LIMITS)
    run.hurries = True
    try:
        for answer in opening:
            enter(run, answer)
    except BaseException:
        run.close()
        raise
    return run


def enter(run: Run, text: str) -> list[str]:
    """A program that acts on a single key would take Enter for a second move."""
    if len(text) != 1 or not run.waiting or run.terminal.reads_lines:
        return run.type(text)
    before = run.lines
    lines = run.type(text, enter=False)
    new = [line for line in lines if line.strip() and not (run.redrawn and line in before)]
    is_echo = not new or (len(new) == 1 and re.search(rf"{re.escape(text)}\s*$", new[0]))
    return run.type("") if is_echo and run.waiting else lines


def past_pauses(run: Run, prompts: Collection[str]) -> list[str]:
    """Press Enter where that is all that the program asks for."""
    lines: list[str] = []
    for _ in range(_MOST_PAUSES):
        asked = next((line for line in reversed(run.lines) if line.strip()), "")
        if not run.waiting or not is_pause(asked) or prompt([asked]) in prompts:
            break
        lines += run.type("")
    return lines


def spelt(move: Move) -> str:
    return " then ".join(f'"{entry}"' if entry else "Enter" for entry in move)
