"""Gradescope: a folder for each submission, and a file that says whose it is."""

import json
import re
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

from maze_judge.building.submission import Absentee, Download, Submission
from maze_judge.errors import JudgeError
from maze_judge.files import read_text

from .folder import ClassFolder

METADATA = "submission_metadata.yml"
_NAMELESS = f"{METADATA} does not say whose upload this is."
# Ruby ends a document after some long texts, and goes on with the next record.
_DOCUMENT_MARK = re.compile(r"^(?:\.\.\.|---)[ \t\r]*$", re.M)
# A base loader makes only strings, lists and dicts, so Ruby's tags and a name like "No" pass.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read(folder: ClassFolder) -> Download | None:
    path = folder.root / METADATA
    if not path.exists():
        return None
    found = {one.name: one for one in folder.others([path])}
    absent = []
    try:
        records = _records(path)
        for name, record in records.items():
            described = _described(found.get(name) or folder.submission(name), record)
            if name in found:
                found[name] = described
            else:
                absent += [Absentee(*_person(one)) for one in record.get(":submitters") or ()]
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        place = f"{folder.typed / METADATA}" + (f":{mark.line + 1}" if mark else "")
        raise JudgeError(f"{place}: this is not valid YAML: {problem}") from None
    except (AttributeError, KeyError, TypeError):
        raise JudgeError(
            f"{folder.typed / METADATA}: expected :submitters, each with a :name, for each folder"
        ) from None
    for name in found.keys() - records.keys():
        found[name] = replace(found[name], notes=(*found[name].notes, _NAMELESS))
    present = {one for submission in found.values() for one in submission.student_ids}
    absent = [person for person in absent if not present.intersection(person.student_ids)]
    return Download("Gradescope", list(found.values()), absent)


def timed(submission: Submission) -> Submission:
    """Inside an autograder, a file beside the upload says when it was handed in."""
    path = submission.source.with_name("submission_metadata.json")
    if not path.is_file():
        return submission
    try:
        return replace(submission, submitted_at=_time(json.loads(read_text(path))["created_at"]))
    except (ValueError, KeyError, TypeError):
        raise JudgeError(f"{path}: expected JSON with a created_at") from None


def _records(path: Path) -> Any:
    return yaml.load(_DOCUMENT_MARK.sub("", read_text(path)), _LOADER) or {}


def _person(submitter: dict[str, str]) -> tuple[str, tuple[str, ...]]:
    """A name, and an id or else an email address."""
    given = (submitter.get(key, "").strip() for key in (":sid", ":email"))
    return str(submitter[":name"]), tuple(one for one in given if one not in ("", "~", "null"))[:1]


def _described(submission: Submission, record: dict[str, Any]) -> Submission:
    people = [_person(submitter) for submitter in record.get(":submitters") or ()]
    return replace(
        submission,
        students=tuple(name for name, _ in people),
        student_ids=tuple(one for _, ids in people for one in ids),
        submitted_at=_time(record.get(":created_at", "")),
    )


def _time(text: str) -> datetime | None:
    """Ruby leaves a space before the zone."""
    try:
        return datetime.fromisoformat(re.sub(r" (?=Z$|[+-]\d\d)", "", text))
    except ValueError:
        return None
