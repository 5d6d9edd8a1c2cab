"""The terminal or pipe that a game talks through. Text is never read as markup."""

import io
import os
import sys
import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeVar

import rich.console
from rich.text import Text

from .files import encoding_of

Answer = TypeVar("Answer")
Line = str | Text
_ALERT = "bold red"
_LONGEST_LINE = 4096
_JOINERS = "\u200c\u200d"  # Persian and Indic spellings need them


class EndOfInputError(Exception):
    pass


class _Output(rich.console.Console):
    def on_broken_pipe(self) -> None:
        self.quiet = True
        raise BrokenPipeError


def plain(text: str) -> str:
    """The text with nothing in it that could act on a terminal."""
    return "".join(c if c.isprintable() or c in _JOINERS else "?" for c in text)


class Console:
    def __init__(self) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        self._out = _Output(markup=False, emoji=False, highlight=False, soft_wrap=True)
        self._in: io.TextIOWrapper | None = None
        self._redraws = self._out.is_terminal and not self._out.is_dumb_terminal
        self._screen: Sequence[Line] = ()
        self._notices: list[Line] = []

    @property
    def interactive(self) -> bool:
        """Whether a person is there to answer a question that no script expects."""
        return os.isatty(0) and os.isatty(1)

    def say(self, *lines: Line) -> None:
        self._out.print(Text("\n").join(Text.assemble(line) for line in lines))

    def show(self, lines: Sequence[Line], note: Line = "") -> None:
        """A whole screen. A complaint about the next answer takes the place of the note."""
        self._screen = lines
        if self._redraws:
            self._out.clear()
        self.say(*lines, *self._notices, note)
        self._notices = []

    def show_again(self) -> None:
        """The last screen, without the questions and answers below it."""
        if self._redraws and self._screen:
            self.show(self._screen)

    def show_until_enter(self, lines: Sequence[Line]) -> None:
        self.show(lines)
        if self.ask("Press Enter for the menu.", str, "cyan"):
            self._notices.append(Text("Only Enter was needed. Choose from the menu.", _ALERT))

    def notify(self, words: str) -> None:
        """Something to say with the next screen, which would otherwise wipe it out."""
        self._notices += map(plain, words.split("\n"))

    def ask(self, prompt: str, read: Callable[[str], Answer], style: str = "bold") -> Answer:
        """Ask until `read` takes the answer. Its ValueError says what was wrong."""
        while True:
            line = self._line(prompt, style)
            try:
                return read(line)
            except ValueError as error:
                complaint = Text("\n".join(map(plain, str(error).split("\n"))), _ALERT)
            if self._redraws and self._screen:
                self.show(self._screen, complaint)
            else:
                self.say(complaint)

    def _line(self, prompt: str, style: str) -> str:
        self._out.print(Text(prompt, style), end=" ")
        typed = ""
        try:
            typed = self._read()
        finally:
            if not typed or not (sys.stdin.isatty() and self._out.is_terminal):
                self.say("")  # no Enter was echoed
        if not typed:
            raise EndOfInputError
        return unicodedata.normalize("NFC", " ".join(typed.lstrip("\ufeff").split()))

    def _read(self) -> str:
        if sys.stdin is None:
            return ""
        if self._in is None:
            stream = open(0, "rb", closefd=False)  # noqa: SIM115 - it stays open
            if not (start := stream.peek()):  # on a terminal, this uses up a Ctrl-D
                return ""
            self._in = io.TextIOWrapper(stream, encoding_of(start), errors="replace")
        line = piece = self._in.readline(_LONGEST_LINE)
        while len(piece) == _LONGEST_LINE and not piece.endswith("\n"):
            line, piece = "\ufffd", self._in.readline(_LONGEST_LINE)
        return line
