"""Reads the teacher's own marks: a CSV file of name, rule, marks and reason."""

import re
from pathlib import Path
from unicodedata import normalize

from maze_judge.errors import JudgeError, no_such
from maze_judge.lms.downloads import Submission
from maze_judge.spec.catalogue import TOTAL

from .decisions import Decision, Overrides
from .override_rows import Row, read_rows

# Two decimals at most after a comma, since 1,000 may mean a thousand.
_MARKS = re.compile(r"'?([-+]?) ?(\d+|\d*\.\d+|\d+,\d\d?)\s?(%?)")
_WITHDRAW = "none"


def read_overrides(path: Path, submissions: list[Submission], worth: dict[str, float]) -> Overrides:
    """`worth` gives the most that each rule, and the whole, can earn."""
    overrides: Overrides = {}
    roll = _Roll(submissions)
    for row in read_rows(path):
        if not row.marks:  # a row of review.csv that is still to be done
            continue
        try:
            submission, rule = roll.find(row.name), _rule(row.rule, worth)
            if (submission, rule) in overrides:
                raise ValueError(f"a second decision on {row.rule} for {row.name}")
            overrides[submission, rule] = _decision(row, submission, rule, worth)
        except ValueError as error:
            raise JudgeError(f"{path}:{row.line}: {error}") from None
    return overrides


class _Roll:
    """Finds a submission by its name or path, or else by a student's name or id."""

    def __init__(self, submissions: list[Submission]) -> None:
        self._names = [name for one in submissions for name in (one.name, *one.students)]
        self._index: list[dict[str, list[Submission]]] = [{}, {}, {}]
        for one in submissions:
            # Our sheets put an apostrophe before a name that looks like a formula.
            own = [normalize("NFC", name) for name in (one.name, f"'{one.name}", str(one.path))]
            keys = own, map(_folded, own), map(_folded, (*one.students, *one.student_ids))
            for index, names in zip(self._index, keys, strict=True):
                for name in set(names):
                    index.setdefault(name, []).append(one)

    def find(self, name: str) -> Submission:
        keys = normalize("NFC", name), _folded(name), _folded(name)
        for index, key in zip(self._index, keys, strict=True):
            if len(matches := index.get(key, [])) > 1:
                choices = " or ".join(repr(one.name) for one in matches)
                raise ValueError(f"{name!r} fits several submissions; give {choices}")
            if matches:
                return matches[0]
        raise ValueError(no_such("submission", name, self._names))


def _folded(name: str) -> str:
    """A Mac stores an accent apart from its letter, and our sheets spell out controls."""
    spelt = "".join(c if c.isprintable() or c.isspace() else ascii(c)[1:-1] for c in name)
    return " ".join(normalize("NFC", spelt).casefold().split())


def _rule(rule: str, worth: dict[str, float]) -> str:
    known = {_folded(name): name for name in (*worth, TOTAL)}
    if _folded(rule) not in known:
        raise ValueError(no_such("marked rule", rule.lower(), known))
    return known[_folded(rule)]


def _decision(
    row: Row, submission: Submission, rule: str, worth: dict[str, float]
) -> Decision | None:
    if row.marks.lower() == _WITHDRAW:
        return None
    match = _MARKS.fullmatch(row.marks.replace("\N{MINUS SIGN}", "-"))
    sign, digits, percent = match.groups() if match else ("", "nan", "")
    marks = float(sign + digits.replace(",", "."))
    if rule == TOTAL and not (sign or marks == 0):
        raise ValueError(
            f"a total is a change to the mark, such as -2, -10% or +1 (in a spreadsheet, '+1), "
            f"not {row.marks!r}"
        )
    if rule != TOTAL and (percent or not 0 <= marks <= worth[rule]):
        raise ValueError(f"marks must be a number from 0 to {worth[rule]:g}, not {row.marks!r}")
    if row.reason.casefold() in ("", "your reason"):
        raise ValueError("the reason is missing")
    ids, upload = list(submission.student_ids), submission.fingerprint(b"")
    return Decision(
        name=submission.name,
        student_ids=ids,
        upload=upload,
        rule=rule,
        marks=marks,
        reason=row.reason,
        is_percent=bool(percent),
    )
