"""Finds a picture of a known maze in a program's output, however it is drawn."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from termdriver.display import cells

from ..model import Maze, Place

_ROW_NUMBER = re.compile(r"^\D{0,4}\d+")
_BOX_DRAWING = frozenset(map(chr, range(0x2500, 0x2580))) | frozenset("+-|")
_SPACINGS = [(across, down) for down in (1, 2) for across in (1, 2, 3, 4)]
_MOST_ANCHORS = 12


@dataclass(frozen=True)
class Picture:
    marks: tuple[Place, ...]  # every X
    shows_exit: bool
    lines: tuple[str, ...]

    @property
    def player(self) -> Place | None:
        return self.marks[0] if len(self.marks) == 1 else None


def find_picture(lines: Sequence[str], maze: Maze, likely: Place) -> Picture | None:
    """The last picture of the maze. `likely` is where to try the X first."""
    # A redrawn screen ends at its last mark, which loses any rows of nothing but path.
    blank = sum(1 for _ in takewhile(lambda row: not row.strip(" S"), reversed(maze.rows)))
    if len(lines) + blank < maze.height:
        return None
    screen = [cells(line) for line in lines] + [""] * 2 * blank
    found = _search(screen, maze, likely)
    if found is None and any(map(_ROW_NUMBER.match, screen)):
        # Row numbers that are not padded push the tenth row out of line.
        found = _search([_ROW_NUMBER.sub("", line) for line in screen], maze, likely)
    return found


def _search(screen: list[str], maze: Maze, likely: Place) -> Picture | None:
    # A bare E or X in the output, taken as a given square, fixes where the picture must lie.
    anchors = [(spot, likely) for spot in _spots(screen, "X")]
    anchors += [(spot, maze.exit) for spot in _spots(screen, "E")]
    for (line, column), (y, x) in sorted(anchors, key=lambda pair: pair[1][0] - pair[0][0]):
        for across, down in _SPACINGS:
            picture = _read(screen, maze, line - y * down, column - x * across, across, down)
            if picture:
                return picture
    return None


def _spots(screen: list[str], mark: str) -> Iterator[Place]:
    spots = [(y, m.start()) for y, line in enumerate(screen) for m in re.finditer(mark, line)]
    in_a_word = re.compile(f"{mark}[a-z]")
    # Those that seem to begin a word come second: curses may draw a wall as a letter.
    spots.sort(key=lambda spot: not in_a_word.match(screen[spot[0]], spot[1]))
    return iter(spots[-_MOST_ANCHORS:])


def _read(
    screen: list[str], maze: Maze, top: int, left: int, across: int, down: int
) -> Picture | None:
    """The picture with that corner and spacing, if walls look one way and paths another."""
    if top < 0 or left < 0 or top + (maze.height - 1) * down >= len(screen):
        return None
    lines = screen[top::down][: maze.height]
    pairs: set[tuple[str, str]] = set()
    marks: list[Place] = []
    for y, (row, line) in enumerate(zip(maze.rows, lines, strict=True)):
        drawn = line[left::across][: maze.width].ljust(maze.width)
        pairs.update(zip(row, drawn, strict=True))
        if "X" in drawn:
            marks += [(y, x) for x, glyph in enumerate(drawn) if glyph == "X"]
        if len(pairs) > 24:
            return None
    walls, paths, start, exit_ = ({b for a, b in pairs if a == kind} - {"X"} for kind in "# SE")
    walls_agree = len(walls) <= 1 or walls <= _BOX_DRAWING
    # A second look for a path allows for a trail, or for a player who is not drawn as X.
    if not walls_agree or len(paths - {"S"}) > 3 or walls & (paths | start):
        return None
    return Picture(tuple(marks), not exit_ & (walls | paths), tuple(lines))
