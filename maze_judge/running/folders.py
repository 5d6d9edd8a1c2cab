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


def new_folder() -> Path:
    return Path(tempfile.mkdtemp(prefix="maze-run-")).resolve()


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


def remove(path: Path) -> None:
    """Whatever a program left there, following no link and minding no permission."""
    if path.is_symlink() or not path.is_dir():
        path.unlink(missing_ok=True)
        return
    try:
        _empty(path)
        os.rmdir(path)
    except (OSError, RecursionError):  # these two cope with locked folders, and with any depth
        script = '[ -L "$0" ] || chmod -R u+rwx -- "$0"; rm -rf -- "$0"'
        subprocess.run(["/bin/sh", "-c", script, path], stderr=subprocess.DEVNULL, check=False)


def _empty(folder: Path | str) -> None:
    for name in os.listdir(folder):
        path = f"{folder}/{name}"
        try:
            os.unlink(path)
        except IsADirectoryError:
            _empty(path)
            os.rmdir(path)
