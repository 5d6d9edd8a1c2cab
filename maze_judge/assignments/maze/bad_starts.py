"""The bad commands and files that a program is offered, each in the program's own dialect."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, replace

from maze_judge.spec.failures import Cause

from . import causes, flaws
from .flaws import BadFile
from .model import Maze
from .starting.launcher import MAZE_FILE, Dialect, Start

MISSING_FILE = "absent.txt"
_NO_FILE = {"a missing file": MISSING_FILE, "a folder": "."}
_SQUARE = Maze.named("square")
_WRONG_SIZES = (("6", "7"), ("7", "8"), ("seven", "7"), ("0", "0"), ("1000000", "1000000"))


@dataclass(frozen=True)
class Offer:
    told: str  # the first half of a reason
    cause: Cause  # of a failure to refuse it
    start: Start
    mended: Maze | None = None  # the nearest valid maze


def of_file(dialect: Dialect, bad: BadFile) -> Offer:
    file = bad.file if dialect.final_newline else bad.file.removesuffix(b"\n")
    start = dialect.start(file, bad.width, bad.height)
    return Offer(f"You gave it a maze {bad.told}", bad.cause, start, bad.mended)


def of_name(dialect: Dialect, name: str) -> list[Offer]:
    return [of_file(dialect, bad) for bad in flaws.bad_files(name)]


@functools.lru_cache(maxsize=16)
def of_strays(dialect: Dialect) -> list[Offer]:
    return [of_file(dialect, flaws.with_text(_SQUARE, (3, 1), one)) for one in flaws.STRAYS]


def of_size(dialect: Dialect, maze: Maze, width: str, height: str) -> Offer:
    told = (
        f'You gave the width "{width}" and the height "{height}"'
        f" for a maze of {maze.width} columns and {maze.height} rows"
    )
    start = dialect.start(maze.file(dialect.final_newline), width, height)
    return Offer(told, causes.WRONG_SIZE, start, maze)


def of_no_file(dialect: Dialect, what: str) -> Offer:
    file = _SQUARE.file(dialect.final_newline)
    start = dialect.start(file, _SQUARE.width, _SQUARE.height, _NO_FILE[what])
    return Offer(f"You gave it {what} in place of a maze", causes.UNREADABLE_FILE, start)


def of_commands(dialect: Dialect) -> dict[str, Offer]:
    whole = dialect.start_on(_SQUARE)
    choices = {
        "no arguments": (),
        "only the file": (MAZE_FILE,),
        "no height": whole.arguments[:-1] if len(whole.arguments) > 1 else whole.arguments,
        "an extra argument": (*whole.arguments, "7"),
    }
    return {
        told: Offer(
            f"You started it with {told}", causes.MISSING_ARGUMENTS, replace(whole, arguments=words)
        )
        for told, words in choices.items()
    }


def of_every_kind(dialect: Dialect, sized: bool) -> Iterator[Offer]:
    commands = of_commands(dialect)
    yield from commands.values() if sized else [commands["no arguments"]]
    yield commands["an extra argument"]
    yield from (of_no_file(dialect, what) for what in _NO_FILE)
    yield from (of_size(dialect, _SQUARE, *size) for size in _WRONG_SIZES if sized)
    for name in flaws.NAMES:
        yield from of_name(dialect, name)
