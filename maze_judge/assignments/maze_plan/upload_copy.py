"""A copy of the upload for a script to run in, put back as it was after every run."""

import os
import shutil
import stat
from pathlib import Path

from maze_judge.running.folders import remove

_Stamp = tuple[int, int, int, int]
_LARGEST = 5_000_000


def read_left(path: Path, most: int) -> bytes:
    """A file that a script could have replaced with a link or a pipe."""
    try:
        if not stat.S_ISREG(path.lstat().st_mode) or path.resolve() != path:
            return b""
        with path.open("rb") as file:
            return file.read(most)
    except OSError:
        return b""


class UploadCopy:
    def __init__(self, upload: Path, original: Path, copy: Path) -> None:
        """`original` is ours to prepare, and out of the script's reach; it runs in `copy`."""
        self.original, self.copy = original, copy
        self._stamps: dict[str, _Stamp] = {}
        shutil.copytree(upload, original, ignore=_left_out, copy_function=_copy_file)
        for parent, _, _ in os.walk(original):
            os.chmod(parent, 0o755)

    def restore(self) -> None:
        self._restore(str(self.original), str(self.copy))

    def _restore(self, source: str, target: str) -> None:
        if os.path.islink(target) or not os.path.isdir(target):
            remove(Path(target))
            os.mkdir(target)
        os.chmod(target, 0o755)
        wanted = {entry.name: entry for entry in os.scandir(source)}
        for name in os.listdir(target):
            if name not in wanted:
                remove(Path(target, name))
        for name, entry in wanted.items():
            path = f"{target}/{name}"
            if entry.is_dir(follow_symlinks=False):
                self._restore(entry.path, path)
            elif (stamp := _stamp(path)) is None or stamp != self._stamps.get(path):
                remove(Path(path))
                shutil.copy2(entry.path, path, follow_symlinks=False)
                self._stamps[path] = _stamp(path) or (0, 0, 0, 0)


def _stamp(path: str) -> _Stamp | None:
    try:
        found = os.lstat(path)
    except OSError:
        return None
    return found.st_ino, found.st_mode, found.st_size, found.st_mtime_ns


def _copy_file(source: str, target: str) -> None:
    # Dated long ago, so that any writing shows, however coarse the file system's clock.
    shutil.copyfile(source, target)
    os.chmod(target, os.stat(source).st_mode & 0o777 | 0o600)
    os.utime(target, (1e9, 1e9))


def _left_out(folder: str, names: list[str]) -> list[str]:
    def needless(path: Path) -> bool:
        if path.is_symlink() or path.name in (".git", "__MACOSX", "node_modules", ".venv", "venv"):
            return True
        return not path.is_dir() and (not path.is_file() or path.stat().st_size > _LARGEST)

    return [name for name in names if needless(Path(folder, name))]
