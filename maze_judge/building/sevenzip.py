"""Opens 7z archives, without letting the library choose any path, link or mode."""

import os
import struct
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import IO, BinaryIO, cast

import py7zr
from py7zr.io import NullIO, Py7zIO, WriterFactory

from .suffixes import SOURCES


class _Writer(NullIO):
    def __init__(self, target: Path) -> None:
        self._target = target

    def write(self, data: bytes | bytearray) -> int:
        with self._target.open("ab") as file:
            return file.write(data)


class _Writers(WriterFactory):
    def __init__(self, targets: dict[str, Path]) -> None:
        self._targets = {PurePosixPath(name): target for name, target in targets.items()}

    def create(self, filename: str) -> Py7zIO:
        return _Writer(self._targets.get(PurePosixPath(filename), Path(os.devnull)))


def extract_7z(file: IO[bytes], place: Callable[[str, int], Path | None]) -> list[str]:
    """The files that had to be left out. ValueError if it is damaged or locked."""
    try:
        with py7zr.SevenZipFile(cast(BinaryIO, file)) as archive:
            if archive.needs_password():
                raise ValueError("it needs a password")
            blocks: dict[int, dict[str, Path]] = {}
            for member in archive.files:
                is_file = not (member.is_directory or member.is_symlink)
                if is_file and (target := place(member.filename, member.uncompressed)):
                    target.write_bytes(b"")
                    blocks.setdefault(id(member.folder), {})[member.filename] = target
        left_out = [
            name for block in blocks.values() if not _extract(file, block) for name in block
        ]
    except py7zr.PasswordRequired:
        raise ValueError("it needs a password") from None
    except (py7zr.exceptions.ArchiveError, struct.error, LookupError, TypeError) as error:
        raise ValueError(str(error) or "it is damaged") from None
    is_all = len(left_out) == sum(map(len, blocks.values()))
    if left_out and (is_all or any(name.lower().endswith(SOURCES) for name in left_out)):
        raise NotImplementedError(f"{left_out[0]} needs a filter that py7zr lacks")
    return left_out


def _extract(file: IO[bytes], block: dict[str, Path]) -> bool:
    """7-Zip gives compiled programs a block of their own, with filters that py7zr lacks."""
    file.seek(0)
    try:
        with py7zr.SevenZipFile(cast(BinaryIO, file)) as archive:
            archive.extract(targets=list(block), factory=_Writers(block))
    except py7zr.UnsupportedCompressionMethodError:
        for target in block.values():
            target.unlink()
        return False
    return True
