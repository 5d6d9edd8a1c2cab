"""Shows two blocks of text side by side, with the first difference marked."""

import itertools

from wcwidth import wcswidth

_AROUND, _WIDEST = 6, 30


def side_by_side(expected: list[str], got: list[str]) -> str:
    pairs = list(itertools.zip_longest(expected, got))
    first = next((n for n, pair in enumerate(pairs) if pair[0] != pair[1]), 0)
    characters = itertools.zip_longest(*(text or "" for text in pairs[first]))
    column = next((n for n, pair in enumerate(characters) if pair[0] != pair[1]), 0)
    left = max(0, column - _WIDEST + 8)
    shown = range(max(0, first - _AROUND), min(len(pairs), first + _AROUND + 1))
    rows = [("", "expected", "got")]
    for number in shown:
        wanted, found = (_visible(line, left) for line in pairs[number])
        rows.append((f"{'>' if number == first else ''}{number + 1}", wanted, found))
        if number == first:
            caret = " " * (column - left + bool(left)) + "^"
            rows.append(("", caret, caret))
    width = max(wcswidth(row[1]) for row in rows)
    lines = (
        f"{mark:>4} {wanted}{' ' * (width - wcswidth(wanted))} | {found}"
        for mark, wanted, found in rows
    )
    return "\n".join(
        [f"line {first + 1} differs (each \u00b7 is a space):", *map(str.rstrip, lines)]
    )


def _visible(line: str | None, left: int) -> str:
    if line is None:
        return "(no line)"
    part = line[left : left + _WIDEST].replace(" ", "\u00b7").replace("\t", "\u2192")
    return ("\u2026" if left else "") + part + ("\u2026" if line[left + _WIDEST :] else "")
