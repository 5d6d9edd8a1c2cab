"""A program to talk to in text, as a person at its terminal would."""

import codecs
import os
import re
import shlex
import termios
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from .display import Emulator, plain_lines
from .terminal import Limits, State, Terminal

Word = str | os.PathLike[str]
_DEFAULT_LIMITS = Limits()
_ECHOED_AS_A_LETTER = re.compile(rb"[\x00-\x03\x05-\x08\x0b-\x1f]")
_IDLE_RETURN = re.compile(r"^(?:\x1b\[\?\d+[hl])*\r(?![\r\n])", re.MULTILINE)  # at a line's start
_LAST_WORDS = 500


class NotWaitingError(Exception):
    """Something was typed at a program that had ended, run away or been closed."""


class Dialogue:
    """What `spawn` returns. Leaving its `with` block ends the program and its descendants."""

    def __init__(self, terminal: Terminal, size: tuple[int, int], limits: Limits) -> None:
        self.terminal = terminal
        self.limits = limits
        self.output = ""  # all that it has printed, with no colours and no echo
        self._size = size
        self._decoder = codecs.getincrementaldecoder("utf-8")("backslashreplace")
        self._emulator: Emulator | None = None
        self._undrawn: list[str] = []
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def state(self) -> State:
        return self.terminal.state

    @property
    def waiting(self) -> bool:
        return self.state is State.WAITING and not self._closed

    @property
    def status(self) -> int | None:
        """None unless it has ended by itself; negative for a signal."""
        return self.terminal.status

    @property
    def screen(self) -> str:
        """What a person sees now, echo and all, without trailing spaces or empty last rows."""
        self._emulator = self._emulator or Emulator(*self._size)
        self._emulator.feed("".join(self._undrawn))
        self._undrawn.clear()
        return "\n".join(self._emulator.lines()).rstrip("\n")

    def type(self, text: str = "") -> str:
        """Type a line and Enter. Returns the reply, once it waits again, ends or runs away."""
        return self.press(text + "\r")

    def press(self, keys: str) -> str:
        """As `type`, with no Enter."""
        if not self.waiting:
            fate = "has been closed" if self.state is State.WAITING else self.state.value
            fate += "" if self.status is None else f" with status {self.status}"
            raise NotWaitingError(
                f"{keys!r} cannot be typed, because the program {fate}."
                f" It last printed:\n{self.output[-_LAST_WORDS:]}"
            )
        echo = self._echo_of(keys.encode())
        self.terminal.send(keys.encode())
        return self._take(self.terminal.settle(self.limits), echo)

    def end_input(self) -> str:
        """Press Ctrl-D."""
        return self.press("\x04")

    def listen(self) -> str:
        """What it prints until it next waits, as after a signal."""
        return self._take(self.terminal.settle(self.limits))

    def linger(self) -> str:
        """Give a waiting program 0.3 s more, if it could be holding output behind a timer."""
        return self._take(self.terminal.linger(self.limits))

    def close(self) -> None:
        self._closed = True
        self.terminal.close()

    def _echo_of(self, keys: bytes) -> bytes:
        echo = keys.replace(b"\r", b"\n")
        flags = self.terminal.modes[3]
        if flags & termios.ECHO:
            echo = _ECHOED_AS_A_LETTER.sub(lambda key: b"^%c" % (key[0][0] + 64), echo)
        elif flags & termios.ICANON or not echo.endswith(b"\n") or echo == b"\n":
            return b""  # otherwise a line editor may echo the line by itself
        return echo.replace(b"\x04", b"").replace(b"\n", b"\r\n")

    def _take(self, printed: bytes, echo: bytes = b"") -> str:
        text = self._decoder.decode(printed)
        self._undrawn.append(text)
        reply = _plain(text).removeprefix(_plain(echo.decode()))
        self.output += reply
        return reply


def _plain(text: str) -> str:
    return "\n".join(plain_lines(_IDLE_RETURN.sub("", text), tab="\t"))


def spawn(
    command: Sequence[Word] | Word,
    *,
    cwd: Word = ".",
    env: Mapping[str, str] | None = None,
    size: tuple[int, int] = (80, 24),
    limits: Limits = _DEFAULT_LIMITS,
) -> Dialogue:
    """Start a program on a terminal of its own, and return once it waits, ends or runs away."""
    if isinstance(command, str):
        command = shlex.split(command)
    words = [os.fspath(w) for w in ([command] if isinstance(command, os.PathLike) else command)]
    if not words:
        raise ValueError("the command is empty")
    if env is None:  # our own terminal's kind and size are not the program's
        env = {k: v for k, v in os.environ.items() if k not in ("TERM", "COLUMNS", "LINES")}
    # TERM=linux is the terminal that pyte emulates.
    dialogue = Dialogue(Terminal(words, Path(cwd), {"TERM": "linux", **env}, size), size, limits)
    try:
        dialogue.listen()
    except BaseException:
        dialogue.close()
        raise
    return dialogue
