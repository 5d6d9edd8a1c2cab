"""Stops a sleeping thread for a moment with ptrace, to see its system call or to end it."""

import contextlib
import ctypes
import errno
import os
import platform
from collections.abc import Iterator

from .libc import LIBC
from .processes import Thread, UnobservableError, stat
from .syscalls import CALLS, Call

_GETREGS, _SETREGS, _DETACH, _SEIZE, _INTERRUPT = 12, 13, 17, 0x4206, 0x4207
_ANY_THREAD = 0x40000000  # __WALL
# Places in x86-64's user_regs_struct.
_REGISTERS = ctypes.c_long * 27
_RESULT, _NUMBER, _ARGUMENTS = 10, 15, (14, 13, 12, 7, 9)
_INTERRUPTED = (-errno.EINTR, -512, -513, -514, -516)  # and the kernel's four kinds of ERESTART
_RESTART_SYSCALL = 219


class Tracer:
    def __init__(self) -> None:
        self.naps = 0  # how many different ones it has seen
        self._calls: dict[Thread, Call] = {}
        self._deadline: float | None = None

    def call(self, thread: Thread) -> Call:
        """For a kernel with no /proc/PID/syscall. The call is restarted, as after Ctrl-Z."""
        with _stopped(thread) as registers:
            call = self._call_in(thread, registers)
            if call.kind in ("nanosleep", "clock_nanosleep"):
                deadline = call.deadline
                is_new = registers[_NUMBER] != _RESTART_SYSCALL
                self.naps += is_new if deadline is None else deadline != self._deadline
                self._deadline = deadline
            return call

    def finish(self, call: Call) -> bool:
        """Make the call return 0: a nap's time is up, or a read's input. False if it was over."""
        with _stopped(call.thread) as registers:
            if self._call_in(call.thread, registers) != call:
                return False
            registers[_RESULT], registers[_NUMBER] = 0, -1
            return _ptrace(_SETREGS, call.thread[1], ctypes.addressof(registers))

    def _call_in(self, thread: Thread, registers: "ctypes.Array[ctypes.c_long]") -> Call:
        if registers[_RESULT] not in _INTERRUPTED:
            return Call(thread, None)
        if registers[_NUMBER] != _RESTART_SYSCALL:
            arguments = tuple(registers[place] % 2**64 for place in _ARGUMENTS)
            self._calls[thread] = Call(thread, CALLS.get(registers[_NUMBER]), arguments)
        return self._calls.get(thread, Call(thread, None))


def _ptrace(request: int, tid: int, data: int = 0) -> bool:
    return bool(LIBC.ptrace(request, tid, None, ctypes.c_void_p(data)) == 0)


@contextlib.contextmanager
def _stopped(thread: Thread) -> Iterator["ctypes.Array[ctypes.c_long]"]:
    """Its registers, which are all zero if it has died. UnobservableError if that is refused."""
    pid, tid = thread
    registers = _REGISTERS()
    if platform.machine() != "x86_64" or not CALLS:
        raise UnobservableError
    if not _ptrace(_SEIZE, tid):
        if stat(tid)[:1] == [b"S"]:
            raise UnobservableError
        yield registers
        return
    passing = 0
    try:
        _ptrace(_INTERRUPT, tid)
        os.waitid(os.P_PID, tid, os.WEXITED | os.WSTOPPED | os.WNOWAIT | _ANY_THREAD)
        if _ptrace(_GETREGS, tid, ctypes.addressof(registers)):
            status = os.waitpid(tid, _ANY_THREAD)[1]
            # A signal that came first stopped it in our place, and must still be delivered.
            passing = 0 if status >> 16 else os.WSTOPSIG(status)
        elif tid != pid or stat(pid)[1:2] != [b"%d" % os.getpid()]:
            os.waitpid(tid, _ANY_THREAD)  # its own parent hears of its death only after us
        yield registers
    finally:
        _ptrace(_DETACH, tid, passing)
