"""Adds the maze and the walk to the evidence of a run. Rows and columns count from 1."""

from collections.abc import Sequence

from maze_judge.assignments.evidence import Evidence
from maze_judge.assignments.run import Run

from .model import Place
from .starting.launcher import MAZE_FILE

_MOST_ROWS, _WIDEST_ROW = 25, 120
_MARGIN = 5


def evidence_of(run: Run, walk: Sequence[Place] = ()) -> Evidence:
    """The walk is where the rules put the player."""
    evidence = run.evidence()
    is_named = MAZE_FILE.removesuffix(".txt") in " ".join([*run.arguments, evidence.input])
    text = evidence.files.get(MAZE_FILE, "") if is_named else ""
    lines = text.removesuffix("\n").split("\n") if text else []
    rows = [line.encode("unicode_escape").decode() for line in lines]
    evidence.extra = {"maze": rows, "walk": list(walk)}
    evidence.picture = _picture(rows, walk[-1][0] if walk else 0) if rows else []
    return evidence


def _picture(maze: list[str], row: int) -> list[str]:
    """The rows near that one, numbered, under the numbers of the columns."""
    rows = [f"{y:>{_MARGIN - 2}} |{line[:_WIDEST_ROW]}|" for y, line in enumerate(maze, 1)]
    top = max(0, min(row - _MOST_ROWS // 2, len(rows) - _MOST_ROWS))
    below = len(rows) - top - _MOST_ROWS
    after = [f"[{below} more rows]"] * (below > 0)
    return _ruler(min(max(map(len, maze)), _WIDEST_ROW)) + rows[top : top + _MOST_ROWS] + after


def _ruler(width: int) -> list[str]:
    tens = "".join(f"{number:>10}" for number in range(1, width // 10 + 1))
    units = "".join(str(number % 10) for number in range(1, width + 1))
    return [" " * _MARGIN + line for line in (tens, units) if line]
