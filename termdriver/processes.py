"""A program and all its descendants, as /proc shows them: are they asleep, and at what cost?"""

import contextlib
import os
from collections.abc import Callable, Iterable
from typing import NamedTuple

_TICKS = os.sysconf("SC_CLK_TCK")
_PAGE = os.sysconf("SC_PAGE_SIZE")
_ASLEEP, _DEAD, _GONE = b"STtZ", b"Z", ord("X")
_LONGEST_FILE = 16384
_MOST_GUESSES = 32  # beyond so many new ids, a listing of /proc is cheaper than trying each
_MOST_KEPT_OPEN = 2  # so that a hundred programs at once fit in 1,024 descriptors

Thread = tuple[int, int]  # a process's id and the thread's own
# Each thread's context-switch counters: equal snapshots mean that nothing ran between them.
Snapshot = dict[Thread, bytes]


class Usage(NamedTuple):
    cpu_seconds: float
    memory: int


class UnobservableError(Exception):
    """Nothing on this machine says what the program is doing."""


def read_proc(path: str) -> bytes:
    """A small /proc file, without the cost of a Python file object."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return os.read(descriptor, _LONGEST_FILE)
    finally:
        os.close(descriptor)


def stat(pid: int) -> list[bytes]:
    """The fields of /proc/PID/stat from the state on, or nothing if the process has gone."""
    try:
        return read_proc(f"/proc/{pid}/stat").rpartition(b")")[2].split()
    except OSError:
        return []


def _state(status: bytes) -> int:
    return status[status.index(b"\nState:") + 8]


class ProcessTree:
    """Its members are the root, their children, and the strays that `claims` recognises."""

    def __init__(self, root: int | None, claims: Callable[[int, int, int], bool]) -> None:
        """`claims` is given a process's id, parent and session. With no root, it finds one."""
        self._claims = claims
        self._strangers: set[int] = set()  # others' processes among the ids still being searched
        self._threads: dict[Thread, int | None] = {}  # with its status file, if kept open
        try:
            self._loadavg: int | None = os.open("/proc/loadavg", os.O_RDONLY)
        except OSError:
            self._loadavg = None
        self._searched_to = root or self._newest_pid()
        if root:
            self._add((root, root))

    def close(self) -> None:
        for thread in list(self._threads):
            self._drop(thread)
        if self._loadavg is not None:
            os.close(self._loadavg)
            self._loadavg = None

    def asleep(self) -> Snapshot | None:
        """A snapshot if every known thread sleeps, otherwise None."""
        if not self._threads and not self.search() and not os.path.exists("/proc/self/task"):
            raise UnobservableError
        snapshot: Snapshot = {}
        for thread in self._threads:
            status = self.status(thread)
            if not status or _state(status) not in _ASLEEP:
                return None
            start = status.rfind(b"\nvoluntary")
            snapshot[thread] = status[start:] if start > 0 else b""
        return snapshot

    def is_complete(self, snapshot: Snapshot, but: Thread | None = None) -> bool:
        """True if the snapshot missed nobody, and no thread (but that one) has run since."""
        newest = self._newest_pid()
        self._search_to(newest)
        if self._threads.keys() != snapshot.keys():
            return False
        if but is None:
            if self.asleep() != snapshot:
                return False
        elif len(snapshot) > 1 and not all(map(self._sleeps, snapshot.keys() - {but})):
            return False
        # Nobody was in the middle of a fork, so the search need not be made again.
        if newest:
            self._searched_to = newest
            self._strangers.clear()
        return True

    def status(self, thread: Thread) -> bytes:
        """The thread's status file. If that is empty the thread has gone, and is forgotten."""
        try:
            if (file := self._threads.get(thread)) is None:
                status = read_proc("/proc/{}/task/{}/status".format(*thread))
            else:
                status = os.pread(file, _LONGEST_FILE, 0)
            if _state(status) != _GONE:
                return status
        except (FileNotFoundError, ProcessLookupError):
            pass
        self._drop(thread)
        return b""

    def members(self) -> dict[int, bool]:
        """The processes that still own their ids, each with whether it is yet to die."""
        self.search()
        members: dict[int, bool] = {}
        for thread in list(self._threads):
            if status := self.status(thread):
                members[thread[0]] = members.get(thread[0]) or _state(status) not in _DEAD
        return members

    def usage(self) -> Usage:
        self.search()
        stats = [fields for pid in self._pids() if (fields := stat(pid))]
        ticks = sum(int(field) for fields in stats for field in fields[11:15])
        return Usage(ticks / _TICKS, sum(int(fields[21]) for fields in stats) * _PAGE)

    def count(self) -> int:
        """How many processes and threads there were at the last search, less those since gone."""
        return sum(bool(self.status(thread)) for thread in list(self._threads))

    def written(self) -> int:
        """The bytes that they have written, to files or anywhere else."""
        total = 0
        for pid in self._pids():
            with contextlib.suppress(OSError, IndexError):
                fields = read_proc(f"/proc/{pid}/io").split()
                total += max(int(fields[3]), int(fields[11]))
        return total

    def search(self) -> bool:
        """Look for new processes and threads; True if any is ours."""
        return self._search_to(self._newest_pid())

    def _search_to(self, newest: int) -> bool:
        if newest and newest == self._searched_to:
            return False
        known, pids = len(self._threads), self._pids()
        for pid in self._started_up_to(newest):
            if pid not in pids and pid not in self._strangers and (fields := stat(pid)):
                parent, session = int(fields[1]), int(fields[3])
                is_process = fields[35] != b"-1"  # a thread has no exit signal
                is_ours = is_process and (parent in pids or self._claims(pid, parent, session))
                (pids if is_ours else self._strangers).add(pid)
        for pid in pids:
            with contextlib.suppress(FileNotFoundError, ProcessLookupError):
                for name in os.listdir(f"/proc/{pid}/task"):
                    self._add((pid, int(name)))
        return len(self._threads) > known

    def _started_up_to(self, newest: int) -> Iterable[int]:
        since = self._searched_to
        if newest and 0 <= newest - since <= _MOST_GUESSES:
            return range(since + 1, newest + 1)
        names = os.listdir("/proc") if os.path.isdir("/proc") else []
        pids = sorted(int(name) for name in names if name.isdigit())
        wrapped = [pid for pid in pids if pid <= newest < since]
        return [pid for pid in pids if pid > since] + wrapped

    def _newest_pid(self) -> int:
        """The last id given to a process or a thread, or 0 where the kernel does not say."""
        return 0 if self._loadavg is None else int(os.pread(self._loadavg, 128, 0).split()[-1])

    def _pids(self) -> set[int]:
        return {pid for pid, _ in self._threads}

    def _sleeps(self, thread: Thread) -> bool:
        status = self.status(thread)
        return bool(status) and _state(status) in _ASLEEP

    def _add(self, thread: Thread) -> None:
        if thread not in self._threads:
            path, keep = "/proc/{}/task/{}/status".format(*thread), len(self._threads)
            with contextlib.suppress(FileNotFoundError, ProcessLookupError):
                file = os.open(path, os.O_RDONLY) if keep < _MOST_KEPT_OPEN else None
                self._threads[thread] = file

    def _drop(self, thread: Thread) -> None:
        if (file := self._threads.pop(thread, None)) is not None:
            os.close(file)
