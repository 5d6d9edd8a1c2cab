"""Reads a maze file, however it was saved."""

from collections import Counter
from collections.abc import Iterator

from .faults import Fault, missing_marks, row_faults, size_faults
from .grid import PATH, SIDES, Maze, Size
from .text import MEGABYTE, printable, split_lines

UNREADABLE, INVALID = 2, 3
_TYPED_NEWLINE = "\\n"


class RefusedError(Exception):
    """A message for the user, and the exit status that goes with it."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def load(path: str, size: Size | None = None) -> Maze:
    """The maze in a file, which must be of the given size if there is one."""
    return parse(read_file(path), path, size)


def read_file(path: str) -> bytes:
    """No more than it takes to tell that a file is too large."""
    try:
        with open(path, "rb") as file:
            return file.read(MEGABYTE + 1)
    except IsADirectoryError:
        cause = "this is a folder, not a maze file"
    except OSError as error:
        cause = f"cannot be read: {error.strerror}"
    raise RefusedError(UNREADABLE, f"{printable(path)}: {cause}")


def parse(data: bytes, path: str, size: Size | None = None) -> Maze:
    for fault in find_faults(data, size):
        raise RefusedError(INVALID, fault.report(path))
    rows, _ = _rows(_numbered_lines(data), size)
    return Maze(tuple(rows.values()))


def find_faults(data: bytes, size: Size | None = None) -> Iterator[Fault]:
    """Every fault, leaving out those that only follow from another."""
    if len(data) > MEGABYTE:
        yield Fault("too-large", "the file is over 1 MB, far more than any maze")
        return
    lines = _numbered_lines(data)
    if any("\0" in text for text in lines.values()):
        yield Fault("binary", "this is a binary file, not text")
        return
    if lines and _is_size_line(lines[first := min(lines)]):
        cause = "a size line above the maze; the file holds only the rows"
        yield Fault("size-line", cause, first, 1, lines.pop(first))
    if not "".join(lines.values()).strip():
        yield Fault("empty", "the file is empty")
    elif typed := [line for line, text in lines.items() if _TYPED_NEWLINE in text]:
        for line in typed:
            cause = "a typed-out \\n; end each row with a real line break"
            column = lines[line].index(_TYPED_NEWLINE) + 1
            yield Fault("typed-newline", cause, line, column, lines[line])
    else:
        rows, width = _rows(lines, size)
        yield from row_faults(rows, width)
        yield from size_faults((width, _intended_height(rows, size)), size)
        yield from missing_marks(rows)


def _numbered_lines(data: bytes) -> dict[int, str]:
    """The lines from the first that is not empty."""
    lines: dict[int, str] = {}
    for number, text in enumerate(split_lines(data), 1):
        if text or lines:
            lines[number] = text
    return lines


def _is_size_line(text: str) -> bool:
    words = text.lower().replace("x", " ").replace(",", " ").split()
    return len(words) in (1, 2) and all(word.isdecimal() for word in words)


def _rows(lines: dict[int, str], size: Size | None) -> tuple[dict[int, str], int]:
    """The lines that are rows of the maze, and the width that they were meant to have."""
    last = max(number for number, text in lines.items() if text.strip(PATH))
    rows = {number: text for number, text in lines.items() if number <= last}
    width = _intended_width(list(rows.values()), size)
    while lines.get(last := last + 1) == PATH * width and not (size and len(rows) >= size[1]):
        rows[last] = lines[last]
    return rows, width


def _intended_height(rows: dict[int, str], size: Size | None) -> int:
    """An empty line is a fault of its own, and may or may not have been meant as a row."""
    possible = range(sum(map(bool, rows.values())), len(rows) + 1)
    allowed = size[1:] if size else SIDES
    return max((height for height in allowed if height in possible), default=len(rows))


def _intended_width(rows: list[str], size: Size | None) -> int:
    lengths = Counter(len(row) for row in rows if row)
    if size:
        width, height = size
        padded = all(len(row.rstrip(PATH)) <= width < len(row) for row in rows)
        swapped = lengths == {height: width}
        if width in lengths or (padded and not swapped):
            return width
    [(commonest, count)] = lengths.most_common(1)
    # Stripping trailing spaces leaves rows of many lengths, and the longest is the true one.
    return commonest if count > len(rows) / 2 else max(lengths)
