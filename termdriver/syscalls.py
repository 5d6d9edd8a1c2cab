"""What the system call in which a thread sleeps is waiting for."""

import os
import platform
import re
import struct
import time
from dataclasses import dataclass
from typing import Self

from .processes import Thread, UnobservableError, read_proc, stat

_CALLS_BY_MACHINE = {
    "x86_64": {
        0: "read", 19: "read", 23: "select", 270: "pselect", 7: "poll", 271: "ppoll",
        232: "epoll", 281: "epoll", 441: "epoll2", 35: "nanosleep", 230: "clock_nanosleep",
        61: "wait", 247: "wait", 34: "pause",
    },
    "aarch64": {
        63: "read", 65: "read", 72: "pselect", 73: "ppoll", 22: "epoll", 441: "epoll2",
        101: "nanosleep", 115: "clock_nanosleep", 260: "wait", 95: "wait",
    },
}  # fmt: skip
CALLS = _CALLS_BY_MACHINE.get(platform.machine(), {})
_DEV_TTY = os.makedev(5, 0)
_MOST_DESCRIPTORS = 1024
_READABLE = 1  # POLLIN and EPOLLIN
_TIMER_ABSTIME = 1


@dataclass(frozen=True)
class Call:
    thread: Thread
    kind: str | None  # None for any call that does not concern us
    arguments: tuple[int, ...] = ()

    @classmethod
    def from_proc(cls, thread: Thread) -> Self:
        """UnobservableError where /proc has no such file, or refuses it."""
        if not CALLS:
            raise UnobservableError
        try:
            fields = read_proc("/proc/{}/task/{}/syscall".format(*thread)).split()
        except (PermissionError, FileNotFoundError):
            if stat(thread[1])[:1] == [b"S"]:  # the dead and the dying refuse everyone
                raise UnobservableError from None
            fields = []
        kind = CALLS.get(int(fields[0])) if fields and fields[0].isdigit() else None
        return cls(thread, kind, tuple(int(field, 16) for field in fields[1:6]) if kind else ())

    def waits_on(self, device: int) -> bool:
        return any(self._device_of(number) in (device, _DEV_TTY) for number in self._watched())

    @property
    def timeout(self) -> float | None:
        """Seconds until an event loop's next timer, if it has one."""
        index = {"poll": 2, "epoll": 3}.get(self.kind or "")
        milliseconds = -1 if index is None else self.arguments[index] & 0xFFFFFFFF
        return milliseconds / 1000 if 0 <= milliseconds < 2**31 else None

    @property
    def deadline(self) -> float | None:
        """The clock's reading at which it wakes, if it sleeps until then."""
        if self.kind == "clock_nanosleep" and self.arguments[1] & _TIMER_ABSTIME:
            return self._seconds(self.arguments[2])
        return None

    @property
    def nap(self) -> float | None:
        """How long it sleeps, if it waits for nothing but time."""
        if (deadline := self.deadline) is not None:
            return max(deadline - time.clock_gettime(self.arguments[0] & 0xF), 0)
        match self.kind, self.arguments:
            case ("nanosleep", (length, *_)) | ("clock_nanosleep", (_, _, length, *_)):
                return self._seconds(length)
            case "select" | "pselect", (0, *_, length) if length:
                return self._seconds(length, 1e6 if self.kind == "select" else 1e9)
            case "poll", (_, 0, *_):
                return self.timeout
        return None

    def _seconds(self, address: int, parts: float = 1e9) -> float:
        whole, fraction = struct.unpack("qq", self._memory(address, 16))
        return float(whole + fraction / parts)

    def _watched(self) -> list[int]:
        if self.kind is None:
            return []
        first, second = self.arguments[:2]
        if self.kind == "read":
            return [first]
        if self.kind in ("select", "pselect"):
            count = min(first, _MOST_DESCRIPTORS) if second else 0
            bits = int.from_bytes(self._memory(second, (count + 7) // 8), "little")
            return [number for number in range(count) if bits >> number & 1]
        if self.kind in ("poll", "ppoll"):
            table = self._memory(first, 8 * min(second, _MOST_DESCRIPTORS))
            return [fd for fd, events, _ in struct.iter_unpack("ihh", table) if events & _READABLE]
        if self.kind in ("epoll", "epoll2"):
            listing = read_proc(f"/proc/{self.thread[0]}/fdinfo/{first}")
            if not listing.startswith(b"pos:"):  # gVisor lists nothing: suppose the usual
                return [0]
            entries = re.findall(rb"tfd:\s*(\d+) events:\s*(\w+)", listing)
            return [int(number) for number, events in entries if int(events, 16) & _READABLE]
        return []

    def _memory(self, address: int, size: int) -> bytes:
        if not size:
            return b""
        with open(f"/proc/{self.thread[0]}/mem", "rb", buffering=0) as memory:
            data = os.pread(memory.fileno(), size, address)
        if len(data) < size:
            raise ProcessLookupError
        return data

    def _device_of(self, number: int) -> int | None:
        try:
            return os.stat(f"/proc/{self.thread[0]}/fd/{number}").st_rdev
        except FileNotFoundError:
            return None
