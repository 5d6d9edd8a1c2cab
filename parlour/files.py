"""Reads files as editors save them, and writes ours whole or not at all."""

import codecs
import contextlib
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from . import InvalidFileError, StorageError

_MEGABYTE = 2**20
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


@contextlib.contextmanager
def storage(path: Path, action: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"cannot {action} {path}: {error.strerror}") from None


def read_small(path: Path) -> bytes:
    with storage(path, "read"), path.open("rb") as file:
        data = file.read(_MEGABYTE + 1)
    if len(data) > _MEGABYTE:
        raise InvalidFileError(f"{path}: the file is over 1 MB")
    return data


def encoding_of(start: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows as a zero beside an ASCII character.
    zeros = [byte == 0 for byte in start[:2]]
    return {0: "utf-16-be", 1: "utf-16-le"}[zeros.index(True)] if sum(zeros) == 1 else "utf-8"


def decode(data: bytes) -> str:
    """The text with plain line ends. ValueError if it is not text."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding, "strict" if encoding == "utf-8" else "replace")
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    if "\0" in text:
        raise ValueError("this is a binary file, not text")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_whole(path: Path, data: bytes, replace: bool) -> None:
    """Without `replace`, a file that is already there is a StorageError."""
    draft = path.with_name(f"{_draft_stem(path)}.{os.getpid()}.part")
    with storage(path, "write"):
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if replace and path.exists():
                path.open("r+b").close()  # a rename would ignore the file's being read-only
                shutil.copymode(path, draft)
            elif not replace:
                _claim(path, draft)
            draft.replace(path)
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()


def remove_drafts(path: Path) -> None:
    """Those that killed writers left. The caller must be the file's only writer now."""
    draft = re.compile(re.escape(_draft_stem(path)) + r"\.\d+\.part")
    with contextlib.suppress(OSError):  # litter is no reason not to play
        for name in filter(draft.fullmatch, os.listdir(path.parent)):
            os.unlink(path.parent / name)


def _draft_stem(path: Path) -> str:
    return f".{path.name[:200]}"


def _claim(path: Path, draft: Path) -> None:
    try:
        os.link(draft, path)
    except OSError:  # it exists, or this file system has no hard links
        path.touch(exist_ok=False)
