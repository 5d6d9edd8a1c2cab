"""Reading the teacher's files, and writing ours whole or not at all."""

import codecs
import os
from pathlib import Path

from . import JudgeError


def read_text(path: Path) -> str:
    """The text, in whichever encoding an editor or a spreadsheet saved it."""
    try:
        data = path.read_bytes()
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return data.decode("utf-16")
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError:
            return data.decode("cp1252")
    except OSError as error:
        raise JudgeError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise JudgeError(f"{path}: this is not a text file") from None


def write_whole(path: Path, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    if path.exists() and not path.is_file():  # such as /dev/stdout, which must not be replaced
        path.write_bytes(data)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
