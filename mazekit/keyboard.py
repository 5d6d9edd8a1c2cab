"""Takes over the terminal, reads its keypresses, and always gives it back."""

import contextlib
import curses
import os
import re
import select
import signal
import sys
import termios
from collections.abc import Iterator

from maze.cli import BAD_ARGUMENTS
from maze.reader import RefusedError

# Arrows are decoded here, since curses knows only one of their two encodings and would read
# the other as an A or a D.
_KEY = re.compile(rb"\x1b(?:\[\[?[0-?]*|O)(.)|(\x1b(?:\[[0-?]*|O)?\Z)|(.)", re.DOTALL)
_ARROWS = {b"A": "w", b"D": "a", b"B": "s", b"C": "d"}
_END_OF_INPUT = b"\x04"
_ENDING_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


def require_terminal() -> None:
    if not (os.isatty(0) and os.isatty(1)):
        raise RefusedError(
            BAD_ARGUMENTS, "mazekit play needs a terminal; maze plays through a pipe"
        )
    with contextlib.suppress(curses.error):
        curses.setupterm()
        if curses.tigetstr("cup"):
            return
    kind = os.environ.get("TERM", "")
    raise RefusedError(
        BAD_ARGUMENTS, f"mazekit play cannot draw with TERM={kind!r}; try TERM=xterm"
    )


@contextlib.contextmanager
def full_screen() -> Iterator[curses.window]:
    for number in _ENDING_SIGNALS:
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    signal.signal(signal.SIGWINCH, lambda *_: None)  # so that it wakes Keyboard.wait
    for name in ("LINES", "COLUMNS"):  # they would pin the size through every resize
        os.environ.pop(name, None)
    try:
        window = curses.initscr()
        curses.noecho()
        curses.cbreak()
        curses.typeahead(-1)
        yield window
    finally:
        signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, *_ENDING_SIGNALS))
        with contextlib.suppress(curses.error, termios.error):  # the terminal may have gone
            curses.endwin()
            termios.tcflush(0, termios.TCIFLUSH)


class Keyboard:
    def __init__(self) -> None:
        self._signals, writer = os.pipe2(os.O_NONBLOCK)
        signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
        self._unfinished = b""

    def wait(self, seconds: float | None) -> list[str]:
        """The next keys, in lower case. A resize or the end of the time gives none."""
        ready = select.select([0, self._signals], [], [], seconds)[0]
        if self._signals in ready:
            os.read(self._signals, 256)
        columns, rows = os.get_terminal_size(1)
        if columns and rows and curses.is_term_resized(rows, columns):
            curses.resizeterm(rows, columns)
        if 0 not in ready:
            return []
        typed = os.read(0, 256).replace(_END_OF_INPUT, b"q") or b"q"
        found = _KEY.findall(self._unfinished + typed)
        self._unfinished = found[-1][1]
        return [_ARROWS.get(last, plain.decode("latin-1").lower()) for last, _, plain in found]
