"""The ways that programs have a move typed, and which of them a screen suggests."""

import itertools
import re
from dataclasses import dataclass

Move = tuple[str, ...]  # what is typed at each prompt, for one square
Notation = tuple[Move, ...]  # the nine squares, row by row

_LETTER = "k"  # no short form of quit, help, undo, restart, yes or no
_ROWS = r"\b(rows?|col\w*|coord\w*|fila|linha|ligne|zeile|riga|rij|x\W+y)\b|строк"
_FROM_0 = r"\b0\W+(\w+\W+)?2\b|\b0\W+1\W+(\w+\W+)?2\b(?!\W+3)|\b0[ ,]+0\b"
_LETTERED = r"(?i)\b[a-c][1-3]\b|\ba\W+(b\W+)?c\b"


@dataclass(frozen=True)
class Guess:
    notation: Notation
    cost: float  # how unlikely it is, with nothing on the screen to suggest it
    clues: tuple[str, ...] = ()  # patterns, each of which makes it likelier


def _singles(words: str | list[str]) -> Notation:
    return tuple((word,) for word in words)


def _pairs(rows: str | list[str], columns: str | list[str], between: str | None) -> Notation:
    pairs = itertools.product(rows, columns)
    return tuple(pair if between is None else (between.join(pair),) for pair in pairs)


def _guesses() -> list[Guess]:
    guesses = [
        Guess(_singles("123456789"), 1, (r"\b1\W+(\w+\W+)?9\b|\b8\W+9\b",)),
        Guess(_singles("012345678"), 2.5, (r"\b0\W+(\w+\W+)?8\b|\b0\W+1\W+2\W+3\b",) * 2),
    ]
    for between, cost, clue in (
        (None, 2.1, r"(?i)^(?!.*(\bcol.*\brow|\brow.*\bcol))[^\n]*(" + _ROWS + r")[^\n]*\Z"),
        (" ", 2, r"(?i)spa[cz]|espa|\b\d \d\b"),
        (",", 2.4, r"(?i)comm?a|\w, ?\w+\b(?!,)"),
        ("", 3.4, r"\b[0-3][0-3]\b"),
        (", ", 4.5, r"\d, \d"),
        ("-", 5, r"(?i)row-col"),
        (".", 5, r"\d\.\d"),
    ):
        rows, own = (
            f"(?i){_ROWS}",
            f"(?m){clue}" if between is not None else clue.replace("(?i)", "(?im)"),
        )
        guesses.append(Guess(_pairs("123", "123", between), cost, (rows, own)))
        guesses.append(Guess(_pairs("012", "012", between), cost + 0.6, (rows, own, _FROM_0)))
    for letters, extra in (("abc", 0.0), ("ABC", 0.1)):
        for between, cost in (("", 3.2), (None, 4), (" ", 4.4)):
            clues = (_LETTERED, _LETTERED)
            guesses.append(Guess(_pairs(letters, "123", between), cost + extra, clues))
            guesses.append(Guess(_pairs("123", letters, between), cost + extra + 0.5, clues))
        guesses.append(Guess(_pairs(letters, "012", ""), 5 + extra, (_LETTERED, _FROM_0)))
    for keys in ("abcdefghi", "ABCDEFGHI", "qweasdzxc"):
        guesses.append(Guess(_singles(keys), 4.5, (rf"\b{keys[0]}\W+({keys[1]}|{keys[8]})\b",) * 2))
    for rows_, columns, between, cost in (
        ("top mid low", "L M R", "-", 3.6),
        ("top mid low", "l m r", "-", 3.7),
        ("top mid bot", "L M R", "-", 4.8),
        ("t m b", "l m r", "", 4.8),
        ("T M B", "L M R", "", 4.9),
        *(
            ("top middle bottom", f"left {middle} right", between, 4.7)
            for middle in ("middle", "center")
            for between in (" ", "-", None)
        ),
    ):
        notation = _pairs(rows_.split(), columns.split(), between)
        guesses.append(Guess(notation, cost, (rf"\b{notation[0][0]}\b",) * 2))
    return guesses


_GUESSES = _guesses()


def suggested_by(screen: str) -> list[tuple[float, Notation]]:
    """Every notation, with a cost that is lower the more the screen suggests it."""
    costs = [
        (guess.cost - 0.9 * sum(bool(re.search(c, screen)) for c in guess.clues), guess.notation)
        for guess in _GUESSES
    ]
    return [*((0.5, listed) for listed in _listed(screen)), *costs]


def _listed(screen: str) -> list[Notation]:
    """Nine names for the squares, set out as a key or as a list."""
    found = []
    for pattern in (r"[^\s|│,/'\"\[\]()]+", r"[^\s|│,/'\"\[\]()]+(?: [^\s|│,/'\"\[\]()]+)?"):
        lines = [line.rpartition(":")[2] for line in screen.splitlines() if re.search(r"\w", line)]
        rows = [
            [word.rstrip(".") for word in re.findall(pattern, line) if word not in ("or", "and")]
            for line in lines
        ]
        keys = [
            [*a, *b, *c]
            for a, b, c in zip(rows, rows[1:], rows[2:], strict=False)
            if len(a) == len(b) == len(c)
        ]
        lists = [row for row, line in zip(rows, lines, strict=True) if line.count(",") >= 7]
        for names in (*keys, *lists):
            if len(names) == len(set(names)) == 9 and not any(map(str.isdigit, names)):
                found.append(_singles(names))
    return found


def slips(notation: Notation, near: Move) -> dict[str, list[Move]]:
    """Things to type that are no square, each differing in one place from the move given."""
    numbers = {int(digit) for move in notation for digit in re.findall(r"\d", "".join(move))}
    if not numbers:
        return {"a letter": [(_LETTER, *near[1:])]}
    wrong = {
        "a number too high": str(max(numbers) + 1),
        "a number too low": str(min(numbers) - 1),
        "a negative number": str(min(numbers) - 2),
        "a letter": _LETTER,
    }
    typed = "\n".join(near)
    places = [digit.start() for digit in re.finditer(r"\d", typed)]
    return {
        slip: [tuple(f"{typed[:at]}{text}{typed[at + 1 :]}".split("\n")) for at in places]
        for slip, text in wrong.items()
    }
