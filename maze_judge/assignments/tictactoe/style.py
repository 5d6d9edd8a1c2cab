"""How one program is played, and the typing that goes with it."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from maze_judge.blackbox import openings
from maze_judge.running.program import Program
from maze_judge.running.run import Run
from termdriver.terminal import Limits

from .readings.boards import Layout
from .readings.wording import prompt
from .starting.notations import Move, Notation

# A first move by minimax in Python can take many seconds. Later ones cannot.
OPENING_LIMITS = Limits(cpu_seconds=30, asleep_seconds=30, output=2**18)
LATER_LIMITS = replace(OPENING_LIMITS, cpu_seconds=6)
LIMITS_AFTER_A_SPIN = replace(
    OPENING_LIMITS, cpu_seconds=0.5
)  # for a program that has been caught spinning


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
    return openings.start(program, opening, OPENING_LIMITS)


def past_pauses(run: Run, prompts: Collection[str]) -> list[str]:
    return openings.past_pauses(run, lambda asked: prompt([asked]) in prompts)


def spelt(move: Move) -> str:
    return " then ".join(f'"{entry}"' if entry else "Enter" for entry in move)
