"""Finds the thread, among a sleeping program's, that is waiting for the terminal.

There are four ways, and each is tried where the one before cannot say:

1. The lock. Linux lets one thread at a time read a terminal, so an empty read of ours is turned
   away exactly when a thread is blocked in read(). This needs no permission.
2. /proc/PID/syscall, for a thread in select, poll or epoll.
3. The knock, where that file is refused, as under Yama. Setting a terminal's modes, even to what
   they are, wakes the threads that watch it and no others, and their counters show it.
4. ptrace, where there is no lock, no such file and no counter, as under gVisor.
"""

import contextlib
import functools
import os
import re
import select
import signal
import termios
import time
from typing import NamedTuple

from .processes import ProcessTree, Snapshot, Thread, UnobservableError, stat
from .syscalls import Call
from .tracing import Tracer

_KNOCKS = 3  # a thread may wake by itself just as we knock, but not every time
_PAUSES_AFTER_A_KNOCK = (0.00002, 0.0001, 0.0005, 0.002, 0.01)


class Reader(NamedTuple):
    blocking: bool  # in a plain read, which only input or a signal ends
    timeout: float | None = None  # seconds until its event loop's next timer


_BLOCKED = Reader(blocking=True)


def _is_locked(slave: int) -> bool:
    try:
        os.read(slave, 0)
    except BlockingIOError:
        return True
    return False


@functools.cache
def _the_lock_tells() -> bool:
    master, slave = os.openpty()
    try:
        os.set_blocking(slave, False)
        return not _is_locked(slave)
    finally:
        os.close(master)
        os.close(slave)


class Readers:
    def __init__(self, tree: ProcessTree, master: int, slave: int) -> None:
        self.tracer = Tracer()
        self._tree, self._slave = tree, slave
        self._output = select.poll()
        self._output.register(master, select.POLLIN)
        self._deaf: Snapshot | None = None  # when a knock last woke nobody
        self._latest: Call | None = None  # in which a reader was last found

    def find(self, snapshot: Snapshot) -> Reader | None:
        """The reader, if there is one and nothing else has run since the snapshot."""
        if _the_lock_tells() and _is_locked(self._slave):
            # A lone thread slept after taking its input and now reads: no more need be known.
            lone = next(iter(snapshot)) if len(snapshot) == 1 else None
            return _BLOCKED if self._tree.is_complete(snapshot, but=lone) else None
        try:
            try:
                return self._by_call(snapshot, traced=False)
            except (UnobservableError, PermissionError):
                if all(snapshot.values()):
                    return self._by_knocking(snapshot)
                return self._by_call(snapshot, traced=True)
        except OSError:  # it ended as we looked
            return None

    def may_wake_itself(self, reader: Reader | None) -> bool:
        """False only for a lone thread in a plain read that has no handler for a timer."""
        threads = list(self._tree.asleep() or ())
        if len(threads) > 1:
            threads = [thread for thread in threads if not self._is_dormant(thread)]
        return reader != _BLOCKED or len(threads) != 1 or self._has_an_alarm(threads[0])

    def cut_nap_short(self, snapshot: Snapshot) -> float | None:
        """If all that goes on is one nap, end it now, and say how long it would have been."""
        with contextlib.suppress(UnobservableError, OSError):
            calls = [call for thread in snapshot if (call := self._call(thread)).kind != "wait"]
            if len(calls) == 1 and (seconds := calls[0].nap) is not None:
                is_alone = self._tree.is_complete(snapshot, but=calls[0].thread)
                return seconds if is_alone and self.tracer.finish(calls[0]) else None
        return None

    def end_the_read(self) -> bool:
        """Give the reader the end of input; False if it must be tried again."""
        return self._latest is None or self.tracer.finish(self._latest)

    def _is_dormant(self, thread: Thread) -> bool:
        """Only another can wake it, or it has ended and nobody has asked how."""
        if stat(thread[1])[:1] == [b"Z"]:
            return True
        kind = self._call(thread).kind
        return kind == "wait" or (kind == "pause" and not self._has_an_alarm(thread))

    def _has_an_alarm(self, thread: Thread) -> bool:
        caught = re.search(rb"SigCgt:\s*(\w+)", self._tree.status(thread))
        return caught is None or bool(int(caught[1], 16) >> (signal.SIGALRM - 1) & 1)

    def _call(self, thread: Thread) -> Call:
        try:
            return Call.from_proc(thread)
        except UnobservableError:
            return self._traced_call(thread)

    def _traced_call(self, thread: Thread) -> Call:
        # It may be waiting for room to print, and stopping it would cut its write short.
        return Call(thread, None) if self._output.poll(0) else self.tracer.call(thread)

    def _by_call(self, snapshot: Snapshot, traced: bool) -> Reader | None:
        device = os.fstat(self._slave).st_rdev
        likeliest = self._latest and self._latest.thread
        for thread in sorted(snapshot, key=lambda thread: thread != likeliest):
            call = self._traced_call(thread) if traced else Call.from_proc(thread)
            if call.waits_on(device):
                self._latest = call
                # Tracing a thread makes it run, on its way back to sleep.
                is_complete = self._tree.is_complete(snapshot, but=thread if traced else None)
                return Reader(call.kind == "read", call.timeout) if is_complete else None
        self._tree.is_complete(snapshot)  # the reader may be a newcomer
        return None

    def _by_knocking(self, snapshot: Snapshot) -> Reader | None:
        if self._tree.search() or snapshot == self._deaf:
            return None
        watchers = set(snapshot)
        for _ in range(_KNOCKS):
            termios.tcsetattr(self._slave, termios.TCSANOW, termios.tcgetattr(self._slave))
            after = self._asleep_again()
            if after == snapshot:
                self._deaf = snapshot
            if after is None or after.keys() != snapshot.keys():
                return None
            watchers &= {t for t in after if _sleeps(after[t]) == _sleeps(snapshot[t]) + 1}
            if not watchers:
                return None
            snapshot = after
        # A thread that waits for room to print is woken too.
        is_reading = not self._output.poll(0) and self._tree.is_complete(snapshot)
        return Reader(blocking=False) if is_reading else None

    def _asleep_again(self) -> Snapshot | None:
        for pause in _PAUSES_AFTER_A_KNOCK:
            if snapshot := self._tree.asleep():
                return snapshot
            time.sleep(pause)
        return None


def _sleeps(counters: bytes) -> int:
    return int(counters.split()[1])
