"""Whose row in a gradebook each submission belongs to. A name alone never picks a student."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeVar

from maze_judge.lms.downloads import Submission
from maze_judge.marking.results import Result

from .gradebook_layouts import Student

Upload = TypeVar("Upload", Result, Submission)
_Index = dict[str, list[Student]]


def students_of(
    results: Sequence[Upload], students: list[Student]
) -> Iterator[tuple[Upload, list[Student], list[str]]]:
    """Each result, its students, and the names of any of its people who have no row."""
    indexes: list[_Index] = [defaultdict(list) for _ in students[0].ids]
    groups: _Index = defaultdict(list)
    for student in students:
        for index, one in zip(indexes, student.ids, strict=True):
            index[one.casefold()].append(student)
        for group in set(student.groups):
            groups[group].append(student)
    # One student's number in one column can be another's in the next, so a class uses one column.
    keys = [key for result in results for key in _keys(result)]
    best = max(indexes, key=lambda index: sum(len(index.get(key, ())) == 1 for key in keys))
    for result in results:
        found, strangers = [], []
        for key in _keys(result):
            searched = [best] if key.isdigit() else [best, *indexes]
            match = next((i[key][0] for i in searched if len(i.get(key, ())) == 1), None)
            if match:
                found.append(match)
            else:
                strangers.append(key)
        if groups and best is indexes[0] and len(result.students) == 1:
            found = _group_or_person(result.students[0], found, groups)
            strangers = [] if found else strangers
        several = len(_keys(result)) > 1
        names = [f"{result.name} ({key})" if several else result.name for key in strangers]
        yield result, found, names or ([result.name] if not found else [])


def _keys(result: Result | Submission) -> list[str]:
    """In a plain folder, an upload may be named by its student's id."""
    ids = result.student_ids or [re.sub(r"(\.tar)?\.\w{1,4}$", "", result.name)]
    return list(dict.fromkeys(one.casefold() for one in ids if one))


def _group_or_person(name: str, by_id: list[Student], groups: _Index) -> list[Student]:
    """Moodle numbers groups and people separately, so a group's number may be someone's too."""
    letters = _letters(name)
    # An older Moodle puts the group's name before each member's, and blind marking has only a word.
    agreeing = [
        student
        for student in by_id
        if letters.endswith(_letters(student.name))
        or letters + student.ids[0] == _letters(student.row[0])
    ]
    exact = [group for group in groups if _spaced(group) == _spaced(name)]
    alike = exact or [group for group in groups if _letters(group) == letters]
    return agreeing or (groups[alike[0]] if len(alike) == 1 else [])


def is_named_for(name: str, student: Student) -> bool:
    """Canvas names a group's upload for the group, and gives it the id of one member."""
    return any(_bare(word) in _bare(name) for word in re.findall(r"[^\W\d_]+", student.name))


def _bare(name: str) -> str:
    return _letters(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name)))


def _spaced(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).replace("_", " ").casefold().split())


def _letters(name: str) -> str:
    """Moodle drops punctuation from the names of files."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFC", name).casefold())
