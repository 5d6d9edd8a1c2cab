"""The folder in which a program runs: made or emptied hundreds of times for each submission."""

import contextlib
import os
import stat
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from termdriver.hosts import Host, ThisProcess

_MODE = stat.S_IFDIR | stat.S_IRWXU


@contextlib.contextmanager
def unguarded() -> Iterator[tuple[Path, Host]]:
    """A place for a run that has no sandbox."""
    folder = new_folder()
    try:
        yield folder, ThisProcess()
    finally:
        remove(folder)


class Folders:
    """The same for one submission's runs. Emptying a folder costs far less than making one."""

    def __init__(self) -> None:
        self._free: list[Path] = []

    @contextlib.contextmanager
    def lend(self) -> Iterator[tuple[Path, Host]]:
        try:
            folder = self._free.pop()
        except IndexError:  # another thread may take the last one at any moment
            folder = new_folder()
        try:
            yield folder, ThisProcess()
        finally:
            (self._free.append if emptied(folder) else remove)(folder)

    def close(self) -> None:
        while self._free:
            remove(self._free.pop())


def new_folder() -> Path:
    return Path(tempfile.mkdtemp(prefix="maze-run-"))


def emptied(folder: Path) -> bool:
    """Empty it, and say whether it is now as good as new. Its program must be dead."""
    try:
        if os.lstat(folder).st_mode & ~stat.S_ISGID != _MODE:
            return False
        _empty(folder)
    except (OSError, RecursionError):
        return False
    with contextlib.suppress(OSError):  # not every file system has these
        return all(name.startswith("security.") for name in os.listxattr(folder))
    return True


def remove(folder: Path) -> None:
    emptied(folder)
    try:
        os.rmdir(folder)
    except OSError:  # these two cope with locked folders, and with any depth
        script = '[ -L "$0" ] || chmod -R u+rwx -- "$0"; rm -rf -- "$0"'
        subprocess.run(["/bin/sh", "-c", script, folder], stderr=subprocess.DEVNULL, check=False)


def _empty(folder: Path | str) -> None:
    for name in os.listdir(folder):
        path = f"{folder}/{name}"
        try:
            os.unlink(path)
        except IsADirectoryError:
            _empty(path)
            os.rmdir(path)
