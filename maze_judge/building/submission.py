"""What intake hands on: a download, its submissions, and the files that belong to each."""

import hashlib
import os
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from maze_judge.files import digest_of

from .source_fixes import proper_name
from .suffixes import CPP, HEADERS, JAVA, PYTHON, C

_CLUTTER = {
    "__MACOSX", "__pycache__", "node_modules", "venv", "site-packages", "CMakeFiles", "Thumbs.db",
    "desktop.ini",
}  # fmt: skip
_DATA = (".txt", ".csv", ".tsv", ".json", ".dat")
_COMPANIONS = {".py": PYTHON, ".java": JAVA} | dict.fromkeys(C + CPP, HEADERS)


@dataclass(frozen=True)
class Submission:
    name: str
    path: Path  # as the user would type it
    source: Path  # absolute
    students: tuple[str, ...] = ()
    in_class: bool = False
    foreign: tuple[Path, ...] = ()  # our own output, in case it lies inside
    student_ids: tuple[str, ...] = ()
    submitted_at: datetime | None = None  # naive where the export gives no zone
    late: bool | None = None
    feedback_stem: str = ""
    # Where a system mixes everyone's files in one folder: each one's own name, and where it is.
    parts: tuple[tuple[str, Path], ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def feedback_name(self) -> str:
        """What the course's system wants the returned page called."""
        return f"{self.feedback_stem or '-'.join(self.student_ids) or self.name}.html"

    def files(self) -> dict[str, Path]:
        """Each file, by its name in a scratch copy."""
        if self.parts:
            return dict(self.parts)
        if self.source.is_dir():
            return files_in(self.source, self.foreign)
        paths = [self.source] if self.in_class else _with_companions(self.source)
        return {path.name: path for path in paths}

    def digests(self) -> dict[str, bytes]:
        try:
            return {name: digest_of(path) for name, path in self.files().items()}
        except OSError:
            return {"": b"unreadable"}  # marking it will say why

    def fingerprint(self, salt: bytes, digests: Mapping[str, bytes] | None = None) -> str:
        """Of the files as they are now, or as they were when those digests were taken."""
        whole = hashlib.sha256(salt + os.fsencode("\0".join([self.name, *self.notes])))
        for name, digest in sorted((self.digests() if digests is None else digests).items()):
            whole.update(os.fsencode(name) + digest)
        return whole.hexdigest()[:32]


@dataclass(frozen=True)
class Absentee:
    """Someone whom a download or a gradebook names, and who has no file to mark."""

    name: str
    student_ids: tuple[str, ...]
    reason: str = "no upload"


@dataclass(frozen=True)
class Download:
    system: str  # empty for a plain folder
    submissions: list[Submission]
    absent: list[Absentee]


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _CLUTTER


def files_in(folder: Path, foreign: Collection[Path]) -> dict[str, Path]:
    return {str(path.relative_to(folder)): path for path in _walk(folder, foreign)}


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
    """A source file, and the headers, modules, classes or data beside it that it names."""
    suffixes = _COMPANIONS.get(proper_name(source).suffix.lower())
    if not suffixes:
        return [source]
    beside = {
        path: proper_name(path).stem.casefold()
        for path in sorted(source.parent.iterdir())
        if proper_name(path).suffix.lower() in suffixes and path.is_file()
    }
    data = [path for path in source.parent.iterdir() if path.suffix in _DATA and path.is_file()]
    found, opened = [source], set[Path]()
    for path in found:
        # Without its zero bytes, UTF-16 is near enough to find names in.
        text = path.read_bytes().replace(b"\0", b"").decode(errors="replace")
        words = set(re.findall(r"[\w-]+", text.casefold()))
        found += [other for other, stem in beside.items() if stem in words and other not in found]
        opened.update(other for other in data if other.name in text)
    return found + sorted(opened.difference(found))
