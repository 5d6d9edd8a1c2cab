"""Compares what a program says on different occasions, without knowing any of its words."""

import functools
import re
from collections.abc import Iterable

_NUMBER = re.compile(r"[-+]?\d+(?:[.,:]\d+)*")
_KEYS = re.compile(r"(?<![a-z])[wasd]+(?![a-z])", re.IGNORECASE)
_REPEATS = re.compile(r"(.{1,3}?)\1+")
MAP_GLYPHS = frozenset("#SEX .:|+-=_0123456789") | frozenset(map(chr, range(0x2500, 0x25A0)))


@functools.lru_cache(maxsize=4096)
def gist(line: str) -> str:
    """The line without what varies between moves: numbers, echoed keys, padding and bars."""
    masked = _KEYS.sub("k", _NUMBER.sub("0", line[:300]))
    return _REPEATS.sub(r"\1", " ".join(masked.split()) + " ").strip()


def sayings(lines: Iterable[str], map_glyphs: frozenset[str] = MAP_GLYPHS) -> list[str]:
    """The gist of each line that is neither blank nor part of a map."""
    return [gist(line) for line in lines if not map_glyphs.issuperset(line)]


def news(said: list[str], known: set[str]) -> set[str]:
    """What is said here and was not said before."""
    fresh = set(said) - known
    # A prompt that usually shares its line with a message is nothing new on its own.
    if said and said[-1] in fresh and any(old.endswith(" " + said[-1]) for old in known):
        fresh.discard(said[-1])
    return fresh
