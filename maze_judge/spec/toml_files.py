"""Reads a teacher's TOML file, and says where in it a mistake lies."""

import math
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from maze_judge.errors import JudgeError, no_such
from maze_judge.files import read_text

FORMAT = 1
Table = dict[str, Any]


def read_table(path: Path) -> Table:
    with mistakes_in(path):
        table = _parsed(re.sub(r"\r\n?", "\n", read_text(path)))
        if not table:
            raise ValueError("the file is empty")
        if table.get("format") == str(FORMAT):
            raise ValueError(f"format is a number, so drop its quotes: format = {FORMAT}")
        if table.get("format", FORMAT) != FORMAT:
            raise ValueError(f"format {table['format']!r} is not one that this release can read")
        return table


def _parsed(text: str) -> Table:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        # Text that is pasted from a document holds characters that only look right.
        if place := re.search(r"line (\d+), column (\d+)", str(error)):
            found = text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :][:1]
            if not found.isascii():
                name = unicodedata.name(found, "strange character").lower()
                raise ValueError(f"{error}: a {name} is there; type the line again") from None
        raise


@contextmanager
def mistakes_in(path: Path, remark: str = "") -> Iterator[None]:
    """Turn a ValueError into an error that names the file, and the line that it speaks of."""
    try:
        yield
    except ValueError as error:
        line = _line_meant(str(error), read_text(path))
        raise JudgeError(f"{path}:{line}: {error}{remark}") from None


def _line_meant(message: str, text: str) -> int:
    lines = [line.partition("#")[0] for line in text.splitlines()]
    if stated := re.search(r"\(at (?:line (\d+)|end of document)", message):
        return int(stated[1] or len(lines))
    # tomllib keeps no places, so look for the name that the message quotes or begins with.
    names = [
        *re.findall(r"called '([^']+)'", message),
        message.split()[0].strip("'").split(".")[-1],
    ]
    patterns = (re.compile(rf"(?<![\w/-]){re.escape(name)}(?![\w/-])") for name in names)
    return next((n for p in patterns for n, line in enumerate(lines, 1) if p.search(line)), 1)


def check_keys(kind: str, table: Table, allowed: Iterable[str]) -> None:
    for key in table:
        if key not in allowed:
            raise ValueError(no_such(kind, key, allowed))


def words(table: Table, key: str) -> list[str]:
    found = table.get(key, [])
    if not isinstance(found, list) or not all(isinstance(word, str) for word in found):
        raise ValueError(f"{key} must be a list of strings")
    return found


def subtable(table: Table, key: str) -> Table:
    found = table.get(key, {})
    if not isinstance(found, dict):
        raise ValueError(f"{key} must be a table, such as [{key}]")
    return found


def number(name: str, value: Any) -> Any:
    if type(value) not in (int, float) or not 0 <= value < math.inf:
        raise ValueError(f"{name} must be a number, 0 or more, not {value!r}")
    return value


def numbers(table: Table, key: str, allowed: Iterable[str]) -> Table:
    check_keys(f"entry in {key}", subtable(table, key), allowed)
    return {name: number(f"{key}.{name}", value) for name, value in subtable(table, key).items()}
