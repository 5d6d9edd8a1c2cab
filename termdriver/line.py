"""The line between us and a program: the bytes that go each way, all of them through pexpect."""

import functools
import os
import select
import termios
from typing import Any

from pexpect.fdpexpect import fdspawn
from pexpect.spawnbase import SpawnBase

from .hosts import Process
from .libc import Poller

_CHUNK = 65536
_TORRENT = 1024  # after a read of so many bytes, more is likely
_CTRL_D = b"\x04"


@functools.cache
def _ctrl_d_works() -> bool:
    """Older gVisor swallows it, which would make every program seem to ignore it."""
    master, slave = os.openpty()
    try:
        os.write(master, _CTRL_D)
        return any(Poller(slave).wait(0))
    finally:
        os.close(master)
        os.close(slave)


class Line:
    def __init__(self, master: int, slave: int, process: Process) -> None:
        self.master, self.slave, self.process = master, slave, process
        self.output = bytearray()
        self.status: int | None = None
        self.must_end_the_read = False  # a Ctrl-D that the kernel would not deliver
        self._at_line_start = True
        os.set_blocking(master, False)
        os.set_blocking(slave, False)  # only our own opening of it
        self._child: Any = fdspawn(master, use_poll=True)  # its stubs say text; we read bytes
        self._unsent = b""
        self._news = Poller(master, -1 if process.ending is None else process.ending)
        self._input = select.poll()
        self._input.register(slave, select.POLLIN)

    def send(self, data: bytes) -> None:
        """What the terminal has no room for goes later: the program may be waiting to print."""
        if data == _CTRL_D and self._at_line_start and self.reads_lines() and not _ctrl_d_works():
            self.must_end_the_read = True
            return
        self._at_line_start = data[-1:] in b"\r\n\x04"
        self._unsent += data
        self._send_more()

    def _send_more(self) -> None:
        try:
            self._unsent = self._unsent[self._child.send(self._unsent) :]
        except BlockingIOError:
            return

    def has_unread_input(self) -> bool:
        return bool(self._input.poll(0) or self._unsent)

    def reads_lines(self) -> bool:
        return bool(termios.tcgetattr(self.slave)[3] & termios.ICANON)

    def wait(self, seconds: float) -> bool:
        """Until the program prints or ends; False if the time is up first."""
        return any(self._news.wait(seconds))

    def hear(self, seconds: float, most: int, to_the_end: bool = False) -> bool:
        """Wait for output or for the end, and take note of either; True if it printed."""
        if self._unsent:
            self._send_more()
        length = len(self.output)
        while len(self.output) <= most:
            printed, ended = self._news.wait(seconds)
            if self.status is None and (ended or self.process.ending is None):
                self.status = self.process.status()
            if not printed:
                break
            # fdspawn's own read would ask again whether there is anything to read.
            chunk = SpawnBase.read_nonblocking(self._child, _CHUNK)
            self.output += chunk
            if not to_the_end and len(chunk) < _TORRENT:
                break
            seconds = 0
        return len(self.output) > length
