"""One program on a terminal, in bytes: send it input, and collect its whole reply."""

import fcntl
import os
import struct
import termios
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .hosts import Host, ThisProcess
from .line import Line
from .processes import Usage
from .watch import LINGER, MEGABYTE, Limits, State, Watch, is_falling_back

__all__ = ["MEGABYTE", "Limits", "State", "Terminal", "is_falling_back"]


class Terminal:
    def __init__(
        self,
        command: Sequence[str],
        folder: Path,
        env: Mapping[str, str],
        size: tuple[int, int] = (80, 24),
        echo: bool = True,
        host: Host | None = None,
    ) -> None:
        host = host or ThisProcess()
        self._master, self._slave = host.open_terminal()
        try:
            self.resize(*size)
            if not echo:
                modes = self.modes
                modes[3] &= ~termios.ECHO
                termios.tcsetattr(self._slave, termios.TCSANOW, modes)
            self._process = host.start(command, folder, env, self._slave)
        except BaseException:
            os.close(self._master)
            os.close(self._slave)
            raise
        self._line = Line(self._master, self._slave, self._process)
        self._watch = Watch(self._line)
        self._running = self._open = True
        self.pid = self._process.pid
        self.state = State.WAITING

    @property
    def status(self) -> int | None:
        """None until the program has ended by itself; negative for a signal."""
        return self._line.status

    @property
    def slept(self) -> float:
        """The seconds that it spent asleep during the latest reply."""
        return self._watch.slept

    @property
    def skipped(self) -> float:
        """How many of those seconds were hurried past."""
        return self._watch.skipped

    @property
    def modes(self) -> list[Any]:
        return termios.tcgetattr(self._slave)

    @property
    def reads_lines(self) -> bool:
        return self._line.reads_lines()

    @property
    def has_unread_input(self) -> bool:
        return self._line.has_unread_input()

    def resize(self, columns: int, rows: int) -> None:
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def usage(self) -> Usage:
        return self._process.tree.usage() if self._running else Usage(0.0, 0)

    def send(self, data: bytes) -> None:
        if not self._open:  # its descriptor may be someone else's by now
            raise ValueError("the terminal is closed")
        self._line.send(data)

    def settle(self, limits: Limits, hurry: bool = False) -> bytes:
        """Everything printed until the program waits, ends or runs away; see `state`.

        With `hurry`, a plain sleep ends at once where that is possible, and counts in full.
        """
        if not self._running:
            return b""
        self.state = self._watch.until_settled(limits, hurry)
        if self.state.runaway:
            self._end_processes()
        output = bytes(self._line.output)
        self._line.output.clear()
        return output

    def linger(self, limits: Limits) -> bytes:
        """Output that a waiting program was holding back behind a timer."""
        if not self._running or self.state is not State.WAITING:
            return b""
        if not self._watch.may_wake_itself():
            return b""
        self._line.wait(LINGER)
        return self.settle(limits)

    def close(self) -> None:
        if self._open:
            self._open = False
            try:
                self._end_processes()
            finally:
                os.close(self._master)
                os.close(self._slave)

    def _end_processes(self) -> None:
        if self._running:
            self._running = False
            self._process.end()
