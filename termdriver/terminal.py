"""Drives one program on a terminal, and knows when it is waiting without knowing its prompt.

A program is waiting when no input is pending, all its threads sleep, and one of them is
reading the terminal. Only then is the rest of its output read. The order matters, and so
does select(): FIONREAD misses bytes that are still queued in the kernel.
"""

import contextlib
import enum
import fcntl
import functools
import os
import resource
import select
import signal
import struct
import termios
import time
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pexpect import fdpexpect

from .processes import ProcessTree, Snapshot, UnobservableError, Usage, adopt_orphans
from .syscalls import Call

MEGABYTE = 2**20
SILENCE = 0.5  # the fallback where /proc is not readable
LINGER = 0.3  # the real wait for output that a timer may still bring
_LONGEST_TIMER = 1.0
_AUDIT_EVERY = 0.02
_GIVE_UP_AFTER = 600.0
_RESET_SIGNALS = (signal.SIGPIPE, signal.SIGXFSZ, signal.SIGINT, signal.SIGQUIT, signal.SIGHUP)
# Backstops for a program that outlives us. RLIMIT_AS would kill Java, node and sanitizers.
_RLIMITS = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: 300, resource.RLIMIT_FSIZE: 64 * MEGABYTE}


class State(enum.Enum):
    WAITING = "is waiting for input"
    ENDED = "ended"
    SPINNING = "is spinning: it uses the processor without ever asking for input"
    STUCK = "hangs: it sleeps without asking for input or ending"
    FLOODING = "is flooding the terminal with output"
    OUT_OF_MEMORY = "ran out of memory"

    @property
    def runaway(self) -> bool:
        return self not in (State.WAITING, State.ENDED)


@dataclass(frozen=True)
class Limits:
    """What one reply may cost. None is wall time, so a busy machine changes no verdict."""

    cpu_seconds: float = 20.0
    asleep_seconds: float = 20.0
    memory: int = 1024 * MEGABYTE
    output: int = 2 * MEGABYTE


@functools.cache
def _say_falling_back() -> None:
    warnings.warn("/proc is not readable: waiting for silence, which is slower", stacklevel=1)


def is_falling_back() -> bool:
    return _say_falling_back.cache_info().currsize > 0


def _spawn(command: Sequence[str], folder: Path, env: Mapping[str, str], tty: str) -> int:
    """Start a session whose terminal is tty. posix_spawn is quick, but has no cwd argument."""
    opening = [(os.POSIX_SPAWN_OPEN, 0, tty, os.O_RDWR, 0)]
    copies = [(os.POSIX_SPAWN_DUP2, 0, 1), (os.POSIX_SPAWN_DUP2, 0, 2)]
    with contextlib.chdir(folder):
        pid = os.posix_spawnp(
            command[0], list(command), env,
            file_actions=[*opening, *copies], setsid=True, setsigdef=_RESET_SIGNALS,
        )  # fmt: skip
    for kind, most in _RLIMITS.items():
        with contextlib.suppress(OSError, ValueError):
            resource.prlimit(pid, kind, (most, most))
    return pid


class Terminal:
    def __init__(
        self,
        command: Sequence[str],
        folder: Path,
        env: Mapping[str, str],
        size: tuple[int, int] = (80, 24),
        echo: bool = True,
    ) -> None:
        adopt_orphans()
        self._master, self._slave = os.openpty()
        self.resize(*size)
        if not echo:
            modes = self.modes
            modes[3] &= ~termios.ECHO
            termios.tcsetattr(self._slave, termios.TCSANOW, modes)
        self._device = os.fstat(self._slave).st_rdev
        try:
            self.pid = _spawn(command, folder, env, os.ttyname(self._slave))
        except OSError:
            os.close(self._master)
            os.close(self._slave)
            raise
        self._tree = ProcessTree(self.pid)
        self._child: Any = fdpexpect.fdspawn(self._master)  # its stubs say text; we read bytes
        self._wakers = [self._master]
        with contextlib.suppress(OSError, AttributeError):
            self._wakers.append(os.pidfd_open(self.pid))
        self._output = bytearray()
        self._reader: Call | None = None
        self._polls = False
        self._closed = False
        self.state = State.WAITING
        self.status: int | None = None  # negative for a signal
        self.slept = 0.0

    @property
    def modes(self) -> list[Any]:
        return termios.tcgetattr(self._slave)

    @property
    def reads_lines(self) -> bool:
        return bool(self.modes[3] & termios.ICANON)

    @property
    def has_unread_input(self) -> bool:
        return bool(select.select([self._slave], [], [], 0)[0])

    def resize(self, columns: int, rows: int) -> None:
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def usage(self) -> Usage:
        return self._tree.usage()

    def send(self, data: bytes) -> None:
        self._child.send(data)

    def settle(self, limits: Limits) -> bytes:
        """Everything printed until the program waits, ends or runs away; see `state`."""
        self.state = self._watch(limits)
        if self.state.runaway:
            self._end_processes()
        output = bytes(self._output)
        self._output.clear()
        return output

    def linger(self, limits: Limits) -> bytes:
        """Output that a waiting program was holding back behind a timer."""
        if self.state is not State.WAITING:
            return b""
        with contextlib.suppress(UnobservableError, OSError):
            if not self._tree.may_wake_itself(self._reader):
                return b""
        self._pause(LINGER)
        return self.settle(limits)

    def close(self) -> None:
        self._end_processes()
        for descriptor in (*self._wakers, self._slave):
            os.close(descriptor)

    def _end_processes(self) -> None:
        if not self._closed:
            self._closed = True
            self._tree.kill(root_reaped=self.status is not None)

    def _watch(self, limits: Limits) -> State:
        began = heard = audited = looked = time.monotonic()
        first_cpu: float | None = None
        before: Snapshot | None = None
        pause, naps, self.slept = 0.0001, 0, 0.0
        while True:
            self._pause(pause)
            pause = min(pause * 1.5, 0.01)
            printed = self._drain(limits)
            now = time.monotonic()
            if printed:
                heard, naps = now, 0
            if self._has_ended():
                self._drain(limits)
                return State.ENDED
            if len(self._output) > limits.output:
                return State.FLOODING
            pending = self.has_unread_input
            try:
                snapshot = self._tree.asleep()
                if snapshot and not pending:
                    self._reader = self._tree.reader(snapshot, self._device)
                    naps += before is not None and snapshot != before
                    # A loop of naps and non-blocking reads never sleeps in a read.
                    polling = naps >= 3 and not self.reads_lines
                    if polling or (self._reader and not self._timer_fires(self._reader, limits)):
                        self._drain(limits)
                        return State.WAITING
            except UnobservableError:
                _say_falling_back()
                snapshot = None
                if not pending and now - heard > SILENCE:
                    return State.WAITING
            if snapshot and before:
                self.slept += now - looked
            before, looked = snapshot, now
            if self.slept > limits.asleep_seconds:
                return State.STUCK
            if now - audited > _AUDIT_EVERY:
                audited = now
                cpu, memory = self.usage()
                first_cpu = cpu if first_cpu is None else first_cpu
                if memory > limits.memory:
                    return State.OUT_OF_MEMORY
                if cpu - first_cpu > limits.cpu_seconds:
                    return State.SPINNING
                if now - began > _GIVE_UP_AFTER:
                    raise TimeoutError("the machine gave the program no time to run")

    def _timer_fires(self, reader: Call, limits: Limits) -> bool:
        """Wait out an event loop's short timer, unless its timers only ever tick in silence."""
        timeout = reader.timeout
        if timeout is None or timeout > _LONGEST_TIMER or self._polls:
            return False
        self._drain(limits)
        self._polls = not self._pause(timeout + LINGER) or self.slept > _LONGEST_TIMER * 2
        return True

    def _pause(self, seconds: float) -> bool:
        """Wait until the program prints or ends, or the time is up."""
        return bool(select.select(self._wakers, [], [], seconds)[0])

    def _drain(self, limits: Limits) -> bool:
        length = len(self._output)
        while len(self._output) <= limits.output and select.select([self._master], [], [], 0)[0]:
            self._output += self._child.read_nonblocking(65536, timeout=0)
        return len(self._output) > length

    def _has_ended(self) -> bool:
        if self.status is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            if pid:
                self.status = os.waitstatus_to_exitcode(status)
        return self.status is not None
