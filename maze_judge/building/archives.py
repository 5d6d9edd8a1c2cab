"""Opens zip, tar and 7z archives. The caller decides where each file goes, if anywhere."""

import contextlib
import copy
import errno
import lzma
import os
import shutil
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import IO

import inflate64

from maze_judge.errors import JudgeError, UnusableError

from .submission import is_clutter

# Given a file's name and size, where to write it. No format yields more than the size it states.
Place = Callable[[PurePosixPath, int], Path | None]

_SUFFIXES = (".zip", ".7z", ".tar", ".tgz", ".tbz2", ".txz")
_COMPRESSED = (".gz", ".bz2", ".xz")
_UTF8_FLAG = 0x800
_DEFLATE64 = 9
_LONGEST_NAME = 255
_DAMAGE = (
    zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, EOFError, RuntimeError,
    ValueError, OSError,
)  # fmt: skip
# What a damaged archive or its names can cause. Any other OSError is the machine's.
_ARCHIVE_ERRORS = (
    None, errno.EINVAL, errno.EEXIST, errno.EISDIR, errno.ENOTDIR, errno.ENAMETOOLONG,
)  # fmt: skip


def is_archive(name: str) -> bool:
    lower = name.lower()
    # Upload sites and browsers make maze.tar-1.gz and "maze.tar (1).gz".
    return lower.endswith(_SUFFIXES) or (lower.endswith(_COMPRESSED) and ".tar" in lower)


def extract(file: IO[bytes], name: str, place: Place) -> list[str]:
    """What had to be put right in it. UnusableError if it cannot be opened."""

    def checked(member: str, size: int) -> Path | None:
        path = PurePosixPath(member.replace("\\", "/"))
        if path.is_absolute() or ".." in path.parts:
            raise UnusableError(f"{name} escapes its folder, with {path}")
        if not path.parts or any(map(is_clutter, path.parts)):
            return None
        if target := place(PurePosixPath(*map(_shortened, path.parts)), size):
            target.parent.mkdir(parents=True, exist_ok=True)
        return target

    # By content, because students rename one kind of archive to be allowed to upload it.
    start = file.read(6)
    file.seek(0)
    try:
        if start.startswith(b"Rar!"):
            raise NotImplementedError("it is a RAR archive; unpack it, or ask for a zip")
        if start.startswith(b"7z\xbc\xaf"):
            from .sevenzip import extract_7z  # its library is slow to load, and seldom needed

            left_out = [f"In {name}, {one} was left out." for one in extract_7z(file, checked)]
            return [f"{name} was unpacked as a 7z archive.", *left_out]
        if not start.startswith(b"PK\3\4") and tarfile.is_tarfile(file):
            _extract_tar(file, checked)
            return [f"{name} was unpacked as a tar archive."]
        if not start.startswith(b"PK") and not name.lower().endswith(".zip"):
            raise ValueError("it is no zip, tar or 7z archive")
        return [f"In {name}, {mend}." for mend in _extract_zip(file, checked)]
    except NotImplementedError as error:
        raise JudgeError(f"{name} is packed in a way that the judge cannot open: {error}") from None
    except _DAMAGE as error:
        if isinstance(error, OSError) and error.errno not in _ARCHIVE_ERRORS:
            raise
        cause = error.strerror if isinstance(error, OSError) and error.errno else error
        raise UnusableError(f"{name} is corrupt or locked: {cause}") from None


def _extract_zip(file: IO[bytes], place: Callable[[str, int], Path | None]) -> list[str]:
    mends = []
    with zipfile.ZipFile(file) as zipped:
        for member in zipped.infolist():
            name = member.filename
            if not member.flag_bits & _UTF8_FLAG:
                # The format says code page 437, but macOS and Linux write UTF-8 without the flag.
                with contextlib.suppress(UnicodeError):
                    name = name.encode("cp437").decode()
            if name == "/":
                mends.append("an entry named / was ignored")
            if name.endswith(("/", "\\")) or stat.S_ISLNK(member.external_attr >> 16):
                continue
            if member.flag_bits & 1:
                raise ValueError("it needs a password")
            if target := place(name, member.file_size):
                if name != member.filename:
                    mends.append("file names were read as UTF-8, though not marked so")
                _unzip(zipped, member, target)
    return list(dict.fromkeys(mends))


def _unzip(zipped: zipfile.ZipFile, member: zipfile.ZipInfo, target: Path) -> None:
    if member.compress_type != _DEFLATE64:
        with zipped.open(member) as source, target.open("wb") as file:
            shutil.copyfileobj(source, file)
        return
    # Windows packs large folders this way, and zipfile can only hand over the packed bytes.
    packed, inflater = copy.copy(member), inflate64.Inflater()
    packed.compress_type, packed.file_size = zipfile.ZIP_STORED, member.compress_size
    del packed.CRC
    with zipped.open(packed) as source, target.open("wb") as file:
        while (piece := source.read(4096)) and file.tell() <= member.file_size:
            file.write(inflater.inflate(piece))
    if zlib.crc32(target.read_bytes()) != member.CRC:
        raise ValueError(f"{member.filename} is damaged")


def _extract_tar(file: IO[bytes], place: Callable[[str, int], Path | None]) -> None:
    with tarfile.open(fileobj=file, encoding="utf-8", errors="replace") as tar:
        for member in tar:
            if member.isreg() and (target := place(member.name, member.size)):
                source = tar.extractfile(member)
                assert source is not None
                with target.open("wb") as written:
                    shutil.copyfileobj(source, written)


def _shortened(name: str) -> str:
    """Windows allows 255 characters in a name, and Linux only 255 bytes."""
    stem, suffix = os.path.splitext(name)
    if len(os.fsencode(name)) <= _LONGEST_NAME:
        return name
    mark = f"~{zlib.crc32(os.fsencode(name)):08x}{suffix[:10]}"
    return os.fsencode(stem)[: _LONGEST_NAME - len(mark.encode())].decode(errors="ignore") + mark
