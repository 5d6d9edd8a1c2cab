"""Canvas: one flat folder of NAME_[LATE_]USER_FILE_filename."""

import re
import statistics
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from maze_judge.building.archives import is_archive
from maze_judge.building.submission import Absentee, Download, Submission
from maze_judge.building.suffixes import HEADERS, SOURCES

from .folder import ClassFolder

_ANONYMOUS = re.compile(r"((?:LATE_)?anon_([A-Za-z0-9]{5})_)(?:(\d+)_(.+)|(?:text|link)\.html)")
_IDS = re.compile(r"(?=_(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)$)")
_NAME = re.compile(r"[^\s.A-Z]*(?:_LATE)?")
# Canvas adds a number, or a UUID, to a name that the student has ever uploaded before.
_ADDED = re.compile(
    r"(?:-[1-9]\d?|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+(?=(?:\.\w+)?(?:\.txt)?$|\.tar\.)"
)
_REBUILT = (*SOURCES, *HEADERS, ".sh", "")
_LARGEST_SEARCHED = 2**20
_MOST_FROM_ONE_STUDENT = 12  # in a download that holds nobody else


@dataclass(frozen=True)
class _Entry:
    path: Path
    prefix: str  # all that comes before the file's id
    student: str
    user: str
    late: bool
    file_id: str  # empty for typed text or a link
    filename: str


def read(folder: ClassFolder) -> Download | None:
    readings = [found for path in folder.entries if path.is_file() and (found := _readings(path))]
    if not folder.is_mostly([found[0].path for found in readings]):
        return None
    users: dict[str, list[_Entry]] = defaultdict(list)
    for entry in _likeliest(readings):
        users[entry.user].append(entry)
    if not _is_plausible(users):
        return None
    submissions, absent = [], []
    for user, entries in users.items():
        if files := sorted((e for e in entries if e.file_id), key=lambda e: -int(e.file_id)):
            submissions.append(_submission(folder, files))
        else:
            absent.append(Absentee(entries[0].student, (user,), "typed text or a link, no file"))
    others = folder.others({found[0].path for found in readings})
    return Download("Canvas", submissions + others, absent)


def _readings(path: Path) -> list[_Entry]:
    """There are several where a group's name ends in a number, or a file's begins with one."""
    if match := _ANONYMOUS.fullmatch(path.name):
        prefix, user, file_id, filename = match.groups("")
        return [_Entry(path, prefix, "anon", user, prefix.startswith("LATE"), file_id, filename)]
    found = []
    for match in _IDS.finditer(path.name):
        name, (user, file_id, filename) = path.name[: match.start()], match.groups("")
        if _NAME.fullmatch(name):
            student = re.sub(r"_(LATE|late)$", "", name)
            prefix = f"{name}_{user}_"
            found.append(_Entry(path, prefix, student, user, student != name, file_id, filename))
    return found


def _likeliest(readings: list[list[_Entry]]) -> list[_Entry]:
    """The files of one assignment have ids of about one length, and it is seldom short."""
    sure = [len(found[0].file_id) for found in readings if len(found) == 1 and found[0].file_id]

    def oddness(entry: _Entry) -> tuple[bool, float, int]:
        digits = len(entry.file_id)
        unusual = abs(digits - statistics.median(sure)) if sure else 0
        return bool(digits), unusual, -min(digits, len(entry.user))

    return [min(found, key=oddness) for found in readings]


def _is_plausible(users: dict[str, list[_Entry]]) -> bool:
    """Names such as smith_2025_1_maze.c fit the pattern too, and must not become one student."""
    files = [entry for entries in users.values() for entry in entries if entry.file_id]
    if len(users) == 1 and len(files) > 2:
        is_many = len(files) > _MOST_FROM_ONE_STUDENT
        if is_many or len({entry.filename for entry in files}) == 1:
            return False
    has_own_ids = len({entry.file_id for entry in files}) * 2 > len(files)
    return (has_own_ids or not files) and all(
        len({entry.student for entry in entries}) == 1 for entries in users.values()
    )


def _submission(folder: ClassFolder, newest_first: list[_Entry]) -> Submission:
    newest = newest_first[0]
    files, notes = _own_names(newest_first)
    return replace(
        folder.gathered(f"{newest.student}_{newest.user}", files),
        students=(newest.student,) if newest.student not in ("", "anon") else (),
        student_ids=(newest.user,),
        late=newest.late,
        feedback_stem=f"{newest.prefix}{newest.file_id}_feedback",
        notes=tuple(notes),
    )


def _own_names(newest_first: list[_Entry]) -> tuple[dict[str, Path], list[str]]:
    plain = [_ADDED.sub("", entry.filename) or entry.filename for entry in newest_first]
    files: dict[str, Path] = {}
    notes = []
    for entry, name in zip(newest_first, plain, strict=True):
        # level-1.txt beside level-2.txt is a series, and a name in use is the student's own.
        is_rebuilt = Path(name).suffix.lower() in _REBUILT or is_archive(name)
        is_series = plain.count(name) > 1 and not is_rebuilt
        if name != entry.filename and (is_series or _is_used(entry.filename, newest_first)):
            name = entry.filename
        if name in files:
            name = f"older-{entry.file_id}/{entry.filename}"
            notes.append(f"{entry.filename} has a later upload, so it was set aside as {name}.")
        elif name != entry.filename:
            notes.append(f"Canvas's {entry.filename} was read as {name}.")
        files[name] = entry.path
    return files, notes


def _is_used(filename: str, entries: list[_Entry]) -> bool:
    others = [e.path for e in entries if e.filename != filename and not is_archive(e.filename)]
    small = (path for path in others if path.stat().st_size <= _LARGEST_SEARCHED)
    return any(filename.encode(errors="replace") in path.read_bytes() for path in small)
