"""Finds the submissions in what the user named."""

import os
import shutil
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path, PurePosixPath

from maze_judge.building import archives
from maze_judge.building.submission import Absentee, Download, Submission
from maze_judge.building.unpack import MEGABYTE, MOST_MEGABYTES
from maze_judge.errors import JudgeError, UnusableError

from . import blackboard, canvas, gradescope, moodle
from .folder import ClassFolder

__all__ = ["Absentee", "Download", "Submission", "from_class", "from_paths"]

_SYSTEMS = (gradescope.read, moodle.read, blackboard.read, canvas.read)  # the surest signs first
_DEEPEST_WRAPPER = 3
_LARGEST_STAND_IN = 2048 * MEGABYTE


def from_paths(
    paths: list[Path], foreign: tuple[Path, ...], scratch: Path | None = None
) -> list[Submission]:
    """With a scratch folder, DOWNLOAD/NAME is that submission of a class's download."""
    found = []
    for path in {os.path.abspath(path): path for path in paths}.values():
        if (path / gradescope.METADATA).exists():
            raise JudgeError(f"{path} is a Gradescope export; mark it with --class")
        if path.is_file() or path.is_dir():
            source = Path(os.path.abspath(path))
            found.append(Submission(source.name, path, source, foreign=foreign))
        elif scratch and (submission := _in_download(path, foreign, scratch)):
            found.append(submission)
        else:
            raise JudgeError(f"{path}: there is no such file or folder")
    return _named_apart(found)


def from_class(path: Path, foreign: tuple[Path, ...], scratch: Path) -> Download:
    """An archive is unpacked under scratch, which must last as long as the submissions."""
    if path.is_dir():
        folder = ClassFolder(path.absolute(), path, foreign)
    elif path.is_file() and archives.is_archive(path.name):
        folder = ClassFolder(_unpacked(path, scratch), path, foreign)
    else:
        remark = ", and this file is not a zip" if path.is_file() else ""
        raise JudgeError(f"--class {path}: there is no such folder{remark}")
    download = _recognised(folder)
    if not download:
        # Zipping a folder wraps it in another. On disk, a lone folder is a class of one.
        inner = _unwrapped(folder) if path.is_file() else None
        download = Download("", (inner or folder).others([]), [])
    if not download.submissions:
        remark = ", only typed text or names" if download.absent else ""
        raise JudgeError(f"--class {path}: it holds no submissions{remark}")
    return replace(download, submissions=_named_apart(download.submissions))


def _recognised(outermost: ClassFolder) -> Download | None:
    folder: ClassFolder | None = outermost
    for _ in range(_DEEPEST_WRAPPER):
        if folder is None:
            break
        for read in _SYSTEMS:
            if download := read(folder):
                return download
        folder = _unwrapped(folder)
    return None


def _unwrapped(folder: ClassFolder) -> ClassFolder | None:
    if len(folder.entries) != 1 or not (only := folder.entries[0]).is_dir():
        return None
    return ClassFolder(only, folder.typed / only.name, folder.foreign)


def _unpacked(archive: Path, scratch: Path) -> Path:
    """The limits on unpacking are each student's, and are applied when their turn comes."""
    scratch.mkdir(parents=True, exist_ok=True)
    root = Path(tempfile.mkdtemp(prefix="download-", dir=scratch)).absolute()

    def place(name: PurePosixPath, size: int) -> Path | None:
        target = root / name
        if size > MOST_MEGABYTES * MEGABYTE and not archives.is_archive(name.name):
            # It will be left out or refused, for which its size is enough.
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("wb") as file:
                file.truncate(min(size, _LARGEST_STAND_IN))
            return None
        if size > MEGABYTE and size > shutil.disk_usage(root).free:
            raise JudgeError(
                f"--class {archive}: no room to unpack it; set TMPDIR to a larger disk"
            )
        return target

    try:
        with archive.open("rb") as file:
            archives.extract(file, str(archive), place)
    except UnusableError as error:
        raise JudgeError(f"--class {error}") from None
    return root


def _in_download(path: Path, foreign: tuple[Path, ...], scratch: Path) -> Submission | None:
    download = next(parent for parent in path.parents if parent.exists() or parent == parent.parent)
    try:
        submissions = from_class(download, foreign, scratch).submissions
    except JudgeError:
        return None
    return next((one for one in submissions if one.path == path), None)


def _named_apart(submissions: list[Submission]) -> list[Submission]:
    """Names that clash gain the folders that they lie in, and failing that a number."""
    named = list(submissions)
    for depth in range(2, max((len(one.source.parts) for one in named), default=0)):
        counts = Counter(one.name for one in named)
        named = [
            replace(one, name="/".join(one.source.parts[1:][-depth:]))
            if counts[one.name] > 1 and not one.in_class
            else one
            for one in named
        ]
    seen: Counter[str] = Counter()
    for place, one in enumerate(named):
        seen[one.name] += 1
        if seen[one.name] > 1:
            named[place] = replace(one, name=f"{one.name} ({seen[one.name]})")
    return named
