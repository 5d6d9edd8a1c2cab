"""Turns what a program printed into the lines that a person would see."""

import codecs
import functools
import operator
import re

import pyte
from wcwidth import wcwidth

from .screen import Screen

_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])")
_CLEAR = re.compile(r"(\x1b\[[0-3]?J|\x1bc|\f)")
_FRESH_LINE = re.compile(r"\x1b\[(?:[01]?;?[01]?[Hf]|[0-3]?J|[01]?G)|\x1bc|\r*\n|[\r\f]")
_FORWARD = re.compile(r"\x1b\[(\d{0,3})C")
_CONTROL = re.compile(r"[^\n]\x08|[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# Any move to another row, but for "home", which only begins a new page.
_ADDRESSING = re.compile(r"\x1b\[(?:\d*[ABEFd]|(?![01]?;?[01]?[Hf])\d*;?\d*[Hf])")
_STYLE = re.compile(r"\x1b\[([\d;:]*)m")
_MAY_PAINT = re.compile(r"\x1b\[(?:[\d;:]*;)?0*(?:7|4[0-8]|10[0-7])[;:m]")
_CODE = re.compile(r"([34]8;5;\d+|[34]8;2;\d+;\d+;\d+|[\d:]*);")
_PROSE = re.compile(r"[^\W\dSEX]{2}")  # two letters that are not marks on a map
_SHADES = "▓▒░▚▞▙▛▜▟"
_DATA, _PAINT = operator.attrgetter("data"), operator.attrgetter("bg", "reverse")


def plain_lines(text: str, tab: str = " ") -> list[str]:
    """The lines of output that only ever moves forward, with no escapes or controls."""
    if (simple := text.replace("\r\n", "")).isascii() and simple.isprintable():
        return text.split("\r\n")  # most replies, at a tenth of the cost
    if "\x1b" in text:
        text = _FORWARD.sub(lambda match: " " * int(match[1] or 1), text)
    text = _ESCAPE.sub("", _FRESH_LINE.sub("\n", text))
    return _CONTROL.sub("", text.replace("\t", tab)).split("\n")


class _Shades(dict[str, str]):
    """A glyph for each colour. One program's colours have no effect on the next one's."""

    def __missing__(self, colour: str) -> str:
        return self.setdefault(colour, _SHADES[len(self) % len(_SHADES)])


@functools.lru_cache(1024)
def _restyled(background: str, reverse: bool, codes: str) -> tuple[str, bool]:
    for code in _CODE.findall(codes + ";"):
        first = int(re.split("[;:]", code)[0][:4] or 0)
        reverse = first == 7 or (reverse and first not in (0, 27))
        if first in (0, 49) or 40 <= first <= 48 or 100 <= first <= 107:
            background = "" if first in (0, 49) else code
    return background, reverse


def _with_painted_spaces(text: str, shades: _Shades) -> str:
    """Some maps are drawn in background colours alone. Give each colour a glyph."""
    if not _MAY_PAINT.search(text):
        return _STYLE.sub("", text)
    background, reverse = "", False
    lines = []
    for line in text.split("\n"):
        pieces = _STYLE.split(line)  # text and codes in turn
        is_prose = _PROSE.search(_ESCAPE.sub("", line))
        for number, piece in enumerate(pieces):
            if number % 2 == 0:
                if (background or reverse) and not is_prose:
                    pieces[number] = piece.replace(
                        " ", shades[background + ("R" if reverse else "")]
                    )
                continue
            pieces[number] = ""
            background, reverse = _restyled(background, reverse, piece)
        lines.append("".join(pieces))
    return "\n".join(lines)


def cells(line: str) -> str:
    """The line with one character a screen cell: wide ones doubled, combining ones dropped."""
    return line if line.isascii() else "".join(c * max(wcwidth(c), 0) for c in line)


class Emulator:
    """A screen that follows cursor movements."""

    def __init__(self, columns: int, rows: int) -> None:
        self.screen = Screen(columns, rows)
        self._stream = pyte.Stream(self.screen)
        self._plain: list[str] = []
        self._painted: list[str] = []
        self._shades = _Shades()

    def feed(self, text: str) -> None:
        self._stream.feed(text)

    def lines(self, painted: bool = False) -> list[str]:
        """Painted lines have a glyph for each coloured space, unless they are prose."""
        screen = self.screen
        if len(self._plain) != screen.lines:  # it is new, or has been resized
            self._plain, self._painted = [""] * screen.lines, [""] * screen.lines
            screen.dirty = set(screen.buffer)
        # Reading a large screen is slow, so only the rows that changed are read again.
        for y in screen.dirty:
            if y < screen.lines:
                self._plain[y], self._painted[y] = self._read(y)
        screen.dirty.clear()
        return list(self._painted if painted else self._plain)

    def _read(self, y: int) -> tuple[str, str]:
        if not (stored := self.screen.buffer.get(y)):
            return "", ""
        row = list(map(stored.__getitem__, range(max(stored) + 1)))
        text = "".join(map(_DATA, row)).rstrip()
        if _PROSE.search(text) or set(map(_PAINT, row)) == {("default", False)}:
            return text, text
        return text, "".join(map(self._glyph, row)).rstrip()

    def _glyph(self, cell: pyte.screens.Char) -> str:
        colour = cell.fg + "R" if cell.reverse else cell.bg
        return self._shades[colour] if cell.data == " " and colour != "default" else cell.data


class Display:
    """Reads each reply. The emulator is slow, so it starts only if the cursor is moved about."""

    def __init__(self, columns: int, rows: int) -> None:
        self._size = columns, rows
        self._decoder = codecs.getincrementaldecoder("utf-8")("backslashreplace")
        self._history: list[str] = []
        self._shades = _Shades()
        self._emulator: Emulator | None = None

    @property
    def redrawn(self) -> bool:
        """True when replies are whole screens, on which old text may remain."""
        return self._emulator is not None

    def echo(self, text: str) -> None:
        if self._emulator:
            self._emulator.feed(text)
        else:
            self._history.append(text)

    def read(self, output: bytes) -> list[str]:
        text = self._decoder.decode(output)
        if self._emulator is None:
            if "\x1b" not in text or not _ADDRESSING.search(text):
                self._history.append(text)
                return plain_lines(
                    _with_painted_spaces(text, self._shades) if "\x1b" in text else text
                )
            self._emulator = Emulator(*self._size)
            self._emulator.feed("".join(self._history))
        # What was drawn and then cleared within one reply was still said.
        lines: list[str] = []
        drawn = False
        for piece in _CLEAR.split(text):
            if drawn and _CLEAR.fullmatch(piece):
                lines += self._visible(self._emulator)
            self._emulator.feed(piece)
            drawn = bool(_ESCAPE.sub("", piece).strip())
        return lines + self._visible(self._emulator)

    @staticmethod
    def _visible(emulator: Emulator) -> list[str]:
        """Blank rows above the cursor count, for they may be part of a picture."""
        rows = "\n".join(emulator.lines(painted=True)).rstrip("\n").split("\n")
        return rows + [""] * (emulator.screen.cursor.y - len(rows))
