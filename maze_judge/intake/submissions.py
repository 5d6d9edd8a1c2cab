"""Finds the submissions in what the user named."""

import os
from pathlib import Path

import yaml

from .. import JudgeError
from ..files import read_text
from .records import Absentee, Download, Submission, is_clutter

__all__ = ["Absentee", "Download", "Submission", "from_class", "from_paths"]

METADATA = "submission_metadata.yml"


def from_paths(paths: list[Path], foreign: tuple[Path, ...]) -> list[Submission]:
    found = []
    for path in dict.fromkeys(paths):
        if not path.is_file() and not path.is_dir():
            raise JudgeError(f"{path}: there is no such file or folder")
        if (path / METADATA).exists():
            raise JudgeError(f"{path} is a Gradescope export; mark it with --class")
        source = Path(os.path.abspath(path))
        found.append(Submission(source.name, path, source, foreign=foreign))
    return found


def from_class(folder: Path, foreign: tuple[Path, ...], scratch: Path) -> Download:
    if not folder.is_dir():
        advice = "; unpack it first" * folder.is_file()
        raise JudgeError(f"--class {folder}: there is no such folder{advice}")
    children = [path for path in folder.iterdir() if not is_clutter(path.name)]
    if len(children) == 1 and (children[0] / METADATA).exists():  # an export, as it unzips
        folder = children[0]
    students = _students(folder / METADATA) if (folder / METADATA).exists() else {}
    found = [
        Submission(path.name, path, path.absolute(), students.get(path.name, ()), True, foreign)
        for path in sorted(folder.iterdir())
        if not is_clutter(path.name)
        and path.name != METADATA
        and Path(os.path.realpath(path)) not in foreign
        and (path.is_file() or path.is_dir() or path.is_symlink())
    ]
    if not found:
        raise JudgeError(f"--class {folder}: it holds no submissions")
    return Download("Gradescope" if students else "", found, [])


def _students(path: Path) -> dict[str, tuple[str, ...]]:
    """The names in a Gradescope export, by folder."""
    try:
        # BaseLoader makes only strings, lists and dicts, so Ruby's tags and a name like "No" pass.
        records = yaml.load(read_text(path), yaml.BaseLoader) or {}
        return {
            folder: tuple(str(person[":name"]) for person in record.get(":submitters") or ())
            for folder, record in records.items()
        }
    except yaml.YAMLError as error:
        raise JudgeError(f"{path}: this is not valid YAML: {error}") from None
    except (AttributeError, KeyError, TypeError):
        raise JudgeError(
            f"{path}: expected :submitters, each with a :name, for each folder"
        ) from None
