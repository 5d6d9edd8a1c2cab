"""The rows of a file of overrides, however it was saved. What is ambiguous is refused."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from maze_judge.errors import JudgeError
from maze_judge.files import read_text

_COLUMNS = ("name", "rule", "marks", "reason")
_DELIMITERS = ",;\t|"


class Row(NamedTuple):
    line: int
    name: str
    rule: str
    marks: str
    reason: str


class _Line(NamedTuple):
    number: int
    text: str  # as it was written
    cells: list[str]


def read_rows(path: Path) -> Iterator[Row]:
    text = read_text(path)
    try:
        delimiter, lines, heading = _find_table(text)
        for line in lines:
            if fault := _fault(line, heading, delimiter):
                raise JudgeError(f"{path}:{line.number}: {fault}")
            cells = line.cells + [""] * len(heading)
            row = Row(line.number, *(cells[heading.index(column)] for column in _COLUMNS))
            if heading[-1] == "reason":  # one typed by hand may hold bare commas
                rest = filter(None, cells[len(heading) - 1 :])
                row = row._replace(reason=f"{delimiter} ".join(rest))
            yield row
    except (csv.Error, ValueError) as error:
        raise JudgeError(f"{path}: {error}") from None


def _find_table(text: str) -> tuple[str, list[_Line], list[str]]:
    tables = {delimiter: list(_lines(text, delimiter)) for delimiter in _DELIMITERS}
    for delimiter, lines in tables.items():
        for number, line in enumerate(lines):
            heading = [cell.lower() for cell in line.cells]
            while not heading[-1]:
                heading.pop()
            if set(_COLUMNS) <= set(heading):
                return delimiter, [x for x in lines[number + 1 :] if x.cells != line.cells], heading
    for delimiter, lines in tables.items():  # with no heading, the columns are in their usual order
        cells = lines[0].cells if lines else []
        if len(cells) >= 3 and re.match(r"'?[-+.\d]|none$", cells[2], re.IGNORECASE):
            return delimiter, lines, list(_COLUMNS)
    found = "the file is empty" if not text.strip() else "a column is missing"
    raise ValueError(f"{found}; expected {', '.join(_COLUMNS)}")


def _lines(text: str, delimiter: str) -> Iterator[_Line]:
    written = io.StringIO(text, newline="").readlines()
    reader, start = csv.reader(written, delimiter=delimiter, skipinitialspace=True), 0
    for cells in reader:
        if any(cell.strip() for cell in cells):
            raw = "".join(written[start : reader.line_num])
            yield _Line(start + 1, raw, [cell.strip() for cell in cells])
        start = reader.line_num


def _fault(line: _Line, heading: list[str], delimiter: str) -> str:
    split, gap = re.escape(delimiter), "[ ]*"
    cell = rf'{gap}"(?:[^"]|"")*"{gap}|(?!{gap}")[^{split}]*'
    cells = re.findall(rf"({cell})(?:{split}|$)", text := line.text.rstrip("\r\n"))
    # A line break in a cell is fine, but not one that is followed by a row of its own.
    swallowed = rf"[\r\n](?:[^{split}\r\n]+{split}){{2}}{gap}(?:[-+.]?\d|none)"
    if not re.fullmatch(rf"(?:{cell})(?:{split}(?:{cell}))*", text) or re.search(swallowed, text):
        return 'a quote is not closed; put " at both ends of the cell, and "" for one inside it'
    at = heading.index("marks")
    marks, after = [*cells[at : at + 2], "", ""][:2]
    if delimiter == "," and re.fullmatch(r" *[-+]?\d+", marks) and re.fullmatch(r"\d+%? *", after):
        return f"{marks.strip()},{after} has a decimal comma that splits it in two; write a point"
    if heading[-1] != "reason" and any(line.cells[len(heading) :]):
        return "there are more cells than headings; put quotes round a cell that holds a comma"
    if len(line.cells) <= at:
        return f"a cell is missing; expected {', '.join(heading)}"
    return ""
