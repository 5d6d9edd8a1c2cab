"""Where a program is started, and how it is ended with all that it leaves behind."""

import contextlib
import errno
import functools
import os
import resource
import shutil
import signal
import threading
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from .libc import LIBC, start_session
from .processes import ProcessTree, stat

# Backstops for a program that outlives us. RLIMIT_AS would kill Java, node and sanitizers.
RLIMITS = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: 300, resource.RLIMIT_FSIZE: 64 * 2**20}
# A daemon leaves its session and its parent, but keeps its environment.
MARK = "TERMDRIVER_ID"
_PR_SET_CHILD_SUBREAPER = 36
_MOMENT = 0.0002
_MOST_MOMENTS_IN_EXEC = 500

_marks: dict[int, bytes] = {}  # of the programs that are open, by their sessions
_starting = threading.Lock()
_adopting = threading.Event()


class Process(Protocol):
    pid: int
    tree: ProcessTree
    ending: int | None  # a descriptor that can be read once it has ended, if there is one

    def status(self) -> int | None:
        """None until it has ended; negative for a signal."""

    def end(self) -> None:
        """Kill it and its descendants, wait until they are dead, and let go of them."""


class Host(Protocol):
    """Something that starts programs. One that is not this process may be a sandbox."""

    def open_terminal(self) -> tuple[int, int]:
        """A new master and slave, which the caller closes."""

    def start(
        self, command: Sequence[str], folder: Path, env: Mapping[str, str], slave: int
    ) -> Process: ...


def adopt_orphans() -> None:
    """Also find the daemon that clears its environment. This lasts, and affects the process.

    Only for a process that starts no session of its own while a program is open, because such
    a child cannot be told from an orphan.
    """
    LIBC.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    _adopting.set()


class ThisProcess:
    def open_terminal(self) -> tuple[int, int]:
        return os.openpty()

    def start(
        self, command: Sequence[str], folder: Path, env: Mapping[str, str], slave: int
    ) -> Process:
        name = command[0]
        path = name if "/" in name else shutil.which(name, path=env.get("PATH"))
        if path is None:
            raise FileNotFoundError(errno.ENOENT, "No such command on the PATH", name)
        return _Child([path, *command[1:]], folder, env, os.ttyname(slave))


class _Child:
    def __init__(self, command: list[str], folder: Path, env: Mapping[str, str], tty: str) -> None:
        mark = os.urandom(8).hex()
        self._mark = f"{MARK}={mark}".encode()
        with _starting:
            self.pid = start_session(command, folder, {**env, MARK: mark}, tty)
            _marks[self.pid] = self._mark
        for kind, most in RLIMITS.items():
            with contextlib.suppress(OSError, ValueError):
                resource.prlimit(self.pid, kind, (most, most))
        self.tree = ProcessTree(self.pid, self._claims)
        self.ending: int | None = None
        with contextlib.suppress(OSError, AttributeError):
            self.ending = os.pidfd_open(self.pid)

    def status(self) -> int | None:
        # It stays a zombie until the end, so that its id cannot pass to a stranger.
        end = os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        if end is None:
            return None
        return end.si_status if end.si_code == os.CLD_EXITED else -end.si_status

    def end(self) -> None:
        self.tree.search()  # while each still has the parent that shows it to be ours
        with contextlib.suppress(ProcessLookupError, PermissionError, ChildProcessError):
            os.killpg(self.pid, signal.SIGKILL)
            os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOWAIT)
        while True:
            members = self.tree.members()
            if [pid for pid, alive in members.items() if alive and _kill(pid)]:
                time.sleep(_MOMENT)
            elif len(members) < 2 or not self.tree.search():  # one may have forked as it died
                break
        with _starting:
            del _marks[self.pid]
        for pid in {self.pid, *members}:
            with contextlib.suppress(ChildProcessError):
                os.waitpid(pid, os.WNOHANG)
        self.tree.close()
        if self.ending is not None:
            os.close(self.ending)

    def _claims(self, pid: int, parent: int, session: int) -> bool:
        if session == self.pid:
            return True
        if parent not in _foster_parents(os.getpid()):
            return False
        variables = _environment(pid)
        if self._mark in variables:
            return True
        if not _adopting.is_set() or parent != os.getpid() or session == os.getsid(0):
            return False
        with _starting:
            return session not in _marks and not any(mark in variables for mark in _marks.values())


def _kill(pid: int) -> bool:
    try:
        os.kill(pid, signal.SIGKILL)
    except (ProcessLookupError, PermissionError):
        return False
    return True


@functools.cache
def _foster_parents(pid: int) -> frozenset[int]:
    """The process and its ancestors, one of which is given any orphan of ours."""
    fields = stat(pid)
    return frozenset({1, pid}) | (_foster_parents(int(fields[1])) if fields else frozenset())


def _environment(pid: int) -> bytes:
    """In the middle of exec a process has no environment, nor yet the start of its code."""
    for _ in range(_MOST_MOMENTS_IN_EXEC):
        try:
            if variables := Path(f"/proc/{pid}/environ").read_bytes():
                return variables
            fields = stat(pid)
            if not fields or fields[0] not in (b"R", b"D") or fields[23] != b"0":
                return Path(f"/proc/{pid}/environ").read_bytes()
        except OSError:
            break
        time.sleep(_MOMENT)
    return b""
