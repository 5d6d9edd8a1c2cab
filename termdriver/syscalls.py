"""Tells from /proc whether a sleeping thread is waiting for input on a given terminal."""

import os
import platform
import re
import struct

_CALLS_BY_MACHINE = {
    "x86_64": {
        0: "read", 19: "read", 23: "select", 270: "select", 7: "poll", 271: "ppoll",
        232: "epoll", 281: "epoll", 441: "epoll2",
    },
    "aarch64": {63: "read", 65: "read", 72: "select", 73: "ppoll", 22: "epoll", 441: "epoll2"},
}  # fmt: skip
CALLS = _CALLS_BY_MACHINE.get(platform.machine(), {})
_DEV_TTY = os.makedev(5, 0)
_MOST_DESCRIPTORS = 1024
_READABLE = 1  # POLLIN and EPOLLIN


def read_proc(path: str) -> bytes:
    """A small /proc file, without the cost of a Python file object."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return os.read(descriptor, 16384)
    finally:
        os.close(descriptor)


class Call:
    """The system call in which one thread sleeps."""

    def __init__(self, pid: int, thread: str) -> None:
        fields = read_proc(f"/proc/{pid}/task/{thread}/syscall").split()
        self._pid = pid
        self.kind = CALLS.get(int(fields[0])) if fields and fields[0].isdigit() else None
        self._arguments = [int(field, 16) for field in fields[1:5]] if self.kind else []

    def waits_on(self, device: int) -> bool:
        return any(self._device_of(number) in (device, _DEV_TTY) for number in self._watched())

    @property
    def timeout(self) -> float | None:
        """Seconds until an event loop's next timer, if it has one."""
        index = {"poll": 2, "epoll": 3}.get(self.kind or "")
        milliseconds = -1 if index is None else self._arguments[index] & 0xFFFFFFFF
        return milliseconds / 1000 if 0 <= milliseconds < 2**31 else None

    def _watched(self) -> list[int]:
        if self.kind is None:
            return []
        first, second = self._arguments[:2]
        if self.kind == "read":
            return [first]
        if self.kind == "select":
            count = min(first, _MOST_DESCRIPTORS) if second else 0
            bits = int.from_bytes(self._memory(second, (count + 7) // 8), "little")
            return [number for number in range(count) if bits >> number & 1]
        if self.kind in ("poll", "ppoll"):
            table = self._memory(first, 8 * min(second, _MOST_DESCRIPTORS))
            return [fd for fd, events, _ in struct.iter_unpack("ihh", table) if events & _READABLE]
        listing = read_proc(f"/proc/{self._pid}/fdinfo/{first}")
        entries = re.findall(rb"tfd:\s*(\d+) events:\s*(\w+)", listing)
        return [int(number) for number, events in entries if int(events, 16) & _READABLE]

    def _memory(self, address: int, size: int) -> bytes:
        if not size:
            return b""
        with open(f"/proc/{self._pid}/mem", "rb", buffering=0) as memory:
            return os.pread(memory.fileno(), size, address)

    def _device_of(self, number: int) -> int | None:
        try:
            return os.stat(f"/proc/{self._pid}/fd/{number}").st_rdev
        except FileNotFoundError:
            return None
