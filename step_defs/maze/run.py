"""One start of a maze program, whose evidence shows the maze."""

from collections.abc import Sequence

from maze_judge.assignments.evidence import Evidence
from maze_judge.assignments.run import Run

from .model import Place

# One name for every maze, so that a program can neither echo nor recognise a telling one.
MAZE_FILE = "maze.txt"
_MOST_ROWS, _WIDEST_ROW = 25, 120


class MazeRun(Run):
    def evidence(self, walk: Sequence[Place] = ()) -> Evidence:
        """The walk is where the rules put the player."""
        evidence = super().evidence()
        text = evidence.files[MAZE_FILE] if MAZE_FILE in self.arguments else ""
        rows = [row.encode("unicode_escape").decode() for row in text.split("\n") if row]
        evidence.extra = {"maze": rows, "walk": list(walk)}
        evidence.picture = _rows_near(rows, walk[-1][0] if walk else 0)
        return evidence


def _rows_near(maze: list[str], row: int) -> list[str]:
    rows = [f"|{line[:_WIDEST_ROW]}|" for line in maze]
    top = max(0, min(row - _MOST_ROWS // 2, len(rows) - _MOST_ROWS))
    below = len(rows) - top - _MOST_ROWS
    before, after = [f"[{top} rows]"] * (top > 0), [f"[{below} more rows]"] * (below > 0)
    return before + rows[top : top + _MOST_ROWS] + after
