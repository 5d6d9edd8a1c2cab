"""How a scenario ends when it does not pass, and the evidence that goes with it."""

from dataclasses import dataclass, field
from typing import TypeVar

from step_defs.maze.model import Place

Item = TypeVar("Item")
_MOST_ROWS, _WIDEST_ROW = 25, 120


def trimmed(items: list[Item], head: int, tail: int, gap: Item) -> list[Item]:
    return items if len(items) <= head + tail + 1 else [*items[:head], gap, *items[-tail:]]


@dataclass
class Evidence:
    command: str
    maze: list[str] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)
    dialogue: list[str] = field(default_factory=list)
    walk: list[Place] = field(default_factory=list)  # where the rules put the player
    by_hand: str = ""  # a shell command that repeats a generated game

    def _rows_near_the_player(self) -> list[str]:
        rows = [f"|{row[:_WIDEST_ROW]}|" for row in self.maze]
        top = max(
            0, min(self.walk[-1][0] - _MOST_ROWS // 2 if self.walk else 0, len(rows) - _MOST_ROWS)
        )
        below = len(rows) - top - _MOST_ROWS
        before, after = [f"[{top} rows]"] * (top > 0), [f"[{below} more rows]"] * (below > 0)
        return before + rows[top : top + _MOST_ROWS] + after

    def __str__(self) -> str:
        keys = " ".join(trimmed([key or "<Enter>" for key in self.keys], 30, 30, "..."))
        sections = {
            "Command": [self.command],
            "Maze": self._rows_near_the_player(),
            "Typed": [keys or "(nothing)"],
            "Came back": self.dialogue or ["(nothing)"],
            "By hand": [self.by_hand] if self.by_hand else [],
        }
        return "\n".join(
            f"{title + ':' if number == 0 else '':<11}{line}"
            for title, lines in sections.items()
            for number, line in enumerate(lines)
        )


class Unmet(AssertionError):  # noqa: N818 - an outcome, not an error of ours
    def __init__(self, reason: str, expected: str = "", evidence: Evidence | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.expected = expected
        self.evidence = evidence

    def __str__(self) -> str:
        parts = [str(self.evidence)] if self.evidence else []
        parts += [f"Expected:  {self.expected}"] if self.expected else []
        return "\n".join([*parts, f"Happened:  {self.reason}"])


class Failure(Unmet):
    """The program broke the rule."""


class Blocked(Unmet):
    """The rule cannot be judged, because of another failure or a doubt."""
