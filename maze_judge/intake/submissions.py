"""Finds the submissions, and the files that belong to each."""

import hashlib
import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from .. import JudgeError
from ..files import read_text

METADATA = "submission_metadata.yml"
_CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "venv", "Thumbs.db", "desktop.ini"}
_HEADERS = (".h", ".hpp", ".hh")
_COMPANIONS: dict[str, tuple[str, ...]] = {".py": (".py",), ".java": (".java",)}
_COMPANIONS |= dict.fromkeys((".c", ".cpp", ".cc", ".cxx"), _HEADERS)


@dataclass(frozen=True)
class Submission:
    name: str
    path: Path  # as the user would type it
    source: Path  # absolute
    students: tuple[str, ...] = ()
    in_class: bool = False
    foreign: tuple[Path, ...] = ()  # our own output, in case it lies inside

    def files(self) -> dict[str, Path]:
        """Each file, by its name in a scratch copy."""
        if self.source.is_dir():
            found = _walk(self.source, self.foreign)
            return {str(path.relative_to(self.source)): path for path in found}
        paths = [self.source] if self.in_class else _with_companions(self.source)
        return {path.name: path for path in paths}

    def fingerprint(self, salt: bytes) -> str:
        digest = hashlib.sha256(salt + os.fsencode(self.name))
        try:
            for name, path in sorted(self.files().items()):
                with path.open("rb") as file:
                    digest.update(os.fsencode(name) + hashlib.file_digest(file, "sha256").digest())
        except OSError:
            digest.update(b"unreadable")  # marking it will say why
        return digest.hexdigest()[:32]


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _CLUTTER


def _walk(root: Path, foreign: Collection[Path]) -> Iterator[Path]:
    """Ordinary files. A link that leads out, perhaps to a classmate's work, is left behind."""
    inside = root.resolve()
    folders = [root]
    while folders:
        for path in sorted(folders.pop().iterdir()):
            real = Path(os.path.realpath(path))
            if is_clutter(path.name) or real in foreign or not real.is_relative_to(inside):
                continue
            if path.is_file():
                yield path
            elif path.is_dir() and not path.is_symlink():
                folders.append(path)


def _with_companions(source: Path) -> list[Path]:
    """A source file, and the headers, modules or classes beside it that it names."""
    suffixes = _COMPANIONS.get(source.suffix)
    if not suffixes:
        return [source]
    beside = [path for path in sorted(source.parent.iterdir()) if path.suffix in suffixes]
    found = [source]
    for path in found:
        words = set(re.findall(r"[\w-]+", path.read_text(errors="replace")))
        found += [p for p in beside if p.stem in words and p not in found and p.is_file()]
    return found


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


def from_class(folder: Path, foreign: tuple[Path, ...]) -> list[Submission]:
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
    return found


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
