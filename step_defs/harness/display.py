"""Turns what a program printed into the lines that a person would see."""

import codecs
import re

import pyte
from wcwidth import wcwidth

_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])")
_CLEAR = re.compile(r"(\x1b\[[0-3]?J|\x1bc|\f)")
_FRESH_LINE = re.compile(r"\x1b\[(?:[01]?;?[01]?[Hf]|[0-3]?J|[01]?G)|\x1bc|\r*\n|[\r\f]")
_FORWARD = re.compile(r"\x1b\[(\d{0,3})C")
_CONTROL = re.compile(r"[^\n]\x08|[\x00-\x09\x0b-\x1f\x7f-\x9f]")
# Any move to another row, but for "home", which only begins a new page.
_ADDRESSING = re.compile(r"\x1b\[(?:\d*[ABEFd]|(?![01]?;?[01]?[Hf])\d*;?\d*[Hf])")


def plain_lines(text: str) -> list[str]:
    """The lines of output that only ever moves forward, with no escapes or controls."""
    if "\x1b" in text:
        text = _FORWARD.sub(lambda match: " " * int(match[1] or 1), text)
    text = _ESCAPE.sub("", _FRESH_LINE.sub("\n", text))
    return _CONTROL.sub("", text.replace("\t", " ")).split("\n")


def cells(line: str) -> str:
    """The line with one character a screen cell: wide ones doubled, combining ones dropped."""
    return line if line.isascii() else "".join(c * max(wcwidth(c), 0) for c in line)


class Emulator:
    """A screen that follows cursor movements."""

    def __init__(self, columns: int, rows: int) -> None:
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.Stream(self.screen)

    def feed(self, text: str) -> None:
        self._stream.feed(text)

    def lines(self) -> list[str]:
        rows = (self.screen.buffer.get(number) for number in range(self.screen.lines))
        return [
            "".join(row[x].data for x in range(max(row) + 1)).rstrip() if row else ""
            for row in rows
        ]


class Display:
    """Reads each reply. The emulator is slow, so it starts only if the cursor is moved about."""

    def __init__(self, columns: int, rows: int) -> None:
        self._size = columns, rows
        self._decoder = codecs.getincrementaldecoder("utf-8")("backslashreplace")
        self._history: list[str] = []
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
            if not _ADDRESSING.search(text):
                self._history.append(text)
                return plain_lines(text)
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
        return "\n".join(emulator.lines()).rstrip("\n").split("\n")
