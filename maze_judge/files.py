"""Reading the teacher's files, and writing ours whole or not at all."""

import contextlib
import hashlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import CharsetMatch, from_bytes

from maze_judge.errors import JudgeError

# What editors and Excel write. Older code pages of other scripts cannot be told apart.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def best_reading(data: bytes) -> CharsetMatch | None:
    """Text that is valid UTF-8 is that, however much likelier another reading looks."""
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
    return min(found, key=lambda match: match.encoding == "cp1252", default=None)


def decoded(data: bytes) -> str | None:
    match = best_reading(data)
    return None if match is None else str(match)


def read_text(path: Path) -> str:
    try:
        text = decoded(path.read_bytes())
    except OSError as error:
        raise JudgeError(f"{path}: {error.strerror}") from None
    if text is None:
        raise JudgeError(
            f'{path}: this cannot be read as text; save it as UTF-8 (in Excel, "CSV UTF-8")'
        )
    return text


def digest_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def write_whole(path: Path, content: str | bytes, durable: bool = False) -> None:
    with writing_whole(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)
        if durable:
            file.flush()
            os.fsync(file.fileno())


@contextlib.contextmanager
def writing_whole(path: Path) -> Iterator[BinaryIO]:
    """The file takes its place only when the block ends well."""
    if path.exists() and not path.is_file():  # such as /dev/stdout, which must not be replaced
        with path.open("wb") as file:
            yield file
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
