"""Reads the teacher's own decisions: a CSV file of name, rule, marks and reason."""

import csv
import difflib
import io
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from .. import JudgeError
from ..files import read_text
from ..intake.submissions import Submission

_COLUMNS = ("name", "rule", "marks", "reason")
_DELIMITERS = ",;\t|"


@dataclass(frozen=True)
class Override:
    marks: float
    reason: str


Overrides = dict[tuple[Submission, str], Override]


def read_overrides(path: Path, submissions: list[Submission], worth: dict[str, float]) -> Overrides:
    """`worth` gives the most that each rule can earn."""
    overrides: Overrides = {}
    for line, (name, rule, marks, reason) in _records(path):
        try:
            key = _submission(name, submissions), _rule(rule.lower(), worth)
            if key in overrides:
                raise ValueError(f"a second decision on {rule} for {name}")
            if re.match(r"\d+, ", reason):
                raise ValueError("a decimal comma has split the marks in two; use a point")
            if not reason:
                raise ValueError("the reason is missing")
            overrides[key] = Override(_marks(marks, worth[key[1]]), reason)
        except ValueError as error:
            raise JudgeError(f"{path}:{line}: {error}") from None
    return overrides


def _records(path: Path) -> Iterator[tuple[int, list[str]]]:
    text = read_text(path)
    try:
        tables = [_table(text, delimiter) for delimiter in _DELIMITERS]
    except csv.Error as error:
        raise JudgeError(f"{path}: this is not a CSV file: {error}") from None
    for table in tables:
        for number, (_, cells) in enumerate(table):
            heading = [cell.lower() for cell in cells]
            if set(_COLUMNS) <= set(heading):
                rows = [(line, row) for line, row in table[number + 1 :] if row != cells]
                return _in_order(rows, [heading.index(column) for column in _COLUMNS], len(cells))
    for table in tables:  # with no heading, the columns are in their usual order
        if table and len(table[0][1]) >= len(_COLUMNS):
            return _in_order(table, list(range(len(_COLUMNS))), len(_COLUMNS))
    found = "the file is empty" if not text.strip() else "a column is missing"
    raise JudgeError(f"{path}: {found}; expected {', '.join(_COLUMNS)}")


def _table(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    return [(line, cells) for line, cells in rows if any(cells)]


def _in_order(
    rows: list[tuple[int, list[str]]], columns: list[int], width: int
) -> Iterator[tuple[int, list[str]]]:
    for line, cells in rows:
        record = [cells[column] if column < len(cells) else "" for column in columns]
        if columns[-1] == width - 1:  # a reason typed by hand may hold bare commas
            record[-1] = ", ".join(filter(None, cells[width - 1 :]))
        yield line, record


def _submission(name: str, submissions: list[Submission]) -> Submission:
    # marks.csv puts an apostrophe before a name that a spreadsheet would take for a formula.
    named = [one for one in submissions if _among(name, one.name, f"'{one.name}", str(one.path))]
    matches = named or [one for one in submissions if _among(name, *one.students)]
    if len(matches) > 1:
        raise ValueError(f"several submissions are called {name!r}; give the path")
    if not matches:
        raise _unknown("submission", name, [one.name for one in submissions])
    return matches[0]


def _among(name: str, *names: str) -> bool:
    """A Mac stores an accent apart from its letter."""
    return normalize("NFC", name) in (normalize("NFC", other) for other in names)


def _rule(rule: str, worth: dict[str, float]) -> str:
    if rule not in worth:
        raise _unknown("marked rule", rule, worth)
    return rule


def _marks(text: str, most: float) -> float:
    # Two decimals at most after a comma, since 1,000 may mean a thousand.
    if re.fullmatch(r"\+?(\d+|\d*\.\d+|\d+,\d\d?)", text):
        marks = float(text.replace(",", "."))
        if marks <= most:
            return marks
    raise ValueError(f"marks must be a number from 0 to {most:g}, not {text!r}")


def _unknown(kind: str, name: str, known: Collection[str]) -> ValueError:
    close = difflib.get_close_matches(name, list(known), n=1)
    advice = f"; did you mean {close[0]!r}?" if close else ""
    return ValueError(f"there is no {kind} called {name!r}{advice}")
