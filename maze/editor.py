"""Reads lines from a terminal, on which an arrow key types the letter of its direction.

The terminal's own editing would show an arrow as ^[[B, so it is switched off.
"""

import os
import termios
from collections.abc import Iterator

from .commands import ARROWS

_ESCAPE, _CTRL_D, _CTRL_U = "\x1b", "\x04", "\x15"
_BACKSPACES = ("\x7f", "\b")
_LOCAL_MODES = 3


def edited_lines(prompt: str) -> Iterator[str]:
    """Each line, until Ctrl-D. Closing this gives the terminal its modes back."""
    usual, ours = termios.tcgetattr(0), termios.tcgetattr(0)
    ours[_LOCAL_MODES] &= ~(termios.ICANON | termios.ECHO)
    keys = _keys()
    try:
        while True:
            termios.tcsetattr(0, termios.TCSANOW, ours)  # each time, since Ctrl-Z undoes it
            line = _edit(prompt, keys)
            _show("\n")
            if line is None:
                return
            yield line
    finally:
        termios.tcsetattr(0, termios.TCSANOW, usual)


def _edit(prompt: str, keys: Iterator[str]) -> str | None:
    _show(prompt)
    line = ""
    for key in keys:
        if key == "\n":
            return line
        if key == _CTRL_D and not line:
            break
        if key in _BACKSPACES or key == _CTRL_U:
            kept = line[:-1] if key in _BACKSPACES else ""
            _show("\b \b" * (len(line) - len(kept)))
            line = kept
        elif (letter := ARROWS.get(key, key)).isprintable():
            _show(letter)
            line += letter
    return None


def _keys() -> Iterator[str]:
    """Each character, or whole escape sequence."""
    with open(0, errors="replace", newline="", closefd=False) as terminal:
        key = ""
        while character := terminal.read(1):
            key = character if character == "\n" else key + character
            if key != _ESCAPE and key.rstrip("0123456789;") not in ("\x1b[", "\x1bO"):
                yield key
                key = ""


def _show(text: str) -> None:
    os.write(1, text.encode())
