"""Makes the scratch copy of a submission, within limits."""

import hashlib
import shutil
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from maze_judge.errors import JudgeError, UnusableError

from . import archives, source_fixes
from .submission import Submission
from .suffixes import SOURCES

MEGABYTE = 2**20
MOST_MEGABYTES = 100
MOST_FILES = 5000
_MOST_BULK = 20 * MEGABYTE
_MOST_PACKED = 1024 * MEGABYTE  # the uploaded archives, which are deleted as they are opened
_MOST_READ = 4096 * MEGABYTE  # even a file that is left out has to be read past
_DEEPEST_ARCHIVE = 3
# What no build reads: recordings, pictures, documents, logs, and the leavings of IDEs.
_BULK = frozenset(
    ".mp4 .m4v .mov .mkv .avi .webm .wmv .flv .mpg .mpeg .mp3 .m4a .wav .gif .png .jpg .jpeg .bmp"  # noqa: SIM905
    " .heic .tif .tiff .psd .pdf .doc .docx .ppt .pptx .odt .odp .log .dmp .core .pdb .ipch .pch"
    " .gch .ilk .sdf .exe .dll .msi .dmg .iso".split()
)
_WORK = (*SOURCES, ".sh", ".js", ".jar")


@dataclass
class _Used:
    files: int = 0
    size: int = 0
    bulk: int = 0
    packed: int = 0


class Scratch:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.digests: dict[str, bytes] | None = None  # of the bytes that were really copied
        self.notes: list[str] = []
        self.unopened: list[Exception] = []  # why, for each archive
        self._used, self._read = _Used(), 0

    def files(self) -> list[Path]:
        """Every file, the shallowest first."""
        paths = (path for path in self.folder.rglob("*") if not path.is_symlink())
        return sorted((p for p in paths if p.is_file()), key=lambda p: (len(p.parts), p))

    def fill(self, submission: Submission) -> None:
        """Copy it, open its archives, and mend what only its journey here has broken."""
        self.folder.mkdir(exist_ok=True)
        self.notes += submission.notes
        self._copy(submission)
        self._open_archives()
        self.notes += source_fixes.mend(self.folder, self.files())
        files = self.files()
        if self.unopened and not any(path.suffix.lower() in _WORK for path in files):
            raise self.unopened[0]
        self.notes += [f"An archive was left out, because {why}." for why in self.unopened]
        for path in files:
            path.chmod(0o755)  # archives lose the mode, and a Makefile may call a script

    def _copy(self, submission: Submission) -> None:
        digests, refusal = {}, None
        for name, path in submission.files().items():
            target = None
            try:
                target = None if refusal else self._place(name, path.stat().st_size, packed=True)
            except UnusableError as error:
                refusal = error  # the rest is still read: a refusal is a verdict on all of it
            digests[name] = _copy_file(path, target)
        self.digests = digests
        if refusal:
            raise refusal

    def _open_archives(self) -> None:
        for depth in range(_DEEPEST_ARCHIVE):
            files = self.files()
            packed = [path for path in files if archives.is_archive(path.name)]
            has_loose_work = not depth and any(path.suffix.lower() in _WORK for path in files)
            for archive in sorted(packed, key=lambda path: path.stat().st_size):
                before, noted = replace(self._used), len(self.notes)
                try:
                    self._open(archive)
                except (UnusableError, JudgeError) as refusal:
                    shutil.rmtree(archive, ignore_errors=True)
                    self._used, self.notes = before, self.notes[:noted]
                    self.unopened.append(refusal)
                else:
                    if has_loose_work:
                        self.notes.append(f"{archive.name} was unpacked and searched too.")

    def _open(self, archive: Path) -> None:
        inside = archive.relative_to(self.folder)
        with archive.open("rb") as file:
            archive.unlink()  # a folder of the same name takes its place
            put_right = archives.extract(
                file, archive.name, lambda name, size: self._place(str(inside / name), size)
            )
        self.notes += put_right

    def _place(self, name: str, size: int, packed: bool = False) -> Path | None:
        """Where a file goes, if it is wanted. UnusableError if there is no room for it."""
        used, path = self._used, PurePosixPath(name)
        self._read += size
        if packed and archives.is_archive(name) and used.packed + size <= _MOST_PACKED:
            used.packed += size
            return self.folder / name
        is_bulk = path.suffix.lower() in _BULK or path.name == "core"
        if is_bulk and used.bulk + size > _MOST_BULK and self._read <= _MOST_READ:
            if size >= MEGABYTE:
                megabytes = size // MEGABYTE
                self.notes.append(f"{name} ({megabytes} MB) was left out: no program needs it.")
            return None
        used.files += 1
        used.size += size
        used.bulk += size if is_bulk else 0
        if used.files > MOST_FILES:
            raise UnusableError(f"it unpacks past the limit of {MOST_FILES} files")
        if used.size > MOST_MEGABYTES * MEGABYTE or self._read > _MOST_READ:
            raise UnusableError(f"it unpacks past the limit of {MOST_MEGABYTES} MB, at {name}")
        return self.folder / name


def _copy_file(path: Path, target: Path | None) -> bytes:
    """The digest of the bytes read, whether or not they are kept."""
    with path.open("rb") as source:
        if target is None:
            return hashlib.file_digest(source, "sha256").digest()
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("w+b") as copy:
            shutil.copyfileobj(source, copy)
            copy.seek(0)
            return hashlib.file_digest(copy, "sha256").digest()
