"""What each call really sets up: its command line, its maze and its keys."""

import os
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, islice
from pathlib import Path

from maze_judge.assignments.maze.model import LARGEST

from .calls import Call
from .model import Bugs, File, Launch, Play, Style, play
from .upload_copy import read_left

_MAZE_ROW = re.compile(r"[# SE]*#[# SE]*")


@dataclass(frozen=True)
class Interface:
    """How a script believes that the program is called."""

    sized: bool = False
    asks_for: str = ""  # "name" or "maze", if that is read from the input
    menu: str = ""  # a choice that starts every game

    def __str__(self) -> str:
        if self.asks_for:
            return f"maze, with the {'file name' if self.asks_for == 'name' else 'maze'} as input"
        return "maze FILE WIDTH HEIGHT" if self.sized else "maze FILE"


@dataclass(frozen=True)
class Setup:
    launch: Launch
    lines: tuple[str, ...]  # typed during the game
    skipped: int  # lines typed before it
    path: Path | None  # the file named, as an absolute path

    @cached_property
    def play(self) -> Play:
        return play(self.launch, self.lines, Style(), Bugs())

    @property
    def name(self) -> str:
        return self.launch.arguments[0] if self.launch.arguments else ""


def _lines(call: Call) -> tuple[str, ...]:
    text = call.input.removeprefix("\ufeff").replace("\r\n", "\n")
    # No corridor is longer than this, so the rest of a `yes w` adds nothing.
    runs = groupby(text.removesuffix("\n").split("\n") if text else ())
    return tuple(line for _, same in runs for line in islice(same, 2 * LARGEST))


def find_interface(calls: Collection[Call]) -> Interface:
    def most(flags: Collection[bool]) -> bool:
        return 2 * sum(flags) > len(flags)

    given = [call for call in calls if call.arguments]
    typed = [lines for call in calls if (lines := _lines(call))]
    if len(given) * 3 < len(calls) and typed:
        if most([any(re.fullmatch(r"\S+\.\w{2,4}", n) for n in lines[:2]) for lines in typed]):
            first = Counter(lines[0] for lines in typed).most_common(1)[0][0]
            return Interface(asks_for="name", menu=first if first.isdigit() else "")
        if most([bool(_MAZE_ROW.fullmatch(lines[0])) for lines in typed]):
            return Interface(asks_for="maze")
    # Calls with too few or too many arguments are tests too, so the commonest count decides.
    counts = Counter(len(call.arguments) for call in given)
    numbered = [c for c in given if len(c.arguments) == 3 and c.arguments[1].isdigit()]
    openings = Counter(lines[0] for lines in typed if len(lines) > 1 and lines[0].isdigit())
    menu = next((line for line, n in openings.items() if n > 2 and 2 * n > len(typed)), "")
    return Interface(sized=bool(numbered) and len(numbered) >= counts[1], menu=menu)


def understand(call: Call, interface: Interface, copy: Path) -> Setup:
    """`copy` is the folder that the script ran in."""
    everything = lines = _lines(call)
    arguments, file = call.arguments, call.file
    if interface.menu and lines[:1] == (interface.menu,):
        lines = lines[1:]
    if interface.asks_for == "name" and lines and not arguments:
        arguments, lines = lines[:1], lines[1:]
        named = Path(os.path.normpath(call.folder / arguments[0]))
        there = named.is_relative_to(copy) and os.path.isfile(named)
        file = File("read", read_left(named, 200_000)) if there else File("missing")
    elif interface.asks_for == "maze" and lines and not arguments:
        height = next((n for n, line in enumerate(lines) if len(line) < 2), len(lines))
        file = File("read", "\n".join(lines[:height]).encode())
        launch = Launch(False, ("the input",), file)
        return Setup(launch, lines[height:], height, None)
    path = Path(os.path.normpath(call.folder / arguments[0])) if arguments else None
    launch = Launch(interface.sized, tuple(as_at_home(word, copy) for word in arguments), file)
    return Setup(launch, lines, len(everything) - len(lines), path)


def as_at_home(name: str, copy: Path) -> str:
    """A name made from $PWD or by mktemp, without the folders of our scratch copy."""
    if not name.startswith(f"{copy.parent}/"):
        return name
    path = Path(os.path.normpath(name))
    return str(path.relative_to(copy)) if path.is_relative_to(copy) else path.name
