"""Where Canvas, Moodle and Blackboard keep students, marks and comments in their sheets."""

import re
from dataclasses import dataclass, field

from .gradebook_sheet import Row

NUMBER = re.compile(r"\d[\d.,\u00a0\u202f]*")
_CANVAS_IDS = ("id", "sis user id", "sis login id", "integration id")
_CANVAS_COLUMN = re.compile(r"(.*?)\s*\((\d+)\)", re.S)
_BLACKBOARD_COLUMN = re.compile(r"(.*?)\s*\[([^\[\]]*)\]\s*\|\s*(\d+)", re.S)
_NOT_POINTS = re.compile(r"Percentage|Letter|Text|Complete/Incomplete")
_PARTICIPANT = re.compile(r"(\D+?)\s*(\d+)")
_LOWEST_HEADER = 5
_IGNORED_BY_CANVAS = re.compile(r"(?:Current|Final|Override) (?:Score|Points|Grade|Status)")
_NO = {"no", "nein", "non", "nee", "não", "nie", "nej", "nei", "ei", "ne", "нет", "否", "いいえ"}


@dataclass(frozen=True)
class Column:
    index: int
    title: str
    id: str
    maximum: str  # as written
    comments: int | None = None
    scale: tuple[str, ...] = ()  # in place of a maximum, from the lowest up
    refusal: str = ""  # why marks cannot go into it


@dataclass(frozen=True)
class Student:
    row: Row
    name: str
    ids: list[str]  # one from each column of ids, with the system's own first
    groups: list[str] = field(default_factory=list)
    is_locked: bool = False
    status: str = ""  # these two are Moodle's
    submitted: str = ""


@dataclass(frozen=True)
class Layout:
    system: str
    header: Row
    columns: list[Column]
    students: list[Student]
    needed: list[int]  # the columns that an import needs, besides those that we fill in


def find_layout(rows: list[Row]) -> Layout | None:
    for place, header in enumerate(rows[:_LOWEST_HEADER]):
        for read in (_blackboard, _canvas, _moodle):
            if layout := read(header, rows[place + 1 :]):
                return layout
    return None


def plain_id(text: str) -> str:
    """A spreadsheet may have saved 101 as 101.0."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text)


def _find(header: Row, *headings: str) -> list[int]:
    texts = [text.casefold() for text in header.texts]
    return [texts.index(heading) for heading in headings if heading in texts]


def _canvas(header: Row, rows: list[Row]) -> Layout | None:
    names, ids = _find(header, "student", "lastname", "firstname"), _find(header, *_CANVAS_IDS)
    if not names or not _find(header, "id"):
        return None
    unnumbered = [row for row in rows if not row[ids[0]]]
    columns = []
    for index, heading in enumerate(header.texts):
        if match := _CANVAS_COLUMN.fullmatch(heading):
            points = (row[index] for row in unnumbered if NUMBER.fullmatch(row[index]))
            ignored = _IGNORED_BY_CANVAS.search(heading)
            refusal = f'Canvas would ignore it for its "{ignored[0]}"; rename it' if ignored else ""
            columns.append(Column(index, match[1], match[2], next(points, ""), refusal=refusal))
    students = [
        Student(row, ", ".join(row[n] for n in names), [plain_id(row[n]) for n in ids])
        for row in rows
        if row[ids[0]]
    ]
    return Layout(
        "Canvas", header, columns, students, list(range(columns[0].index if columns else 0))
    )


def _blackboard(header: Row, rows: list[Row]) -> Layout | None:
    """Its headings are translated, and its first four columns are always the same."""
    matches = {n: m for n, h in enumerate(header.texts) if (m := _BLACKBOARD_COLUMN.fullmatch(h))}
    if not matches:
        return None
    # A download of one column follows it with notes, feedback, and the format of each.
    by_place = [min(matches) + 3] if len(header.cells) == min(matches) + 5 else []
    comments = (_find(header, "feedback to learner", "feedback to user") or by_place)[:1]
    columns = []
    for index, match in matches.items():
        title, kind, number = match.groups()
        if "up to" in kind:  # a total that Blackboard works out
            continue
        points, shown_as = NUMBER.search(kind), _NOT_POINTS.search(kind)
        maximum = re.sub(r",(?=\d{3}\b)", "", points[0]) if points else ""
        refusal = f"it is shown as {shown_as[0]}; show it as Score" if shown_as else ""
        feedback = comments[0] if comments and len(matches) == 1 else None
        columns.append(Column(index, title, number, maximum, feedback, refusal=refusal))
    ids = _find(header, "username", "student id") or [n for n in (2, 3) if n < min(matches)]
    names = _find(header, "first name", "last name") or [n for n in (1, 0) if n < min(matches)]
    students = [
        Student(row, " ".join(row[n] for n in names), [plain_id(row[n]) for n in ids])
        for row in rows
        if ids and row[ids[0]]
    ]
    return Layout(
        "Blackboard",
        header,
        columns,
        students,
        list(range(len(header.cells) if len(matches) == 1 else min(matches))),
    )


def _moodle(header: Row, rows: list[Row]) -> Layout | None:
    """Its headings are translated too. The maximum is the number that every row repeats."""
    [first, *_] = [*_find(header, "identifier"), 0]
    people = [(row, match) for row in rows if (match := _PARTICIPANT.fullmatch(row[first]))]
    if not people or len({match[1] for _, match in people}) > 1:
        return None
    repeated = [
        index
        for index in range(2, len(header.cells))
        if len({row[index] for row, _ in people}) == 1
        and re.fullmatch(r"\d+[.,]\d+|.+(?:\r?\n.+)+", people[0][0][index])
    ]
    maximum = _find(header, "maximum grade", "scale") or repeated[-1:]
    grade = _find(header, "grade") or [index - 1 for index in maximum]
    is_english = bool(_find(header, "identifier"))
    if not grade or not (is_english or 2 * len(people) > len(rows)):
        return None
    # Without comments the last column is a date or a dash, and is never empty.
    last = len(header.cells) - 1
    by_place = (
        [last]
        if not is_english and last > grade[0] + 1 and not all(r[last] for r, _ in people)
        else []
    )
    comments = next(iter(_find(header, "feedback comments") or by_place), None)
    most = people[0][0][maximum[0]] if maximum else ""
    scale = tuple(most.splitlines()) if "\n" in most else ()
    column = Column(grade[0], header[grade[0]], "", most, comments, scale)
    between = list(range(first + 2, grade[0]))
    names = _find(header, "full name") if is_english else [first + 1]
    groups = _find(header, "group") if is_english else between
    locks = (
        _find(header, "grade can be changed")
        if is_english
        else list(range(grade[0] + 2, min(grade[0] + 4, last + 1)))
    )
    statuses, times = _find(header, "status"), _find(header, "last modified (submission)")
    students = [
        Student(
            row,
            row[names[0]] if names else row[first],
            [match[2], *(plain_id(row[n]) for n in between)],
            [row[n] for n in groups if row[n]],
            any(row[n].casefold() in _NO for n in locks),
            "".join(row[n] for n in statuses),
            "".join(row[n] for n in times),
        )
        for row, match in people
    ]
    return Layout("Moodle", header, [column], students, list(range(len(header.cells))))
