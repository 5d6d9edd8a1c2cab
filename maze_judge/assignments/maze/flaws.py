"""Puts each named fault into mazes of several kinds, since one file may be refused by accident."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, replace

from maze_judge.spec.failures import Cause

from . import causes
from .model import LARGEST, SMALLEST, Maze, Place, describe, maze_file

# First come those that programs use for a path, a wall, a trail or the player. X, s and e have
# files of their own.
_PRINTABLE = ".*0-+_|POox" + "".join(map(chr, range(ord("!"), ord("~") + 1)))
STRAYS = [character for character in dict.fromkeys(_PRINTABLE) if character not in "#SEXse"]
_UNSIZED = 7  # the size to give with a file that has none


@dataclass(frozen=True)
class BadFile:
    told: str  # what is wrong with it, to follow "a maze"
    cause: Cause  # of a failure to refuse it
    file: bytes
    width: int
    height: int
    mended: Maze | None = None  # the nearest valid maze


@dataclass(frozen=True)
class Flaw:
    told: str
    cause: Cause
    spoil: Callable[[Maze], Maze]


def _open_maze(width: int, height: int, pillars: bool = True) -> Maze:
    """No border. No row is blank to its end, which a lenient reader might take for no row."""
    rows = tuple(
        "".join("#" if pillars and (x + y) % 4 == 3 else " " for x in range(width))
        for y in range(height)
    )
    finish = (1, 1) if pillars else (height - 1, width - 1)
    return Maze(rows).with_character((0, 0), "S").with_character(finish, "E")


_OPEN_MAZES = (_open_maze(11, 6), _open_maze(6, 11))


def _put(text: str, row: int, column: int) -> Callable[[Maze], Maze]:
    """Replace a square. Negative numbers count from the end."""
    return lambda maze: maze.with_character((row % maze.height, column % maze.width), text)


def _instead_of(mark: str, text: str) -> Callable[[Maze], Maze]:
    return lambda maze: Maze(tuple(row.replace(mark, text) for row in maze.rows))


def _short_then_long(maze: Maze) -> Maze:
    return _put("##", 3, 2)(_put("", 2, 2)(maze))


def _empty_line(maze: Maze) -> Maze:
    return Maze((*maze.rows[:-2], "", *maze.rows[-2:]))


def _stray(character: str, row: int = -2, column: int = -2) -> Flaw:
    return Flaw(f'that holds a "{character}"', causes.SOME_STRAYS, _put(character, row, column))


def _uneven(told: str, spoil: Callable[[Maze], Maze]) -> Flaw:
    return Flaw(told, causes.UNEVEN_ROW, spoil)


UNEVEN_ROWS = {
    "short-row": _uneven("with one row too short", _put("", -2, 2)),
    "long-row": _uneven("with one row too long", _put("##", -2, 2)),
    "short-first-row": _uneven("whose first row is too short", _put("", 0, 2)),
    "short-last-row": _uneven("whose last row is too short", _put("", -1, 2)),
    "long-last-row": _uneven("whose last row is too long", _put("##", -1, 2)),
    "short-row-then-long-row": _uneven("with a short row and a long one", _short_then_long),
    "row-of-300": _uneven("with a row of about 300 characters", _put("#" * 290, -2, 2)),
}
_FLAWS = UNEVEN_ROWS | {
    "blank-line-inside": Flaw("with an empty line in the middle", causes.EMPTY_LINE, _empty_line),
    "stray-letter": _stray("B"),
    "stray-digit": _stray("1", -1, 0),
    "stray-last-character": _stray("@", -1, -1),
    "tab": Flaw("that holds a tab", causes.SOME_STRAYS, _put("\t", -2, -2)),
    "player-mark": _stray("X"),
    "lower-case-start": Flaw("with a small s for S", causes.SMALL_LETTERS, _instead_of("S", "s")),
    "lower-case-exit": Flaw("with a small e for E", causes.SMALL_LETTERS, _instead_of("E", "e")),
    "no-start": Flaw("with no S", causes.START_OR_EXIT_MISSING, _instead_of("S", " ")),
    "no-exit": Flaw("with no E", causes.START_OR_EXIT_MISSING, _instead_of("E", " ")),
    "two-starts": Flaw("with a second S", causes.SECOND_START_OR_EXIT, _put("S", -1, -1)),
    "two-starts-on-one-row": Flaw(
        "with a second S on the same row", causes.SECOND_START_OR_EXIT, _put("S", 0, -1)
    ),
    "two-exits": Flaw("with a second E", causes.SECOND_START_OR_EXIT, _put("E", -1, -1)),
}
_OUT_OF_RANGE = {
    "width-4": [(4, 12), (4, 5)],
    "height-4": [(12, 4), (5, 4)],
    "width-101": [(101, 12), (101, 5), (101, 101)],
    "height-101": [(12, 101), (5, 101)],
}
_NO_MAZE = {"empty": "file that is empty", "binary": "file that is not text"}
_DOUBTFUL = {
    "windows-line-ends": ("with Windows line ends", causes.WINDOWS_FILE),
    "blank-lines-after": ("with empty lines after it", causes.BLANK_LINES_AFTER),
    "no-route": ("whose exit cannot be reached", causes.NO_ROUTE),
}
NAMES = (*_OUT_OF_RANGE, *_FLAWS, *_NO_MAZE, *_DOUBTFUL)


@functools.cache
def bad_files(name: str) -> list[BadFile]:
    """The file of that name in testdata, and then the same fault in open mazes."""
    file = maze_file(name)
    if name in _NO_MAZE:
        return [BadFile(_NO_MAZE[name], causes.UNREADABLE_FILE, file, _UNSIZED, _UNSIZED)]
    named = Maze.named(name)
    if name in _OUT_OF_RANGE:
        first, *others = _OUT_OF_RANGE[name]
        mazes = [named, _open_maze(*first), *(_open_maze(*size, pillars=False) for size in others)]
        return list(map(_out_of_range, mazes))
    if name not in _FLAWS:  # a doubtful file, or any that a teacher's own scenario names
        told, cause = _DOUBTFUL.get(name, (f'called "{name}"', causes.UNREADABLE_FILE))
        return [BadFile(told, cause, file, named.width, named.height)]
    flaw = _FLAWS[name]
    spoilt = [(named, Maze.named("square")), *((flaw.spoil(maze), maze) for maze in _OPEN_MAZES)]
    found = [
        BadFile(flaw.told, flaw.cause, bad.file(), good.width, bad.height, good)
        for bad, good in spoilt
    ]
    if "last" in name:  # a check may rest on the newline that ends a row
        told = f"{flaw.told}, with no newline after it"
        found.append(replace(found[0], told=told, file=found[0].file.removesuffix(b"\n")))
    return found


def _out_of_range(maze: Maze) -> BadFile:
    width, height = maze.width, maze.height
    nearest = Maze.room(*(min(max(side, SMALLEST), LARGEST) for side in (width, height)))
    told = f"of {width} columns and {height} rows"
    return BadFile(told, causes.SIZE_LIMITS, maze.file(), width, height, nearest)


def with_text(maze: Maze, place: Place, text: str) -> BadFile:
    """A valid maze with that text in place of one square."""
    if len(text) != 1:
        cause = causes.UNEVEN_ROW
        told = f"whose row {place[0] + 1} is too {'long' if text else 'short'}"
    elif text == " ":
        cause, told = causes.START_OR_EXIT_MISSING, f"with no {maze.at(place)}"
    else:
        cause, told = causes.SOME_STRAYS, f'that holds a "{text}" at {describe(place)}'
    file = maze.with_character(place, text).file()
    return BadFile(told, cause, file, maze.width, maze.height, maze)
