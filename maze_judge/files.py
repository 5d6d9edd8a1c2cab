"""Reading the teacher's files, and writing ours whole or not at all."""

import codecs
import contextlib
import hashlib
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import from_bytes

from maze_judge.errors import JudgeError

# What Excel and Notepad write where they do not write Unicode.
_CODE_PAGES = [
    "gb18030",
    "big5",
    "cp932",
    "cp949",
    "cp1250",
    "cp1251",
    "cp1253",
    "cp1255",
    "cp1256",
]
_CLEAR_LEAD = 0.1  # in how well a reading's letters fit a language, from 0 to 1
# In Western text an accented letter stands alone or in a word with plain ones, and signs are few.
_WESTERN = re.compile(
    r"(?<=[A-Za-z])[ß-öø-ÿœšž]{1,2}|(?<![a-z])[À-ÖØ-ÞŒŠŽ]{1,2}(?=[A-Za-z])|(?<=[A-Z])[À-Þ]{1,2}"
    r"|[ß-öø-ÿœšž](?![^\0-\x7f])|(?<![^\0-\x7f])[ÀÉÈ] |[£€](?![A-Za-z])|(?<=[\d ])[°½¼¾]"
    r"|[\u2018\u2019“”\u2013—…«»¿¡§•\xa0]"
)


def read_text(path: Path) -> str:
    """The text, in whichever encoding an editor or a spreadsheet saved it. It never guesses."""
    try:
        data = path.read_bytes()
        is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return data.decode("utf-16" if is_wide else "utf-8-sig")
    except OSError as error:
        raise JudgeError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = len(data[: error.start + 1].splitlines())
    western = data.decode("cp1252", errors="replace")
    if _WESTERN.sub("", western).isascii():  # charset-normalizer misreads this when it is short
        return western
    # The plain ASCII round them would only drown the words that tell one language from another.
    words = b" ".join(word for word in re.split(rb"[\0-?]", data) if not word.isascii())
    readings = list(from_bytes(words, cp_isolation=_CODE_PAGES))
    if len(readings) == 1 or (
        readings
        and readings[0].coherence > _CLEAR_LEAD + max(other.coherence for other in readings[1:])
    ):
        return data.decode(readings[0].encoding)
    raise JudgeError(
        f"{path}:{line}: this is not UTF-8, and its encoding cannot be told for certain; "
        'save the file as UTF-8 (in Excel, "CSV UTF-8")'
    )


def digest_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def write_whole(path: Path, content: str | bytes) -> None:
    with writing_whole(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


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
