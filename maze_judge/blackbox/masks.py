"""Finds a partly hidden word on a screen, such as "a _ _ l e", in any style.

A mask is returned as one small letter or "_" for each place. A gallows or a rule of dashes may look
like one, so every reading is offered, and `best_reading` takes the one that guesses build up.
"""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

BLANK = "_"
_SHORTEST, _LONGEST = 3, 22  # a longer one is the alphabet
_NEVER_BLANKS = set("|/\\,'\"[]():")
# What may stand between two places: spaces, a hyphen, or the punctuation of a printed list.
_GAPS = [re.compile(rf" {{1,{most}}}| *- *|['\"]?, ?['\"]?| ?\| ?|\] ?\[") for most in (3, 8)]


@dataclass(frozen=True)
class Reading:
    blank: str  # as the program draws one
    mask: str  # with all that was ever shown


def blanks_in(lines: Iterable[str]) -> set[str]:
    text = "".join(lines)
    symbols = set(re.findall(r"[^\w\s]|_", text)) - _NEVER_BLANKS
    boxes = {box for box in ("[ ]", "( )") if box in text}
    return boxes | symbols | {symbol * width for symbol in symbols & set("_-") for width in (2, 3)}


def masks(lines: Iterable[str], blank: str, guessed: Iterable[str]) -> list[str]:
    letters = frozenset("".join(guessed).lower())
    return [m for line in lines if blank in line for m in _masks(line[:300], blank, letters)]


@functools.lru_cache(4096)
def _masks(line: str, blank: str, guessed: frozenset[str]) -> list[str]:
    line = line.lower().replace(blank, "\0")
    if " " in blank:  # an empty box, so a letter is in a box too
        line = re.sub(r"[\[(]([^\W\d_])[\])]", r"\1", line)
    found = []
    for run in (run for gap in _GAPS for run in _runs(line, gap, guessed)):
        hidden = [n for n, piece in enumerate(run) if "\0" in piece]
        # Letters at either end may be the word's, or those of a sentence round it.
        for first in range(hidden[0] + 1) if hidden else ():
            for last in range(hidden[-1], len(run)):
                ends = "".join(run[first : hidden[0]] + run[hidden[-1] + 1 : last + 1])
                if guessed.issuperset(ends):
                    found.append("".join(run[first : last + 1]).replace("\0", BLANK))
    # A program may give some letters away. But "wrong!" and "well-done" are no masks.
    if BLANK not in blank:
        found = [mask for mask in found if guessed.issuperset(mask.replace(BLANK, ""))]
    return [mask for mask in dict.fromkeys(found) if _SHORTEST <= len(mask) <= _LONGEST]


def _runs(line: str, gap: re.Pattern[str], guessed: frozenset[str]) -> Iterator[list[str]]:
    run: list[str] = []
    end = 0
    for piece in re.finditer(r"(?:[^\W\d_]|\0)+", line):
        may_belong = "\0" in piece[0] or len(piece[0]) == 1 or guessed.issuperset(piece[0])
        if not may_belong or not gap.fullmatch(line[end : piece.start()]):
            yield run
            run = []
        if may_belong:
            run.append(piece[0])
        end = piece.end()
    yield run


def fits(mask: str, word: str) -> bool:
    pairs = zip(mask, word, strict=False)
    return len(mask) == len(word) and all(shown in (BLANK, letter) for shown, letter in pairs)


def spells(lines: Iterable[str], word: str) -> bool:
    """Whether the whole word is there, run together or spread out."""
    letters = r"[\W_]{0,4}".join(map(re.escape, word))
    return any(re.search(rf"(?i)(?<![^\W_]){letters}(?![^\W_])", line) for line in lines)


def best_reading(replies: Iterable[tuple[str, list[str]]]) -> Reading | None:
    """From replies about one word, each with the letters guessed so far, the latest last."""
    seen: dict[tuple[str, int], set[str]] = defaultdict(set)
    for guessed, lines in replies:
        for blank in blanks_in(lines):
            for mask in masks(lines, blank, guessed):
                if guessed[-1].lower() in mask:
                    seen[blank, len(mask)].add(mask)
    readings = []
    for (blank, _), shown in sorted(seen.items()):
        places = [set(place) - {BLANK} for place in zip(*shown, strict=True)]
        if all(len(place) <= 1 for place in places):
            readings.append(Reading(blank, "".join(min(p, default=BLANK) for p in places)))
    return max(readings, key=_merit, default=None)


def _merit(reading: Reading) -> tuple[int, bool, int, int]:
    mask = reading.mask
    return len(set(mask) - {BLANK}), BLANK not in mask, len(reading.blank), len(mask)
