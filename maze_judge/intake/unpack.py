"""Makes the scratch copy of a submission, within limits."""

import errno
import hashlib
import lzma
import stat
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import IO

from .. import UnusableError
from .records import Submission, is_clutter

MOST_MEGABYTES = 100
MOST_FILES = 5000
_DEEPEST_ZIP = 3
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)
# What a damaged archive or its names can cause. Any other OSError is the machine's.
_ARCHIVE_ERRORS = {
    None,
    errno.EINVAL,
    errno.EEXIST,
    errno.EISDIR,
    errno.ENOTDIR,
    errno.ENAMETOOLONG,
}


class Scratch:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._bytes = self._files = 0
        self.digests: dict[str, bytes] | None = None  # of the bytes copied
        self.notes: list[str] = []

    def files(self) -> list[Path]:
        """Every file, the shallowest first."""
        paths = (path for path in self.folder.rglob("*") if not path.is_symlink())
        return sorted((p for p in paths if p.is_file()), key=lambda p: (len(p.parts), p))

    def fill(self, submission: Submission) -> None:
        self.copy(submission)
        self.unzip(())

    def copy(self, submission: Submission) -> None:
        self.folder.mkdir()
        for name, path in submission.files().items():
            with path.open("rb") as source:
                self._write(source, self.folder / name)
        self.digests = {
            str(path.relative_to(self.folder)): hashlib.sha256(path.read_bytes()).digest()
            for path in self.files()
        }

    def unzip(self, wanted: tuple[str, ...]) -> None:
        """Open zips, and zips within them, until a file with a wanted suffix turns up."""
        for _ in range(_DEEPEST_ZIP):
            files = self.files()
            if any(path.suffix.lower() in wanted for path in files):
                return
            for archive in (path for path in files if path.suffix.lower() == ".zip"):
                try:
                    self._extract(archive)
                except (*_DAMAGE, OSError) as error:
                    if isinstance(error, OSError) and error.errno not in _ARCHIVE_ERRORS:
                        raise
                    raise UnusableError(f"{archive.name} is corrupt or locked: {error}") from None

    def _extract(self, archive: Path) -> None:
        with zipfile.ZipFile(archive) as zipped:
            archive.unlink()  # a folder of the same name takes its place
            for member in zipped.infolist():
                name = PurePosixPath(member.filename.replace("\\", "/"))
                if name.is_absolute() or ".." in name.parts:
                    raise UnusableError(f"{archive.name} escapes its folder, with {name}")
                is_link = stat.S_ISLNK(member.external_attr >> 16)
                is_folder = member.filename.endswith(("/", "\\"))
                if not (is_link or is_folder or any(map(is_clutter, name.parts))):
                    with zipped.open(member) as source:
                        self._write(source, archive / name)

    def _write(self, source: IO[bytes], target: Path) -> None:
        self._files += 1
        if self._files > MOST_FILES:
            raise UnusableError(f"it unpacks past the limit of {MOST_FILES} files")
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("wb") as file:
            while piece := source.read(2**20):
                self._bytes += len(piece)
                if self._bytes > MOST_MEGABYTES * 2**20:
                    raise UnusableError(f"it unpacks past the limit of {MOST_MEGABYTES} MB")
                file.write(piece)
        target.chmod(0o755)  # zips lose the mode, and a Makefile may call a script
