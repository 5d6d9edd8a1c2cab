"""Blackboard: one flat folder of TITLE_USER_attempt_TIME_filename, and a receipt an attempt."""

import os
import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path, PureWindowsPath

from maze_judge.building.submission import Absentee, Download, Submission

from .folder import ClassFolder

# The word "attempt" and the receipt's labels are translated, so only their places are relied on.
_ENTRY = re.compile(r"(.+?_.+?)_[^_]+_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))")
_PERSON = re.compile(r"[^:]*:\s*(.*?)\s*(?:\(([^()]+)\))?\s*")
_FILE_LINE = re.compile(r"^[ \t]+[^:\n]+:[ \t]*(.*?)\s*$", re.M)


@dataclass
class _Attempt:
    time: datetime
    receipt: str = ""
    files: dict[Path, str] = field(default_factory=dict)  # with the name that its own ends in


def read(folder: ClassFolder) -> Download | None:
    attempts: dict[str, dict[datetime, _Attempt]] = defaultdict(dict)
    recognised = set()
    for path in folder.entries:
        match = _ENTRY.fullmatch(path.name)
        if not match or not path.is_file() or not (time := _time(match[2])):
            continue
        recognised.add(path)
        attempt = attempts[match[1]].setdefault(time, _Attempt(time))
        if match[3]:
            attempt.files[path] = match[3]
        else:
            attempt.receipt = path.read_text("utf-8-sig", errors="replace")
    if not folder.is_mostly(recognised):
        return None
    submissions, absent = [], []
    for label, by_time in attempts.items():
        latest_first = sorted(by_time.values(), key=lambda attempt: attempt.time, reverse=True)
        student, user = _person(label, latest_first, list(attempts))
        if any(attempt.files for attempt in latest_first):
            submissions.append(_submission(folder, student, user, latest_first))
        else:
            absent.append(Absentee(student, (user,), "typed text or a comment, no file"))
    return Download("Blackboard", submissions + folder.others(recognised), absent)


def _time(text: str) -> datetime | None:
    try:
        return datetime.strptime(text, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        return None


def _person(label: str, attempts: list[_Attempt], labels: list[str]) -> tuple[str, str]:
    """A name and a username. The title and the username may both hold underscores."""
    shared = os.path.commonprefix(labels)  # noqa: RUF071 - these are not paths
    user = label[shared.rfind("_") + 1 :] if "_" in shared else label
    for attempt in attempts:
        if match := _PERSON.fullmatch(attempt.receipt.partition("\n")[0]):
            return match[1] or user, match[2] if label.endswith(f"_{match[2]}") else user
    return user, user


def _submission(
    folder: ClassFolder, student: str, user: str, latest_first: list[_Attempt]
) -> Submission:
    attempt = next(attempt for attempt in latest_first if attempt.files)
    notes = []
    if attempt is not latest_first[0]:
        notes.append(f"The latest attempt has no file, so the one of {attempt.time} was marked.")
    values = _FILE_LINE.findall(attempt.receipt)
    originals = dict(zip(values[1:], values, strict=False))  # each is on the line before
    files: dict[str, Path] = {}
    for path, ending in attempt.files.items():
        # Old browsers sent the whole path.
        names = PureWindowsPath(originals.get(path.name, "")).name, ending, path.name
        usable = (n for n in names if n.strip(".") and len(os.fsencode(n)) <= 255)
        files[next(name for name in usable if name not in files)] = path
    return replace(
        folder.gathered(user, files),
        students=(student,),
        student_ids=(user,),
        submitted_at=attempt.time,
        notes=tuple(notes),
    )
