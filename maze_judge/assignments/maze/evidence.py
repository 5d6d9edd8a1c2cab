"""Adds the maze and the walk to the evidence of a run. Rows and columns count from 1."""

from collections.abc import Sequence
from dataclasses import replace

from maze_judge.running.crashes import uncaught
from maze_judge.running.evidence import Evidence
from maze_judge.running.run import Run

from .model import Place
from .starting.launcher import MAZE_FILE

_MOST_ROWS, _MOST_COLUMNS = 13, 60  # to fit a summary in a terminal
_MARGIN = 5


def evidence_of(run: Run, walk: Sequence[Place] = ()) -> Evidence:
    """The walk is where the rules put the player."""
    evidence = run.evidence()
    is_named = MAZE_FILE.removesuffix(".txt") in " ".join([*run.arguments, evidence.input])
    if not is_named and not run.waiting and not evidence.keys:  # so no file is needed to repeat it
        evidence = replace(evidence, files={}, by_hand="")
    text = evidence.files.get(MAZE_FILE, "") if is_named else ""
    lines = text.removesuffix("\n").split("\n") if text else []
    rows = [line.encode("unicode_escape").decode() for line in lines]
    evidence.extra = {"maze": rows, "walk": list(walk)}
    evidence.picture = picture(rows, walk[-1] if walk else _first_oddity(rows)) if rows else []
    return evidence


def fate_of(run: Run) -> str:
    """What became of it, to follow "your program". An exception is named, with its line."""
    exception = uncaught(run.lines) if run.ended and run.trouble else ""
    return f"{run.fate} ({exception})" if exception else run.fate


def _first_oddity(rows: list[str]) -> Place:
    """A stray character, or else the end of a row that is unlike the rest."""
    for y, row in enumerate(rows):
        if stray := row.lstrip("# SE"):
            return y, len(row) - len(stray)
    lengths = list(map(len, rows))
    usual = max(lengths, key=lengths.count)
    return next(((y, min(n, usual)) for y, n in enumerate(lengths) if n != usual), (0, 0))


def picture(maze: list[str], near: Place) -> list[str]:
    """The part of the maze near that place, with its rows and columns numbered."""
    ys = _window(near[0], _MOST_ROWS, len(maze))
    xs = _window(near[1], _MOST_COLUMNS, max(map(len, maze)))
    rows = [
        f"{y + 1:>{_MARGIN - 2}} {'<' if xs.start else '|'}{maze[y][xs.start : xs.stop]}"
        + (">" if len(maze[y]) > xs.stop else "|")
        for y in ys
    ]
    tens = "".join(str((x + 1) // 10 % 10) if x % 10 == 9 else " " for x in xs).rstrip()
    units = "".join(str((x + 1) % 10) for x in xs)
    ruler = [" " * _MARGIN + line for line in (tens, units) if line]
    return ruler + rows + ([f"[{len(maze)} rows in all]"] if len(ys) < len(maze) else [])


def _window(middle: int, most: int, length: int) -> range:
    first = max(0, min(middle - most // 2, length - most))
    return range(first, min(first + most, length))
