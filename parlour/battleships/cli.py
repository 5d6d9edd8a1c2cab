"""The command line."""

import random
from argparse import Namespace

from .. import answers, command, scoreboard
from ..command import LEVELS
from ..console import Console
from .play import HUNT_SIZES, Visit
from .rules import CLASSIC, DUEL, HUNT, MODES, RANKS

_GAME = "battleships"


def main() -> int:
    parser = command.Parser(_GAME, "Three games of Battleships. With no arguments, a menu.")
    parser.add_read("--mode", answers.one_of(MODES), "|".join(MODES), "start that game at once")
    parser.add_read("--rank", answers.one_of(tuple(RANKS)), "R", f"duel: {', '.join(RANKS)}")
    parser.add_read("--size", HUNT_SIZES, "N", "hunt: the grid is N by N, from 5 to 20")
    parser.add_read("--level", answers.one_of(LEVELS), "|".join(LEVELS), "classic: the computer's")
    return scoreboard.run_scored(parser, _run)


def _run(options: Namespace, console: Console) -> None:
    given = {DUEL: options.rank, HUNT: options.size, CLASSIC: options.level}
    implied = [mode for mode, value in given.items() if value]
    for flag, mode in (("--rank", DUEL), ("--size", HUNT), ("--level", CLASSIC)):
        if given[mode] and options.mode not in (None, mode):
            console.notify(f"{flag} applies only to {mode}.")
    board, dice = scoreboard.Scoreboard(_GAME, console), random.Random(options.seed)
    visit = Visit(console, board, dice, options.name, options.rank, options.size, options.level)
    visit.run(options.mode or (implied[0] if len(implied) == 1 else None))
