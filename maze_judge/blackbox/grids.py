"""Four ways to cut a printed line into fields, some of which may be a row of a small grid."""

import functools
import re
from collections.abc import Callable

from termdriver.display import cells

Fields = tuple[str, ...]
Cutter = Callable[[str], Fields]

_BARS = re.compile(r"[|│┃║¦┆┊╎\uff5c!:]")
_COMMAS = re.compile(r"[,;\])}]")
_TRIMMINGS = re.compile(r"""[\[\](){}<>'"]""")
_STARRED = re.compile(r"\*(\w)\*")
# Joiners, and the glyphs that termdriver gives to coloured spaces.
_PLAIN = str.maketrans("▓▒░▚▞▙▛▜▟", " " * 9, "\ufe0e\ufe0f\u20e3\u200d")
_ODD_BYTE = re.compile(r"\\x[0-9a-f]{2}")
_ITEM = r"[^,\[\]]{1,8}"
_ROW = rf"\s*\[?{_ITEM},{_ITEM},{_ITEM}\]?"
_NINE_IN_A_LIST = re.compile(rf"\[({_ROW}),({_ROW}),({_ROW})\]")


def tidied(lines: list[str]) -> list[str]:
    """The lines, with a whole board that is printed as one list set out as three rows."""
    rows: list[str] = []
    for line in lines:
        line = _ODD_BYTE.sub("?", line.translate(_PLAIN)).rstrip()
        if listed := _NINE_IN_A_LIST.search(line):
            rows += [line[: listed.start()], *listed.groups(), line[listed.end() :]]
        else:
            rows.append(line)
    return rows


def _bare(field: str) -> str:
    return " ".join(_TRIMMINGS.sub(" ", _STARRED.sub(r" \1 ", field)).split())


@functools.lru_cache(4096)
def at_bars(line: str) -> Fields:
    fields = _BARS.split(line.replace("_", " "))
    return tuple(map(_bare, fields)) if len(fields) >= 3 else ()


@functools.lru_cache(4096)
def at_commas(line: str) -> Fields:
    fields = _COMMAS.split(line)
    return tuple(map(_bare, fields)) if len(fields) >= 3 else ()


@functools.lru_cache(4096)
def at_spaces(line: str) -> Fields:
    return tuple(_bare(line).split())


@functools.lru_cache(4096)
def at_columns(line: str) -> Fields:
    """Padded, because free squares at the end of a row may be spaces."""
    return tuple(cell.strip() for cell in _TRIMMINGS.sub(" ", cells(line)).ljust(len(line) + 40))


CUTTERS: tuple[Cutter, ...] = (at_bars, at_commas, at_spaces, at_columns)
