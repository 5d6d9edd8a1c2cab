"""The shapes of a maze with a walk on it, for a page to draw as SVG."""

import functools
import re
from dataclasses import dataclass
from pathlib import Path

import jinja2

from maze_judge.running.evidence import Evidence

from .model import LETTERS, STEPS

_STEP_OF_KEY = {LETTERS[direction]: step for direction, step in STEPS.items()}
_SQUARE = re.compile(r"\\x..|\\.|.")  # evidence spells odd bytes as escapes
_WIDEST, _MOST_MARKS = 120, 200
_LARGEST_SQUARE, _LARGEST_PICTURE = 26, 620
_NUMBER_PIXELS = 11


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    scale: int
    floor: str  # SVG path data, as is walls
    walls: str
    marks: list[tuple[int, int, str]]
    walk: list[tuple[float, float]]
    bump: tuple[float, float] | None  # where the last key pushed against a wall or an edge

    @property
    def type_size(self) -> float:
        """Of the numbers, in squares, so that they are as large on every drawing."""
        return round(_NUMBER_PIXELS / self.scale, 2)

    @property
    def margin(self) -> float:
        return round(2.5 * self.type_size, 2)

    @property
    def columns(self) -> list[int]:
        return self._numbered(self.width)

    @property
    def rows(self) -> list[int]:
        return self._numbered(self.height)

    def _numbered(self, count: int) -> list[int]:
        every = next((n for n in (1, 5) if n * self.scale >= 1.8 * _NUMBER_PIXELS), 10)
        return [number for number in range(1, count + 1) if number == 1 or number % every == 0]


@functools.cache
def _template() -> jinja2.Template:
    return jinja2.Environment(autoescape=True).from_string(
        Path(__file__).with_name("figure.html").read_text("utf-8")
    )


def draw(evidence: Evidence) -> str:
    drawing = _shapes(evidence)
    return _template().render(maze=drawing) if drawing else ""


def _shapes(evidence: Evidence) -> Drawing | None:
    rows = [_SQUARE.findall(row)[:_WIDEST] for row in evidence.extra.get("maze", ())]
    if not any(rows):
        return None
    width, height = max(map(len, rows)), len(rows)
    lines = ["".join(square[-1] if len(square) == 1 else "?" for square in row) for row in rows]
    walls = [
        (run.start(), y, len(run[0])) for y, s in enumerate(lines) for run in re.finditer("#+", s)
    ]
    marks = [
        (x, y, mark) for y, s in enumerate(lines) for x, mark in enumerate(s) if mark not in "# "
    ]
    walk = [(x + 0.5, y + 0.5) for y, x in evidence.extra["walk"]]
    return Drawing(
        width,
        height,
        max(1, min(_LARGEST_SQUARE, _LARGEST_PICTURE // max(width, height))),
        _strips([(0, y, len(line)) for y, line in enumerate(lines)]),
        _strips(walls),
        marks[:_MOST_MARKS],
        walk,
        _bump(walk, evidence.keys),
    )


def _strips(runs: list[tuple[int, int, int]]) -> str:
    return "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in runs)


def _bump(walk: list[tuple[float, float]], keys: list[str]) -> tuple[float, float] | None:
    moves = [key.lower() for key in keys if key.lower() not in (LETTERS["map"], "")]
    if len(walk) < 2 or walk[-1] != walk[-2] or not moves or moves[-1] not in _STEP_OF_KEY:
        return None
    down, right = _STEP_OF_KEY[moves[-1]]
    x, y = walk[-1]
    return x + right / 2, y + down / 2
