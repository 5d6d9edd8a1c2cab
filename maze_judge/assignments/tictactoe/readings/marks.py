"""Guesses which symbols are the players' marks: X and O, or whatever grows in number."""

import itertools
import re
from collections import Counter

from maze_judge.blackbox.grids import tidied

_USUAL = frozenset("XOxo")
_WORD = re.compile(r"\b(?![XOxo]+\b|None)[^\W\d_]{2,}")
_SYMBOL = re.compile(r"""-1\b|[^\s\-_=+|,.:;'"\[\](){}<>─-╿]""")
_RULED = re.compile(r"[|│┃║].*[|│┃║]")


def drawn(line: str) -> str:
    """The line with its words blanked out, and nothing after the start of a sentence."""
    words = list(_WORD.finditer(line))
    if len(words) > 1 and not _RULED.search(line):
        return line[: words[0].start()]
    return _WORD.sub(lambda word: " " * len(word[0]), line)


def shows_marks(reply: list[str]) -> bool:
    """Whether three lines could be rows of a board, with something on them."""
    rows = [row for line in tidied(reply) if len(row := drawn(line).replace(" ", "")) >= 2]
    return len(rows) >= 3 and any(_SYMBOL.search(row) or "|" in row for row in rows)


def likely_marks(games: list[list[list[str]]], typed: list[str]) -> list[frozenset[str]]:
    """Each game is its replies. Any opening answer that was typed may have become a mark."""
    rises, seen = Counter[str](), set[str]()
    for replies in games:
        most = Counter[str]()
        for number, reply in enumerate(replies):
            symbols = Counter(_SYMBOL.findall("\n".join(map(drawn, tidied(reply)))))
            rises.update(list(symbols - most) if number else [])
            most |= symbols
        seen |= set(most)
    usual = frozenset(seen & _USUAL)
    # A letter that a computer picks at random may be new in each game.
    letters = frozenset(one for one in rises if one.isupper())
    rising = [one for one, times in rises.most_common(6) if times > 1 and one not in usual][:4]
    names = {form for word in typed if len(word) > 1 for form in (word, word.upper())}
    guesses = [
        usual,
        *(usual | {one} for one in rising if usual),
        *(frozenset(pair) for pair in itertools.combinations(rising, 2)),
        usual | names,
        usual | letters,
    ]
    return [guess for guess in dict.fromkeys(guesses) if guess]
