"""Fills in the marks in a gradebook that the teacher downloaded."""

import contextlib
import functools
import html
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from maze_judge.errors import JudgeError
from maze_judge.lms.downloads import Download
from maze_judge.marking.results import Absent, Result, Results

from .gradebook_layouts import Column, Layout, Student, find_layout, plain_id
from .gradebook_matching import is_named_for, students_of
from .gradebook_sheet import Cell, Sheet, read_sheet

_NOT_TO_BE_MARKED = {"ex": "excused", "exempt": "excused", "n/a": "not set this work"}
_OUR_COMMENT = re.compile(r"\s*Automatic marking: .*?See your feedback page\.", re.S)
_MOST_RULES_NAMED = 3


@dataclass(frozen=True)
class Remark:
    name: str
    why: str

    def __str__(self) -> str:
        return f"{self.name}: {self.why}"


@dataclass(frozen=True)
class Filled:
    values: dict[int, dict[Cell, str]] = field(default_factory=dict)  # by the row's line
    same: set[int] = field(default_factory=set)  # the lines that hold that mark already
    left: list[Remark] = field(default_factory=list)  # marked, but not in the new sheet
    replaced: list[Remark] = field(default_factory=list)  # they had another mark
    absent: list[Absent] = field(default_factory=list)  # in the sheet, with no upload


@dataclass(frozen=True)
class Gradebook:
    name: str
    layout: Layout
    column: Column
    maximum: Decimal
    decimal_mark: str
    sheet: Sheet
    groups: dict[str, str]  # the group of each of Canvas's user ids, from --groups

    @property
    def system(self) -> str:
        return self.layout.system

    @property
    def students(self) -> list[Student]:
        return self.layout.students

    def with_times(self, download: Download) -> Download:
        """Moodle's download has no times, but its worksheet has."""
        timed = []
        for one, students, _ in students_of(download.submissions, self.students):
            status, time = (students[0].status, students[0].submitted) if students else ("", "")
            is_late = bool(re.search(r"\blate\b", status))
            if status and not one.submitted_at:
                is_extended = "extension" in status.lower()  # so our deadline is not theirs
                one = replace(one, late=is_late, submitted_at=None if is_extended else _time(time))
            timed.append(one)
        return replace(download, submissions=timed)

    def filled(self, results: Results, include_unreviewed: bool = False) -> Filled:
        report, claims = Filled(), defaultdict[int, list[Result]](list)
        for result, students, strangers in students_of(results.submissions, self.students):
            report.left.extend(Remark(name, "has no row in the gradebook") for name in strangers)
            for student in self._with_their_group(result, students):
                claims[student.row.line].append(result)
        for student in self.students:
            theirs, old = claims[student.row.line], student.row[self.column.index]
            if not theirs:
                report.absent.append(Absent(student.name, student.ids[:1], "no upload"))
            elif why := self._reason_to_leave(student, theirs, include_unreviewed):
                report.left.append(Remark(f"{student.name} ({student.ids[0]})", why))
            else:
                new = self._written(theirs[0])
                values = {student.row.cells[self.column.index]: new}
                report.values[student.row.line] = values | self._comment(
                    student, theirs[0], results
                )
                if new == old or (_number(old) is not None and _number(old) == _number(new)):
                    report.same.add(student.row.line)
                elif _number(old) is not None or old in self.column.scale:
                    report.replaced.append(Remark(student.name, f"{old} is now {new}"))
        return report

    def to_import(self, values: dict[int, dict[Cell, str]]) -> bytes:
        """Only those students, and no other work's column, so that an import undoes nothing."""
        lines = {student.row.line for student in self.students}
        rows = [row for row in self.sheet.rows if row.line in values or row.line not in lines]
        cells = {cell: value for row in values.values() for cell, value in row.items()}
        for cell in (
            row.cells[n] for row in rows for n in self.layout.needed if n < len(row.cells)
        ):
            if plain_id(cell.text) in self._ids and plain_id(cell.text) != cell.text:
                cells.setdefault(cell, plain_id(cell.text))
        return self.sheet.excerpt(rows, sorted({*self.layout.needed, self.column.index}), cells)

    @functools.cached_property
    def _ids(self) -> set[str]:
        return (
            {one for student in self.students for one in student.ids}
            if self.system != "Moodle"
            else set()
        )

    def _is_a_groups(self, result: Result, student: Student) -> bool:
        named = result.students[0] if result.students and len(result.student_ids) == 1 else ""
        return self.system == "Canvas" and bool(named) and not is_named_for(named, student)

    def _with_their_group(self, result: Result, students: list[Student]) -> list[Student]:
        group = self.groups.get(students[0].ids[0]) if len(students) == 1 else None
        if not group:
            return students
        return [one for one in self.students if self.groups.get(one.ids[0]) == group]

    def _reason_to_leave(self, student: Student, theirs: list[Result], unreviewed: bool) -> str:
        result = theirs[0]
        if len(theirs) > 1:
            return f"has several submissions, {' and '.join(one.name for one in theirs)}"
        if why := _NOT_TO_BE_MARKED.get(student.row[self.column.index].casefold()):
            return f"is {why}"
        if self._is_a_groups(result, student) and student.ids[0] not in self.groups:
            return f"handed in for the group {result.students[0]}; give its members with --groups"
        if student.is_locked:
            return "has a mark that the course has locked"
        if result.mark is None or not result.max_mark:
            return "could not be marked"
        if result.review and not unreviewed:
            return "awaits review; decide it, or add --include-unreviewed"
        return ""

    def _written(self, result: Result) -> str:
        """A scale's items are spread evenly over the marks, as Moodle spreads them."""
        mark = Decimal(str(result.mark)) * self.maximum / Decimal(str(result.max_mark))
        if self.column.scale:
            return self.column.scale[int(mark.quantize(Decimal(1), ROUND_HALF_UP))]
        return f"{mark.quantize(Decimal('0.01'), ROUND_HALF_UP):f}".replace(".", self.decimal_mark)

    def _comment(self, student: Student, result: Result, results: Results) -> dict[Cell, str]:
        """After the teacher's own comment, and in place of an earlier one of ours."""
        index = self.column.comments
        if index is None or index >= len(student.row.cells):
            return {}
        cell, ours = student.row.cells[index], _summary(result, results)
        if self.system == "Moodle" or student.row[index + 1] == "HTML":
            ours = html.escape(ours, quote=False)
        theirs = _OUR_COMMENT.sub("", cell.text).strip()
        return {cell: f"{theirs} Automatic marking: {ours} See your feedback page.".lstrip()}


def read_gradebook(path: Path, column: str | None = None, groups: Path | None = None) -> Gradebook:
    """JudgeError says what would keep it from being filled in."""
    try:
        sheet = read_sheet(path.read_bytes())
        layout = find_layout(sheet.rows)
        if layout is None:
            raise ValueError(
                "this is not a Canvas gradebook, a Moodle grading worksheet or a Blackboard"
                " Grade Center download; give the file as it was downloaded"
            )
        chosen = _choose(layout, column)
        maximum = Decimal(len(chosen.scale) - 1) if chosen.scale else _number(chosen.maximum)
        if chosen.refusal or not maximum:
            why = chosen.refusal or "it has no maximum; give it a number of points"
            raise ValueError(f'"{chosen.title}" cannot take marks: {why}, and download it again')
        _check_rows(layout, chosen)
    except OSError as error:
        raise JudgeError(f"{path}: {error.strerror}") from None
    except ValueError as error:
        raise JudgeError(f"{path}: {error}") from None
    mark = _decimal_mark(sheet, layout, chosen)
    return Gradebook(
        path.name, layout, chosen, maximum, mark, sheet, _groups(groups) if groups else {}
    )


def _groups(path: Path) -> dict[str, str]:
    """From the list that Canvas exports of a group set."""
    try:
        rows = read_sheet(path.read_bytes()).rows
    except ValueError as error:
        raise JudgeError(f"{path}: {error}") from None
    for place, header in enumerate(rows):
        names = [text.casefold() for text in header.texts]
        if {"canvas_user_id", "group_name"} <= set(names):
            user, group = names.index("canvas_user_id"), names.index("group_name")
            members = (row for row in rows[place + 1 :] if row[group])
            return {plain_id(row[user]): " ".join(row[group].split()) for row in members}
    raise JudgeError(f"{path}: expected the columns canvas_user_id and group_name")


def _time(text: str) -> datetime | None:
    for form in ("%A, %d %B %Y, %I:%M %p", "%A, %B %d, %Y, %I:%M %p", "%A, %d %B %Y, %H:%M"):
        with contextlib.suppress(ValueError):
            return datetime.strptime(text, form)
    return None


def _choose(layout: Layout, wanted: str | None) -> Column:
    found = layout.columns
    if not found:
        raise ValueError(f"it has no column for marks; make one in {layout.system} first")
    if wanted is not None:
        key = wanted.strip().casefold()
        found = [c for c in found if key in (c.title.casefold(), layout.header[c.index].casefold())]
        found = found or [c for c in layout.columns if key == c.id]
    if len(found) == 1:
        return found[0]
    choices = ", ".join(
        f'"{c.title}"' + (f" ({c.id})" if c.id else "") for c in found or layout.columns
    )
    problem = "several columns could take the marks" if found else f'it has no column "{wanted}"'
    raise ValueError(f"{problem}; give --column with the name or number of one of {choices}")


def _check_rows(layout: Layout, column: Column) -> None:
    if not layout.students:
        raise ValueError("it lists no students")
    width = len(layout.header.cells)
    for row in (student.row for student in layout.students):
        if len(row.cells) <= column.index or any(row.texts[width:]):
            raise ValueError(f"line {row.line} has {len(row.cells)} cells, under {width} headings")


def _number(text: str) -> Decimal | None:
    """The last point or comma is the decimal mark."""
    digits = re.sub(r"\s|[.,](?=.*[.,])", "", text).replace(",", ".")
    return Decimal(digits) if re.fullmatch(r"-?\d+(\.\d+)?", digits) else None


def _decimal_mark(sheet: Sheet, layout: Layout, column: Column) -> str:
    """That of the sheet's own numbers. With none, semicolons mean that commas are in use."""
    cells = [column.maximum, *(s.row[c.index] for s in layout.students for c in layout.columns)]
    marks = Counter(m[1] for text in cells if (m := re.fullmatch(r"[\d.,\s]*\d([.,])\d+", text)))
    return marks.most_common(1)[0][0] if marks else "," if sheet.delimiter == ";" else "."


def _summary(result: Result, results: Results) -> str:
    names = {rule.id: rule.name for rule in results.rules}
    # Rules with hidden scenarios are named too: a gradebook's comments appear with its marks.
    lost = [names[rule.id] for rule in result.rules if (rule.score or 0) < rule.max_score]
    if result.problem:
        summary = "nothing in the upload could be run."
    elif lost:
        more = len(lost) - _MOST_RULES_NAMED
        listed = "; ".join(lost[:_MOST_RULES_NAMED]) + (f"; and {more} more" if more > 0 else "")
        summary = f"marks were lost under: {listed}."
    else:
        summary = "every rule earned its marks."
    if result.cap:
        summary += f" Scaled to {result.cap.percent:g}%."
    if any(change.kind == "late" for change in result.changes):
        summary += " It was late."
    return summary
