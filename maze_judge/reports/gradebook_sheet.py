"""A CSV file in which a cell can be changed without changing any other byte.

The csv module cannot do that: it does not say where a cell lies, or whether it was quoted.
"""

import codecs
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from maze_judge.files import best_reading

_DELIMITERS = ",;\t"
_LINE_END = re.compile(r"\r*\n|\r|\Z")
_BOM = "\ufeff"


@dataclass(frozen=True)
class Cell:
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[Cell]

    def __getitem__(self, column: int) -> str:
        return self.cells[column].text.strip() if column < len(self.cells) else ""

    @property
    def texts(self) -> list[str]:
        return [cell.text.strip() for cell in self.cells]


@dataclass(frozen=True)
class Sheet:
    text: str  # with its byte order mark, if it has one
    encoding: str
    delimiter: str
    rows: list[Row]  # but for the empty ones

    def excerpt(
        self, rows: Iterable[Row], columns: Sequence[int], values: Mapping[Cell, str]
    ) -> bytes:
        """Those rows and columns as they were written, but for the new values."""
        lines = (
            self.delimiter.join(
                self._written(row.cells[n], values) for n in columns if n < len(row.cells)
            )
            for row in rows
        )
        mark = _BOM if self.text.startswith(_BOM) else ""
        ending = _LINE_END.match(self.text, self.rows[0].cells[-1].end)
        text = "".join(line + ((ending and ending[0]) or "\n") for line in lines)
        return (mark + text).encode(self.encoding, errors="replace")

    def _written(self, cell: Cell, values: Mapping[Cell, str]) -> str:
        if cell not in values:
            return self.text[cell.start : cell.end]
        value = values[cell]
        if self.text.startswith('"', cell.start) or set(value) & set(f'"\r\n{self.delimiter}'):
            return '"' + value.replace('"', '""') + '"'
        return value


def read_sheet(data: bytes) -> Sheet:
    """ValueError says why it cannot be read."""
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise ValueError("this is a workbook or a zip; download the gradebook as CSV")
    match = best_reading(data)
    if match is None:
        raise ValueError("this is not a text file")
    # Name the byte order, so that the mark is kept as a character and written back as it was.
    order = "be" if data.startswith(codecs.BOM_UTF16_BE) else "le"
    encoding = {"ascii": "utf_8", "utf_16": f"utf_16_{order}"}.get(match.encoding, match.encoding)
    text = data.decode(encoding)
    if text.encode(encoding) != data:
        raise ValueError("its encoding cannot be kept exactly; save it as UTF-8")
    unquoted = re.sub(r'"[^"]*"', "", text).splitlines()
    delimiter = max(_DELIMITERS, key=lambda mark: _usual_count(mark, unquoted))
    rows = [row for row in _rows(text, delimiter) if any(row.texts)]
    return Sheet(text, encoding, delimiter, rows)


def _usual_count(mark: str, lines: list[str]) -> int:
    """Among the lines with no decimal commas to confuse it, which the headings are one of."""
    headings = [line for line in lines if not re.search(r"\d,\d", line)] or lines
    return max((line.count(mark) for line in headings[:5]), default=0)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    cell = re.compile(rf'"((?:[^"]|"")*+)"|[^"{delimiter}\r\n][^{delimiter}\r\n]*|')
    place, line = len(_BOM) if text.startswith(_BOM) else 0, 1
    while place < len(text):
        start, cells = place, []
        while match := cell.match(text, place):
            value = match[0] if match[1] is None else match[1].replace('""', '"')
            cells.append(Cell(value, *match.span()))
            place = match.end()
            if not text.startswith(delimiter, place):
                break
            place += 1
        if not (end := _LINE_END.match(text, place)):
            raise ValueError(f"line {line} has a quotation mark that is not closed, or is astray")
        yield Row(line, cells)
        place = end.end()
        line += len(text[start:place].replace("\r\r", "\r").splitlines())
