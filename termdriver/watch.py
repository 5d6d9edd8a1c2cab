"""Watches a program from one input until it waits for the next, ends or runs away.

The theory
----------
A program is *waiting* when these are seen, in this order:

1. No input is pending. Only poll() can say so: FIONREAD misses bytes that the kernel has queued.
2. Every thread of every descendant is asleep. Their counters are the first snapshot.
3. One of them is reading the terminal (readers.py).
4. No process or thread is new, and a second snapshot equals the first. So nothing ran while we
   looked, and 2 and 3 were true at one instant.

Nothing more can then be printed, so only now is the rest of the output read, and the reply is
whole. Two kinds of program wait in another way. An event loop with a short timer may have more
to say, so the timer is waited out, until one is found to tick in silence. And a loop of naps and
non-blocking reads never sleeps in a read, so three silent naps on a raw terminal count as waiting.

Each look at the program gives one `Observation`, and `TRANSITIONS` says where that leads: to a
`Phase`, in which we look again, or to a `State`, which is the answer. No limit is on wall
time, because a busy machine must change no answer.
"""

import contextlib
import enum
import functools
import time
import warnings
from dataclasses import dataclass

from .line import Line
from .processes import Snapshot, UnobservableError
from .readers import Reader, Readers

MEGABYTE = 2**20
SILENCE = 0.5  # the last resort, where nothing says what a program is doing
LINGER = 0.3  # the real wait for output that a timer may still bring
_LONGEST_TIMER = 1.0
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.00002, 0.01
_AUDIT_EVERY = 0.02
_POURING = 32 * 1024
_GIVE_UP_AFTER = 600.0


class State(enum.Enum):
    WAITING = "is waiting for input"
    ENDED = "ended"
    SPINNING = "is spinning: it uses the processor without ever asking for input"
    STUCK = "hangs: it sleeps without asking for input or ending"
    FLOODING = "is flooding the terminal with output"
    OUT_OF_MEMORY = "ran out of memory"
    FORKING = "starts one process after another, without end"
    FILLING_THE_DISK = "writes to files without end"

    @property
    def runaway(self) -> bool:
        return self is not State.WAITING and self is not State.ENDED


@dataclass(frozen=True)
class Limits:
    """What one reply may cost."""

    cpu_seconds: float = 20.0
    asleep_seconds: float = 20.0
    memory: int = 1024 * MEGABYTE
    output: int = 2 * MEGABYTE
    processes: int = 256  # with their threads, at any one time
    written: int = 256 * MEGABYTE  # since it started


class Phase(enum.IntEnum):
    ANSWERING = enum.auto()
    NAPPED_ONCE = enum.auto()
    NAPPED_TWICE = enum.auto()


class Observation(enum.IntEnum):
    NOTHING_NEW = enum.auto()  # it runs, has input to take, or sleeps on
    PRINTED = enum.auto()
    NAPPED = enum.auto()  # on a raw terminal, it woke and slept again without a word
    READING = enum.auto()
    SILENT = enum.auto()  # it cannot be observed, and has long said nothing
    EXITED = enum.auto()
    TOO_MUCH_OUTPUT = enum.auto()
    TOO_MUCH_SLEEP = enum.auto()
    TOO_MUCH_MEMORY = enum.auto()
    TOO_MUCH_WORK = enum.auto()
    TOO_MANY_PROCESSES = enum.auto()
    TOO_MUCH_WRITING = enum.auto()


_IN_ANY_PHASE: dict[Observation, Phase | State] = {
    Observation.PRINTED: Phase.ANSWERING,
    Observation.READING: State.WAITING,
    Observation.SILENT: State.WAITING,
    Observation.EXITED: State.ENDED,
    Observation.TOO_MUCH_OUTPUT: State.FLOODING,
    Observation.TOO_MUCH_SLEEP: State.STUCK,
    Observation.TOO_MUCH_MEMORY: State.OUT_OF_MEMORY,
    Observation.TOO_MUCH_WORK: State.SPINNING,
    Observation.TOO_MANY_PROCESSES: State.FORKING,
    Observation.TOO_MUCH_WRITING: State.FILLING_THE_DISK,
}
# A observation that is not listed leaves the phase as it is.
TRANSITIONS: dict[Phase, dict[Observation, Phase | State]] = {
    Phase.ANSWERING: {**_IN_ANY_PHASE, Observation.NAPPED: Phase.NAPPED_ONCE},
    Phase.NAPPED_ONCE: {**_IN_ANY_PHASE, Observation.NAPPED: Phase.NAPPED_TWICE},
    Phase.NAPPED_TWICE: {**_IN_ANY_PHASE, Observation.NAPPED: State.WAITING},
}


@functools.cache
def _say_falling_back() -> None:
    warnings.warn("/proc is not readable: waiting for silence, which is slower", stacklevel=1)


def is_falling_back() -> bool:
    return _say_falling_back.cache_info().currsize > 0


class Watch:
    def __init__(self, line: Line) -> None:
        self.slept = self.skipped = 0.0  # in the latest reply
        self._line, self._tree = line, line.process.tree
        self._readers = Readers(self._tree, line.master, line.slave)
        self._reader: Reader | None = None
        self._ticks_in_silence = False

    def until_settled(self, limits: Limits, hurry: bool) -> State:
        self._limits, self._hurry, self.slept, self.skipped = limits, hurry, 0.0, 0.0
        self._began = self._heard = self._audited = self._looked = time.monotonic()
        self._before: Snapshot | None = None
        self._first_cpu: float | None = None
        self._pause = _SHORTEST_PAUSE
        phase: Phase | State = Phase.ANSWERING
        while isinstance(phase, Phase):
            phase = TRANSITIONS[phase].get(self._look(), phase)
        if phase.runaway:
            return phase
        self._line.hear(0, limits.output, to_the_end=True)
        return State.ENDED if self._line.status is not None else phase

    def may_wake_itself(self) -> bool:
        with contextlib.suppress(UnobservableError, OSError):
            return self._readers.may_wake_itself(self._reader)
        return True

    def _look(self) -> Observation:
        printed = self._line.hear(self._pause, self._limits.output)
        if not printed:
            self._pause = min(self._pause * 1.5 + _SHORTEST_PAUSE, _LONGEST_PAUSE)
        now = time.monotonic()
        self._heard = now if printed else self._heard
        if self._line.status is not None:
            return Observation.EXITED
        if len(self._line.output) > self._limits.output:
            return Observation.TOO_MUCH_OUTPUT
        try:
            observation = self._look_inside(now)
        except UnobservableError:
            observation = self._listen_for_silence(now)
        if observation is Observation.READING or observation is Observation.SILENT:
            return observation
        return self._audit(now) or (Observation.PRINTED if printed else observation)

    def _look_inside(self, now: float) -> Observation:
        pending = self._line.has_unread_input()
        before, snapshot = self._before, self._tree.asleep()
        if snapshot and before:
            self.slept += now - self._looked
        self._before, self._looked = snapshot, now
        if pending or not snapshot:
            return Observation.NOTHING_NEW
        naps = self._readers.tracer.naps
        self._reader = self._readers.find(snapshot)
        if self._reader and self._line.must_end_the_read:
            self._line.must_end_the_read = (
                self._reader.blocking and not self._readers.end_the_read()
            )
            return Observation.NOTHING_NEW
        if self._reader and not self._timer_may_fire(self._reader):
            return Observation.READING
        napped = before is not None and (snapshot != before or self._readers.tracer.naps > naps)
        # One that watches the clock would nap again and again, and soon seem to hang.
        may_hurry = self._hurry and self.skipped < self._limits.asleep_seconds / 2
        if may_hurry and (seconds := self._readers.cut_nap_short(snapshot)) is not None:
            self.slept += seconds
            self.skipped += seconds
            self._pause, self._before, napped = _SHORTEST_PAUSE, None, True
        return (
            Observation.NAPPED
            if napped and not self._line.reads_lines()
            else Observation.NOTHING_NEW
        )

    def _timer_may_fire(self, reader: Reader) -> bool:
        """Wait out an event loop's short timer, unless its timers only ever tick in silence."""
        if reader.timeout is None or reader.timeout > _LONGEST_TIMER or self._ticks_in_silence:
            return False
        self._line.hear(0, self._limits.output, to_the_end=True)
        spoke = self._line.wait(reader.timeout + LINGER)
        self._ticks_in_silence = not spoke or self.slept > _LONGEST_TIMER * 2
        return True

    def _listen_for_silence(self, now: float) -> Observation:
        _say_falling_back()
        self._reader = None
        if now - self._heard <= SILENCE:
            return Observation.NOTHING_NEW
        if not self._line.has_unread_input():
            return Observation.SILENT
        is_deaf = now - self._heard > self._limits.asleep_seconds + self._limits.cpu_seconds
        return Observation.TOO_MUCH_SLEEP if is_deaf else Observation.NOTHING_NEW

    def _audit(self, now: float) -> Observation | None:
        if self.slept > self._limits.asleep_seconds:
            return Observation.TOO_MUCH_SLEEP
        if now - self._audited <= _AUDIT_EVERY:
            return None
        self._audited = now
        cpu, memory = self._tree.usage()
        self._first_cpu = cpu if self._first_cpu is None else self._first_cpu
        if self._tree.count() > self._limits.processes:
            return Observation.TOO_MANY_PROCESSES
        if self._tree.written() > self._limits.written:
            return Observation.TOO_MUCH_WRITING
        if memory > self._limits.memory:
            return Observation.TOO_MUCH_MEMORY
        if cpu - self._first_cpu > self._limits.cpu_seconds:
            # Where printing is slow, as under gVisor, a flood meets this limit before its own.
            is_pouring = len(self._line.output) > _POURING and now - self._heard < LINGER
            return Observation.TOO_MUCH_OUTPUT if is_pouring else Observation.TOO_MUCH_WORK
        if now - self._began > _GIVE_UP_AFTER:
            raise TimeoutError("the machine gave the program no time to run")
        return None
