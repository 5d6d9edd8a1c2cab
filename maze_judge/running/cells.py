"""Starts programs inside the sandbox.

A cell is one confined keeper, with one folder and one terminal, and holds one run at a time. So
runs that are open at once cannot reach each other. A new keeper costs as much as several runs, so
a submission's runs take turns in it.
"""

import contextlib
import marshal
import os
import secrets
import shutil
import socket
import termios
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from maze_judge.errors import JudgeError
from termdriver.hosts import RLIMITS, Host, Process, ThisProcess
from termdriver.libc import Poller
from termdriver.processes import ProcessTree

from .folders import emptied, new_folder, remove
from .sandbox import REMEDY, Sandbox
from .supervisor import supervise
from .system_calls import numbers, seccomp_filter

_OUR_PATH = os.environ.get("PATH", os.defpath)


class Places:
    """Lends each run an empty folder, and the host that starts it there."""

    def __init__(self, sandbox: Sandbox | None, readable: Iterable[Path] = ()) -> None:
        self._sandbox, self.readable = sandbox, list(readable)
        self._free: list[tuple[Path, Host]] = []
        self._hosts: dict[Path, contextlib.ExitStack] = {}

    @contextlib.contextmanager
    def lend(self) -> Iterator[tuple[Path, Host]]:
        try:
            folder, host = self._free.pop()
        except IndexError:  # another thread may take the last one at any moment
            folder, host = self._new()
        try:
            yield folder, host
        finally:
            # Emptying a folder costs far less than making one.
            if folder in self._hosts and getattr(host, "is_alive", True) and emptied(folder):
                self._free.append((folder, host))
            elif folder in self._hosts:
                self._hosts.pop(folder).close()

    def close(self) -> None:
        self._free.clear()
        while self._hosts:
            self._hosts.popitem()[1].close()

    def _new(self) -> tuple[Path, Host]:
        folder = new_folder()
        cleanup = self._hosts[folder] = contextlib.ExitStack()
        cleanup.callback(remove, folder)
        return folder, cleanup.enter_context(host_for(self._sandbox, folder, self.readable))


@contextlib.contextmanager
def host_for(
    sandbox: Sandbox | None, folder: Path, readable: Iterable[Path] = ()
) -> Iterator[Host]:
    """A host whose programs can write only in that folder, if there is a sandbox."""
    if sandbox is None:
        yield ThisProcess()
        return
    with contextlib.ExitStack() as cleanup:
        yield _Cell(sandbox, folder.resolve(), readable, cleanup)


class _Cell:
    """A Host, and the Process that it is running. keeper.py is the other side."""

    def __init__(
        self,
        sandbox: Sandbox,
        folder: Path,
        readable: Iterable[Path],
        cleanup: contextlib.ExitStack,
    ) -> None:
        self._sandbox, self.is_alive = sandbox, True
        self._terminal = os.openpty()
        for end in self._terminal:
            cleanup.callback(os.close, end)
        self._modes, self._tty = termios.tcgetattr(self._terminal[1]), os.ttyname(self._terminal[1])
        self._line, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self.ending: int | None = self._line.fileno()
        self._has_spoken = Poller(self._line.fileno())
        ruleset, password = sandbox.rules(folder, readable, self._tty), _password()
        server = sandbox.fork_server()
        with theirs, open(ruleset, "rb", buffering=0):
            self._line.send(marshal.dumps((RLIMITS, seccomp_filter(password), numbers(), password)))
            server.fork_keeper(theirs.fileno(), ruleset)
        self._supervisor: threading.Thread | None = None
        cleanup.callback(self._close)
        listeners: list[int] = []
        with contextlib.suppress(ConnectionResetError):
            pid, listeners, _, _ = socket.recv_fds(self._line, 16, 1, socket.MSG_CMSG_CLOEXEC)
        if not listeners:
            raise JudgeError(f"the sandbox cannot start: {server.last_words}\n{REMEDY}")
        self._keeper = int(pid)
        os.set_inheritable(listeners[0], False)
        self._supervisor = threading.Thread(
            target=supervise, args=(listeners[0], self._keeper, folder), daemon=True
        )
        self._supervisor.start()

    def open_terminal(self) -> tuple[int, int]:
        """The same one each time, as good as new, since Landlock allows that one alone."""
        master, slave = self._terminal
        termios.tcflow(slave, termios.TCOON)
        termios.tcsetattr(slave, termios.TCSANOW, self._modes)
        for end in self._terminal:
            termios.tcflush(end, termios.TCIOFLUSH)
        return os.dup(master), os.dup(slave)

    def start(
        self, command: Sequence[str], folder: Path, env: Mapping[str, str], slave: int
    ) -> Process:
        path = env.get("PATH", "").replace(_OUR_PATH, self._sandbox.search_path)
        program = command[0] if "/" in command[0] else shutil.which(command[0], path=path)
        variables = [os.fsencode(f"{name}={text}") for name, text in {**env, "PATH": path}.items()]
        words = list(map(os.fsencode, [program or command[0], *command[1:]]))
        self._status: int | None = None
        self._line.send(marshal.dumps((words, os.fsencode(folder), variables, self._tty.encode())))
        self.pid = self._receive()
        if self.pid < 0:
            raise OSError(-self.pid, os.strerror(-self.pid), command[0])
        # The keeper adopts every orphan, so its descendants are the whole of the program.
        self.tree = ProcessTree(self.pid, lambda pid, parent, _: parent == self._keeper)
        return self

    def status(self) -> int | None:
        if self._status is None and any(self._has_spoken.wait(0)):
            self._status = self._receive()
        return self._status

    def end(self) -> None:
        self.tree.close()
        if self._status is None:
            with contextlib.suppress(OSError, JudgeError):
                self._line.send(b"stop")
                self._receive()

    def _receive(self) -> int:
        with contextlib.suppress(ConnectionResetError):
            if number := self._line.recv(16):
                return int(number)
        self.is_alive = False
        raise JudgeError("the sandbox stopped working")

    def _close(self) -> None:
        with self._line, contextlib.suppress(OSError):
            self._line.shutdown(socket.SHUT_WR)  # the keeper ends when we hang up
            while self._line.recv(16):
                pass
        if self._supervisor and self.is_alive:
            self._supervisor.join()


def _password() -> tuple[int, int]:
    return secrets.randbits(31), secrets.randbits(31)
