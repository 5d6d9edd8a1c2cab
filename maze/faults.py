"""What can be wrong with a maze, where it is, and its likely cause."""

from collections import namedtuple
from collections.abc import Iterator

from .grid import EXIT, PATH, SIDES, START, WALL, Size
from .text import printable

_NAMES = {START: "start", EXIT: "exit"}
_NO_BREAK_SPACE = "a no-break space; a path is an ordinary space"
_LIKELY_CAUSES = {
    "\t": "a tab; a path is a space",
    "\xa0": _NO_BREAK_SPACE,
    "\udca0": _NO_BREAK_SPACE,
    "s": "a lower-case s; the start is a capital S",
    "e": "a lower-case e; the exit is a capital E",
    "X": "'X' marks the player on a map; in a file, the start is S",
}
_STRIPPED = "; were trailing spaces stripped?"
_WIDEST_SHOWN = 120


class Fault(namedtuple("Fault", "kind cause line column row", defaults=(1, 1, ""))):
    """Line and column count from 1. `row` is the line's text, where showing it helps."""

    __slots__ = ()
    kind: str
    cause: str
    line: int
    column: int
    row: str

    def report(self, path: str) -> str:
        heading = f"{printable(path)}:{self.line}:{self.column}: {self.cause}"
        if not self.row or self.column > _WIDEST_SHOWN:
            return heading
        return f"{heading}\n  {printable(self.row[:_WIDEST_SHOWN])}\n  {'^':>{self.column}}"


def row_faults(rows: dict[int, str], width: int) -> Iterator[Fault]:
    """Faults of single rows, which are given by line number."""
    firsts: dict[str, str] = {}
    for line, row in rows.items():
        for column, character in enumerate(row, 1):
            if character in firsts:
                name = _NAMES[character]
                cause = f"a second {name} {character}; the first is at {firsts[character]}"
                yield Fault(f"second-{name}", cause, line, column, row)
            elif character in _NAMES:
                firsts[character] = f"line {line}, column {column}"
            elif character not in (WALL, PATH):
                yield Fault("character", _why_not(character), line, column, row)
        if not row:
            yield Fault(
                "ragged", "an empty line inside the maze; remove it, or restore its spaces", line
            )
        elif len(row) != width:
            cause = f"this row is {len(row)} wide, not {width}"
            if len(row) < width:
                cause += _STRIPPED
            elif not row[width:].strip(PATH):
                cause += "; trailing spaces were added"
            yield Fault("ragged", cause, line, min(len(row), width) + 1, row)


def _why_not(character: str) -> str:
    if character in _LIKELY_CAUSES:
        return _LIKELY_CAUSES[character]
    if "\udc80" <= character <= "\udcff":
        return f"the byte 0x{ord(character) % 256:02X} is not UTF-8 text"
    return f"{character!r} is not allowed; a maze holds only #, space, S and E"


def size_faults(size: Size, wanted: Size | None) -> Iterator[Fault]:
    width, height = size
    measured = f"the maze is {width} wide and {height} high"
    if width not in SIDES or height not in SIDES:
        yield Fault("size", f"{measured}; each must be from {SIDES[0]} to {SIDES[-1]}")
    elif wanted and wanted != size:
        cause = f"{measured}, not {wanted[0]} by {wanted[1]}"
        if wanted == (height, width):
            cause += "; width and height are swapped"
        elif wanted[0] > width and wanted[1] == height:
            cause += _STRIPPED
        yield Fault("size", cause)


def missing_marks(rows: dict[int, str]) -> Iterator[Fault]:
    squares = "".join(rows.values()).upper()  # a lower-case mark is a fault of its own
    for mark, name in _NAMES.items():
        if mark not in squares:
            yield Fault(f"no-{name}", f"there is no {name} {mark}")
