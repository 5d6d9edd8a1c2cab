"""Moodle: a folder for each student or group, or one flat folder with that name as a prefix."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from maze_judge.building.submission import Absentee, Download, files_in

from .folder import ClassFolder

_ENTRY = re.compile(
    r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_(?P<kind>[a-z]+)_?(?P<file>.*)"
)


def read(folder: ClassFolder) -> Download | None:
    matches = {path: match for path in folder.entries if (match := _ENTRY.fullmatch(path.name))}
    if not folder.is_mostly(matches):
        return None
    people: dict[tuple[str, str], dict[str, Path]] = defaultdict(dict)
    folders: dict[tuple[str, str], Path] = {}
    for path, match in matches.items():
        person = match["name"], match["id"] or ""  # the default group has no id
        files = people[person]
        if match["kind"] != "file":
            continue
        if path.is_dir():
            inside = files_in(path, folder.foreign)
            files |= {str(Path(match["file"], name)): file for name, file in inside.items()}
            folders[person] = path
        elif match["file"].strip("."):
            files[match["file"]] = path
    submissions, absent = [], []
    for (student, number), files in people.items():
        ids = (number,) if number else ()
        if not files:
            absent.append(Absentee(student, ids, "typed text or a comment, no file"))
            continue
        name = "_".join([student, *ids])
        submission = replace(
            folder.gathered(name, files),
            students=(student,),
            student_ids=ids,
            feedback_stem=f"{name}_assignsubmission_file_feedback",
        )
        if own := folders.get((student, number)):
            submission = replace(submission, path=folder.typed / own.name, source=own)
        submissions.append(submission)
    return Download("Moodle", submissions + folder.others(matches), absent)
