"""Compares what a program says on different occasions, without knowing any of its words."""

import functools
import itertools
import re
from collections.abc import Collection, Iterable

from .matching import numbers_in

_NUMBER = re.compile(r"[-+]?\d+(?:[.,:]\d+)*")
_WORD = re.compile(r"[\u3040-\u9fff]+|[^\W\d_\u3040-\u9fff]+")
_REPEATS = re.compile(r"(.{1,3}?)\1+")
PICTURE_GLYPHS = frozenset("# .:|+-=_0123456789") | frozenset(map(chr, range(0x2500, 0x25A0)))
_QUOTED = 80


@functools.lru_cache(maxsize=4096)
def gist(line: str, keys: str = "") -> str:
    """The line without what varies between turns: numbers, echoes of those keys, and padding."""
    masked = _NUMBER.sub("0", line[:300])
    if keys:
        masked = re.sub(f"(?i)(?<![a-z])[{keys}]+(?![a-z])", "k", masked)
    return _REPEATS.sub(r"\1", " ".join(masked.split()) + " ").strip()


def sayings(
    lines: Iterable[str], glyphs: frozenset[str] = PICTURE_GLYPHS, keys: str = ""
) -> list[str]:
    """The gist of each line that is neither blank nor part of a picture."""
    return [gist(line, keys) for line in lines if not glyphs.issuperset(line)]


def words(line: str, names: Collection[str] = ()) -> str:
    """Only its words, in small letters, less single letters and those names."""
    found = _WORD.findall(line.lower())
    return " ".join(w for w in found if (w not in names and len(w) > 1) or not w.isascii())


def shape(line: str, names: Collection[str] = ()) -> str:
    """Its words, and where it has names and numbers: "X wins" is not the score "X wins: 0"."""
    if not words(line, names):  # a banner, or a row of emoji, stands for itself
        return re.sub(r"[\w\s]", "", line)
    pieces = re.findall(rf"\d+|{_WORD.pattern}", line.lower())
    kinds = ("#" if piece.isdigit() else words(piece, names) or "@" for piece in pieces)
    return " ".join(kind for kind, _ in itertools.groupby(kinds))


def prompt(lines: list[str], names: Collection[str] = ()) -> str:
    """The words of the last line that has any."""
    return next((found for line in reversed(lines) if (found := words(line, names))), "")


def tokens(lines: Iterable[str]) -> set[str]:
    """Whatever might stand for somebody: words, symbols, and pairs such as "player 1"."""
    text = "\n".join(lines)
    pairs = re.findall(r"([^\W\d_]+)[ #_]*(\d)\b", text.lower())
    # Chinese and Japanese put no space round a mark or a name.
    singles = re.findall(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+|[^\w\s]", text)
    return {*(word.lower() if len(word) > 1 else word for word in singles), *map(" ".join, pairs)}


def news(said: list[str], known: set[str]) -> set[str]:
    """What is said here and was not said before."""
    fresh = set(said) - known
    # A prompt that usually shares its line with a message is nothing new on its own.
    if said and said[-1] in fresh and any(old.endswith(" " + said[-1]) for old in known):
        fresh.discard(said[-1])
    return fresh


def last_words(lines: list[str], glyphs: frozenset[str] = PICTURE_GLYPHS) -> str:
    """The last line that is not part of a picture, to quote."""
    spoken = [line.strip() for line in lines if sayings([line], glyphs)]
    return spoken[-1][:_QUOTED] if spoken else ""


def quoted(lines: list[str]) -> str:
    text = " / ".join(dict.fromkeys(lines))
    return f'"{text[:120]}..."' if len(text) > 120 else f'"{text}"'


def answer_in(lines: list[str], typed: Collection[str], has_numbers: bool) -> str:
    """What a reply says, with _ for each echo of the input, and each number that may vary."""
    given = [number for text in typed for number in numbers_in(text)]

    def masked(found: re.Match[str]) -> str:
        numbers = numbers_in(found[0])
        return "_" if has_numbers or any(number in given for number in numbers) else found[0]

    said = []
    for line in lines:
        for text in (text for text in typed if re.search(r"[^\W\d_]{2}", text)):
            line = re.sub(rf"(?i)(?<!\w){re.escape(text)}(?!\w)", "_", line)
        said.append(" ".join(re.findall(r"[^\W_]+|_", _NUMBER.sub(masked, line).lower())))
    return " / ".join(dict.fromkeys(line for line in said if line.strip("_ ")))
