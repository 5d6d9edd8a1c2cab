"""Answers the system calls that the filter refers, on a thread of the judge.

A program may signal its own processes and set the mode of its own files. It gets an unnamed file
in its folder where it asks for one in /tmp or /dev/shm, as tmpfile() and multiprocessing do.
"""

import contextlib
import ctypes
import errno
import fcntl
import os
import select
import struct
import tempfile
from pathlib import Path

from termdriver.libc import LIBC
from termdriver.processes import stat

from .system_calls import ON_A_PROCESS, TIOCGPTPEER, TMPFILE, numbers

_RECEIVE, _SEND, _ADD_DESCRIPTOR = 0xC0502100, 0xC0182101, 0x40182103
_CALL = struct.Struct("QIIiIQ6Q")
_CARRY_ON = 1
_AT_FDCWD, _PIDFD_GETFD = -100, 438
_SHARED_MEMORY = b"/dev/shm/"
_LONGEST_PATH = 4096


def supervise(listener: int, keeper: int, folder: Path) -> None:
    """Until the keeper and all that it started have gone."""
    names = {number: name for name, number in numbers().items()}
    poller = select.poll()
    poller.register(listener, select.POLLIN)
    while poller.poll()[0][1] & (select.POLLIN | select.POLLERR):
        with contextlib.suppress(OSError):  # its caller may be killed at any moment
            fcntl.ioctl(listener, _RECEIVE, received := bytearray(_CALL.size))
            identity, pid, _, number, _, _, *arguments = _CALL.unpack(received)
            try:
                result = _Call(listener, identity, pid, keeper, folder).answer(
                    names[number], arguments
                )
                reply = (0, 0, _CARRY_ON) if result is None else (result, 0, 0)
            except (OSError, OverflowError, ValueError) as error:
                reply = 0, -(getattr(error, "errno", None) or errno.EFAULT), 0
            fcntl.ioctl(listener, _SEND, struct.pack("QqiI", identity, *reply))
    os.close(listener)


class _Call:
    def __init__(self, listener: int, identity: int, pid: int, keeper: int, folder: Path) -> None:
        self._listener, self._identity, self._pid = listener, identity, pid
        self._keeper, self._folder = keeper, folder

    def answer(self, name: str, arguments: list[int]) -> int | None:
        """Its result, or None to let the kernel and Landlock see to it."""
        first, second, third = arguments[:3]
        if name in ON_A_PROCESS:
            self._check_process(abs(ctypes.c_int(first).value))
            return None
        if name == "ioctl":
            return self._open_terminal(first, third)
        if name == "fchmod":
            return self._change_mode(f"/proc/{self._pid}/fd/{first}", second)
        if name.endswith("at"):
            base, path, rest = ctypes.c_int(first).value, self._text_at(second), third
        else:
            base, path, rest = _AT_FDCWD, self._text_at(first), second
        if "chmod" in name:
            start = f"/proc/{self._pid}/{'cwd' if base == _AT_FDCWD else f'fd/{base}'}"
            whole = os.path.join(start, os.fsdecode(path))
            return self._change_mode(whole.replace("/proc/self/", f"/proc/{self._pid}/"), rest)
        is_shared = path.startswith(_SHARED_MEMORY)
        if name == "openat" and (is_shared or rest & TMPFILE):
            with tempfile.TemporaryFile(dir=self._folder) as file:
                return self._give(file.fileno(), rest)
        return 0 if is_shared else None

    def _check_process(self, pid: int) -> None:
        if not stat(pid):
            raise ProcessLookupError(errno.ESRCH, "")
        while fields := stat(pid):
            if (pid := int(fields[1])) == self._keeper:
                return
        raise PermissionError(errno.EPERM, "")

    def _change_mode(self, path: str, mode: int) -> int:
        # Through a descriptor, so that a link cannot be swapped in after the check.
        file = os.open(path, os.O_PATH)
        try:
            if not Path(os.readlink(f"/proc/self/fd/{file}")).is_relative_to(self._folder):
                raise PermissionError(errno.EPERM, "")
            os.chmod(f"/proc/self/fd/{file}", mode & 0o777)
        finally:
            os.close(file)
        return 0

    def _open_terminal(self, master: int, flags: int) -> int:
        """For a script on pexpect. Allowing all of /dev/pts would open the teacher's terminals."""
        with contextlib.ExitStack() as opened:
            opened.callback(os.close, process := os.pidfd_open(self._pid))
            if (copy := LIBC.syscall(_PIDFD_GETFD, process, master, 0)) < 0:
                raise PermissionError(errno.EPERM, "")
            opened.callback(os.close, copy)
            slave = fcntl.ioctl(copy, TIOCGPTPEER, os.O_RDWR | os.O_NOCTTY)
            opened.callback(os.close, slave)
            return self._give(slave, flags)

    def _give(self, descriptor: int, flags: int) -> int:
        request = struct.pack("Q4I", self._identity, 0, descriptor, 0, flags & os.O_CLOEXEC)
        return int(fcntl.ioctl(self._listener, _ADD_DESCRIPTOR, bytearray(request)))

    def _text_at(self, address: int) -> bytes:
        with open(f"/proc/{self._pid}/mem", "rb", buffering=0) as memory:
            return os.pread(memory.fileno(), _LONGEST_PATH, address).partition(b"\0")[0]
