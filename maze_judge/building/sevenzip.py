"""Opens 7z archives, without letting the library choose any path, link or mode."""

import os
import struct
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import IO, BinaryIO, cast

import py7zr
from py7zr.io import NullIO, Py7zIO, WriterFactory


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


def extract_7z(file: IO[bytes], place: Callable[[str, int], Path | None]) -> None:
    """ValueError if it is damaged or locked."""
    try:
        with py7zr.SevenZipFile(cast(BinaryIO, file)) as archive:
            if archive.needs_password():
                raise ValueError("it needs a password")
            targets = {}
            for member in archive.list():
                is_file = not (member.is_directory or member.is_symlink)
                if is_file and (target := place(member.filename, member.uncompressed)):
                    target.write_bytes(b"")
                    targets[member.filename] = target
            archive.extract(targets=list(targets), factory=_Writers(targets))
    except py7zr.PasswordRequired:
        raise ValueError("it needs a password") from None
    except (py7zr.exceptions.ArchiveError, struct.error, LookupError, TypeError) as error:
        raise ValueError(str(error) or "it is damaged") from None
