"""Compares lines of text without knowing what they mean."""

import itertools
import re
from collections.abc import Iterable

from ..questions import NAMES

_WORD = re.compile(r"[\u3040-\u9fff]+|[^\W\d_\u3040-\u9fff]+")
_CRASH_REPORT = re.compile(r"Traceback \(most recent|Exception in thread|terminate called")
_MISSING = re.compile(
    r"ModuleNotFoundError: No module named '([\w.]+)'|Cannot find (?:module|package) '([^']+)'"
)
_PLAYERS = {name.lower() for name in NAMES} | {"x", "o"}


def words(line: str) -> str:
    """The line without its numbers, marks and names, which change from move to move."""
    return " ".join(
        w
        for w in _WORD.findall(line.lower())
        if (w not in _PLAYERS and len(w) > 1) or not w.isascii()
    )


def shape(line: str) -> str:
    """Its words, and where it has players and numbers: "X wins" is not the score "X wins: 0"."""
    if not words(line):  # a banner, or a row of emoji, stands for itself
        return re.sub(r"[\w\s]", "", line)
    pieces = re.findall(rf"\d+|{_WORD.pattern}", line.lower())
    kinds = ("#" if piece.isdigit() else words(piece) or "@" for piece in pieces)
    return " ".join(kind for kind, _ in itertools.groupby(kinds))


def prompt(lines: list[str]) -> str:
    return next((found for line in reversed(lines) if (found := words(line))), "")


def tokens(lines: Iterable[str]) -> set[str]:
    """Whatever might stand for a player: words, symbols, and pairs such as "player 1"."""
    text = "\n".join(lines)
    pairs = re.findall(r"([^\W\d_]+)[ #_]*(\d)\b", text.lower())
    # Chinese and Japanese put no space round a mark or a name.
    singles = re.findall(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+|[^\w\s]", text)
    return {*(word.lower() if len(word) > 1 else word for word in singles), *map(" ".join, pairs)}


def before_any_crash(lines: list[str]) -> list[str]:
    for number, line in enumerate(lines):
        if report := _CRASH_REPORT.search(line):
            return [*lines[:number], line[: report.start()]]
    return lines


def missing_import(lines: list[str]) -> str:
    found = _MISSING.search("\n".join(lines))
    return (found[1] or found[2]) if found else ""


def quoted(lines: list[str]) -> str:
    text = " / ".join(dict.fromkeys(lines))
    return f'"{text[:120]}{"..." * (len(text) > 120)}"'
