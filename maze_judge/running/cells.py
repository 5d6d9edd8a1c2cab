"""Sandboxes that last for a submission, because starting one for every run trebles the time.

A cell is one sandbox, with one folder, and holds one run at a time. So runs that are open at once
cannot reach each other. A cell is used again only if nothing of its last run is left.
"""

import contextlib
import marshal
import os
import socket
import struct
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from maze_judge.errors import JudgeError
from termdriver.hosts import RLIMITS, Host, Process
from termdriver.libc import Poller
from termdriver.processes import ProcessTree

from .folders import emptied, new_folder, remove
from .program import clean_env
from .sandbox import Sandbox

_KEEPER = Path(__file__).with_name("keeper.py")
_CREDENTIALS = struct.Struct("3i")  # a process, its user and its group
_ANCILLARY_SPACE = 256


class Cells:
    def __init__(self, sandbox: Sandbox, readable: Path) -> None:
        self._sandbox, self._readable = sandbox, readable
        self._all: set[_Cell] = set()
        self._free: list[_Cell] = []
        self._lock = threading.Lock()

    @contextlib.contextmanager
    def lend(self) -> Iterator[tuple[Path, Host]]:
        """An empty folder, and a host whose programs can write nowhere else."""
        with self._lock:
            cell = self._free.pop() if self._free else None
        cell = cell or _Cell(self._sandbox, self._readable)
        self._all.add(cell)
        try:
            yield cell.folder, cell
        finally:
            if cell.is_ready and emptied(cell.folder):
                self._free.append(cell)
            else:
                self._all.discard(cell)
                cell.close()

    def close(self) -> None:
        self._free.clear()
        for cell in self._all:
            cell.dismiss()  # so that they all wind up at once
        while self._all:
            self._all.pop().close()


class _Cell:
    """A Host, and the Process that it is running. keeper.py is the other side."""

    def __init__(self, sandbox: Sandbox, readable: Path) -> None:
        self.folder = new_folder()
        self._keeper, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self._keeper.setsockopt(socket.SOL_SOCKET, socket.SO_PASSCRED, 1)
        self._keeper.send(marshal.dumps(RLIMITS))
        self._terminal: list[int] = []
        self._status: int | None = None
        self.ending: int | None = self._keeper.fileno()
        self._has_spoken = Poller(self._keeper.fileno())
        python = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
        command = [*sandbox.cell(self.folder, readable), python, "-ISc", _KEEPER.read_text()]
        with theirs:
            self._bwrap = subprocess.Popen(
                command, cwd=self.folder, env=clean_env(self.folder),
                stdin=theirs.fileno(), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
            )  # fmt: skip
        try:
            self._receive()
        except BaseException:
            self.close()
            raise
        assert self._bwrap.stderr is not None
        self._bwrap.stderr.close()

    @property
    def is_ready(self) -> bool:
        return bool(self._terminal)

    def open_terminal(self) -> tuple[int, int]:
        (master, slave), self._terminal = self._terminal, []
        return master, slave

    def start(
        self, command: Sequence[str], folder: Path, env: Mapping[str, str], slave: int
    ) -> Process:
        variables = {os.fsencode(name): os.fsencode(value) for name, value in env.items()}
        # The keeper adopts every orphan, so its descendants are the whole of the program.
        self.tree = ProcessTree(None, lambda pid, parent, session: parent == self.pid)
        self._status = None
        try:
            self._keeper.send(marshal.dumps((list(map(os.fsencode, command)), variables)))
            if number := self._receive():
                raise OSError(number, os.strerror(number), command[0])
        except BaseException:
            self.tree.close()
            raise
        return self

    def status(self) -> int | None:
        if self._status is None and any(self._has_spoken.wait(0)):
            self._status = self._receive()
        return self._status

    def end(self) -> None:
        self.tree.close()
        if self._status is None:
            with contextlib.suppress(OSError, JudgeError):  # then its sandbox has died with it
                self._keeper.send(b"stop")
                self._receive()

    def dismiss(self) -> None:
        """The keeper ends when we hang up, even by dying, and the kernel then kills the rest."""
        self._keeper.close()
        while self._terminal:
            os.close(self._terminal.pop())

    def close(self) -> None:
        self.dismiss()
        with self._bwrap:  # which waits for it
            pass
        remove(self.folder)

    def _receive(self) -> int:
        try:
            number, extras, _, _ = self._keeper.recvmsg(
                16, _ANCILLARY_SPACE, socket.MSG_CMSG_CLOEXEC
            )
        except ConnectionResetError:
            number = b""
        if not number:
            errors = self._bwrap.stderr
            words = errors.read().decode(errors="replace") if errors and not errors.closed else ""
            raise JudgeError(f"the sandbox stopped working. {words}".strip())
        for _, kind, data in extras:
            if kind == socket.SCM_RIGHTS:
                self._terminal = [descriptor for (descriptor,) in struct.iter_unpack("i", data)]
            elif kind == socket.SCM_CREDENTIALS:
                self.pid: int = _CREDENTIALS.unpack(data)[0]
        return int(number)
