"""A program and all its descendants: what they are doing, what they cost, and ending them."""

import contextlib
import ctypes
import functools
import os
import re
import signal
from typing import ClassVar, NamedTuple

from .syscalls import CALLS, Call, read_proc

_PR_SET_CHILD_SUBREAPER = 36
_TICKS = os.sysconf("SC_CLK_TCK")
_PAGE = os.sysconf("SC_PAGE_SIZE")
_ASLEEP = b"STtZX"
_GONE = (FileNotFoundError, ProcessLookupError)

# For each thread, its context-switch counters: equal snapshots mean that nothing ran between.
Snapshot = dict[tuple[int, str], bytes]


class Usage(NamedTuple):
    cpu_seconds: float
    memory: int


class UnobservableError(Exception):
    """/proc does not say what the program is doing."""


@functools.cache
def adopt_orphans() -> None:
    """Make a process that leaves its session our child, so that it can still be found."""
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def newest_pid() -> int:
    try:
        return int(read_proc("/proc/loadavg").split()[-1])
    except OSError:
        return 0


def _stat(pid: int) -> list[bytes]:
    """The fields of /proc/PID/stat from the state on, or nothing if the process has gone."""
    try:
        return read_proc(f"/proc/{pid}/stat").rpartition(b")")[2].split()
    except OSError:
        return []


class ProcessTree:
    _roots: ClassVar[set[int]] = set()

    def __init__(self, root: int) -> None:
        self._root = root
        self._members = {root}
        self._searched_to = root
        self._roots.add(root)

    def asleep(self) -> Snapshot | None:
        """A snapshot if every known thread sleeps, otherwise None."""
        snapshot: Snapshot = {}
        for pid in tuple(self._members):
            try:
                for thread in os.listdir(f"/proc/{pid}/task"):
                    status = read_proc(f"/proc/{pid}/task/{thread}/status")
                    if status[status.index(b"State:") + 7] not in _ASLEEP:
                        return None
                    snapshot[pid, thread] = status[status.rfind(b"\nvoluntary") :]
            except _GONE:
                if not os.path.exists("/proc/self/task"):
                    raise UnobservableError from None
                if pid != self._root and not _stat(pid):
                    self._members.discard(pid)
                return None
        return snapshot

    def reader(self, snapshot: Snapshot, device: int) -> Call | None:
        """The call that waits on the terminal, if nothing has run since the snapshot."""
        newest = newest_pid()
        if newest != self._searched_to and self._find_members(newest):
            return None
        if not CALLS:
            raise UnobservableError
        refused = 0
        for pid, thread in snapshot:
            try:
                call = Call(pid, thread)
                if call.waits_on(device):
                    if self.asleep() != snapshot:
                        return None
                    # Nobody was in the middle of a fork, so the search missed no one.
                    self._searched_to = newest
                    return call
            except PermissionError:
                refused += 1
            except OSError:
                return None
        if (
            refused == len(snapshot)
            and self.asleep() == snapshot
            and _stat(self._root)[:1] != [b"Z"]
        ):
            raise UnobservableError
        return None

    def may_wake_itself(self, call: Call | None) -> bool:
        """False only for a lone thread in a plain read that has no handler for a timer."""
        if call is None or call.kind != "read" or len(self.asleep() or ()) != 1:
            return True
        caught = re.search(rb"SigCgt:\s*(\w+)", read_proc(f"/proc/{self._root}/status"))
        return caught is None or bool(int(caught[1], 16) >> (signal.SIGALRM - 1) & 1)

    def usage(self) -> Usage:
        self._find_members(newest_pid())
        stats = [fields for pid in self._members if (fields := _stat(pid))]
        ticks = sum(int(field) for fields in stats for field in fields[11:15])
        return Usage(ticks / _TICKS, sum(int(fields[21]) for fields in stats) * _PAGE)

    def kill(self, root_reaped: bool) -> None:
        """End every member, and reap those that are ours to reap."""
        if root_reaped:
            self._members.discard(self._root)
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._root, signal.SIGKILL)
        while True:
            self._find_members(newest_pid())
            self._members = {pid for pid in self._members if self._signal(pid)}
            if not self._members:
                break
            for pid in tuple(self._members):
                # A grandchild becomes ours once its parent has died, on a later round.
                with contextlib.suppress(ChildProcessError):
                    os.waitpid(pid, 0)
                    self._members.discard(pid)
        self._roots.discard(self._root)

    @staticmethod
    def _signal(pid: int) -> bool:
        try:
            os.kill(pid, signal.SIGKILL)
        except (ProcessLookupError, PermissionError):
            return False
        return True

    def _find_members(self, newest: int) -> bool:
        """Look among the processes started since the last search; True if any is ours."""
        if not newest:
            return False
        candidates: list[int] | range = range(self._searched_to + 1, newest + 1)
        if not 0 <= newest - self._searched_to <= 16:
            pids = sorted(int(name) for name in os.listdir("/proc") if name.isdigit())
            later = [pid for pid in pids if pid > self._searched_to]
            wrapped = [pid for pid in pids if pid <= newest < self._searched_to]
            candidates = later + wrapped
        known = len(self._members)
        for pid in candidates:
            if pid not in self._members and self._belongs(pid):
                self._members.add(pid)
        return len(self._members) > known

    def _belongs(self, pid: int) -> bool:
        fields = _stat(pid)
        if not fields or fields[35] == b"-1":  # a thread, which has no exit signal
            return False
        parent, session = int(fields[1]), int(fields[3])
        if session == self._root or parent in self._members:
            return True
        return parent == os.getpid() and session != os.getsid(0) and session not in self._roots
