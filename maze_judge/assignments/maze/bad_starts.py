"""The bad commands and files that a program is given, each in the program's own style."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, replace

from maze_judge.spec.failures import Cause

from . import causes, flaws
from .flaws import BadFile
from .model import Maze
from .starting.launcher import MAZE_FILE, Start, Style

MISSING_FILE = "absent.txt"
_NO_FILE = {"a missing file": MISSING_FILE, "a folder": "."}
_SQUARE = Maze.named("square")
_WRONG_SIZES = (("6", "7"), ("7", "8"), ("seven", "7"), ("0", "0"), ("1000000", "1000000"))


@dataclass(frozen=True)
class BadStart:
    told: str  # the first half of a reason
    cause: Cause  # of a failure to refuse it
    start: Start
    mended: Maze | None = None  # the nearest valid maze


def of_file(style: Style, bad: BadFile) -> BadStart:
    file = bad.file if style.final_newline else bad.file.removesuffix(b"\n")
    start = style.start(file, bad.width, bad.height)
    return BadStart(f"You gave it a maze {bad.told}", bad.cause, start, bad.mended)


def of_name(style: Style, name: str) -> list[BadStart]:
    return [of_file(style, bad) for bad in flaws.bad_files(name)]


@functools.lru_cache(maxsize=16)
def of_strays(style: Style) -> list[BadStart]:
    return [of_file(style, flaws.with_text(_SQUARE, (3, 1), one)) for one in flaws.STRAYS]


def of_size(style: Style, maze: Maze, width: str, height: str) -> BadStart:
    told = (
        f'You gave the width "{width}" and the height "{height}"'
        f" for a maze of {maze.width} columns and {maze.height} rows"
    )
    start = style.start(maze.file(style.final_newline), width, height)
    return BadStart(told, causes.WRONG_SIZE, start, maze)


def of_no_file(style: Style, what: str) -> BadStart:
    file = _SQUARE.file(style.final_newline)
    start = style.start(file, _SQUARE.width, _SQUARE.height, _NO_FILE[what])
    return BadStart(f"You gave it {what} in place of a maze", causes.UNREADABLE_FILE, start)


def of_commands(style: Style) -> dict[str, BadStart]:
    whole = style.start_on(_SQUARE)
    choices = {
        "no arguments": (),
        "only the file": (MAZE_FILE,),
        "no height": whole.arguments[:-1] if len(whole.arguments) > 1 else whole.arguments,
        "an extra argument": (*whole.arguments, "7"),
    }
    return {
        told: BadStart(
            f"You started it with {told}", causes.MISSING_ARGUMENTS, replace(whole, arguments=words)
        )
        for told, words in choices.items()
    }


def of_every_kind(style: Style, sized: bool) -> Iterator[BadStart]:
    commands = of_commands(style)
    yield from commands.values() if sized else [commands["no arguments"]]
    yield commands["an extra argument"]
    yield from (of_no_file(style, what) for what in _NO_FILE)
    yield from (of_size(style, _SQUARE, *size) for size in _WRONG_SIZES if sized)
    for name in flaws.NAMES:
        yield from of_name(style, name)
