"""Takes the clock out of a Python script, so that a busy machine changes no verdict.

Every wait for the stand-in ends when the stand-in has answered, however long that takes.
"""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

_talking: list[Any] = []  # what pexpect has started
_SAID_ALL = "\035"


def turn() -> int | str:
    """How many lines have been sent to the program on a terminal, if there is one."""
    return _talking[-1].lines_sent if _talking else ""


def install(announce: Callable[[Any], None], with_pexpect: bool) -> None:
    _patch_subprocess()
    if with_pexpect:
        _patch_pexpect(announce)
    vars(time).update(sleep=lambda seconds: None)


def _patch_subprocess() -> None:
    popen: Any = subprocess.Popen
    start, wait, communicate, poll = popen.__init__, popen.wait, popen.communicate, popen.poll

    def __init__(self: Any, *arguments: Any, **options: Any) -> None:  # noqa: N807
        by_hand = sys._getframe(1).f_globals["__name__"] != "subprocess"
        os.environ["PLAN_LIVE"] = "pipe" if by_hand and options.get("stdin") == -1 else ""
        _talking.clear()
        start(self, *arguments, **options)

    def patient_poll(self: Any) -> Any:
        return poll(self) if self.stdin and not self.stdin.closed else wait(self)

    def finish(self: Any) -> None:
        # The stand-in sees that it is waited for, and ends, having said what it had to.
        if poll(self) is None:
            os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOWAIT)

    popen.__init__ = __init__
    popen.wait = lambda self, timeout=None: wait(self)
    popen.communicate = lambda self, input=None, timeout=None: communicate(self, input)
    popen.poll = patient_poll
    popen.terminate = popen.kill = finish


def _patch_pexpect(announce: Callable[[Any], None]) -> None:
    import pexpect.expect

    spawn: Any = pexpect.spawn
    expecter: Any = pexpect.expect.Expecter
    start, send = spawn._spawn, spawn.send
    close, alive, loop = spawn.close, spawn.isalive, expecter.expect_loop

    def _spawn(self: Any, *arguments: Any) -> None:
        os.environ["PLAN_LIVE"] = "terminal"
        announce(self.env)
        self.lines_sent = self.turns_heard = 0
        self.delaybeforesend, self.unread, self.ended = None, self.string_type(), False
        start(self, *arguments)
        self.ptyproc.delayafterclose = 0
        _talking[:] = [self]
        hear(self)

    def hear(self: Any) -> None:
        """Reads until the stand-in has answered every line, or has ended."""
        mark = _SAID_ALL if self.encoding else _SAID_ALL.encode()
        while self.turns_heard <= self.lines_sent and not self.ended:
            try:
                text = pexpect.spawnbase.SpawnBase.read_nonblocking(self, 65536)
            except pexpect.EOF:
                self.ended = True
                alive(self)
            else:
                self.turns_heard += text.count(mark)
                self.unread += text.replace(mark, mark[:0])

    def read_nonblocking(self: Any, size: int = 1, timeout: object = None) -> Any:
        text, self.unread = self.unread[:size], self.unread[size:]
        if not text:
            raise pexpect.EOF("ended") if self.ended else pexpect.TIMEOUT("waiting for a key")
        return text

    def patient_send(self: Any, text: Any) -> Any:
        if self.ended:
            return len(text)
        sent = send(self, text)
        ends = "\r\n" if isinstance(text, str) else b"\r\n"
        self.lines_sent += sum(character in ends for character in text)
        hear(self)
        return sent

    def sendeof(self: Any) -> None:
        self.ptyproc.sendeof()
        self.lines_sent += 1
        hear(self)

    def wait(self: Any) -> Any:
        end(self)
        return self.exitstatus

    def end(self: Any, force: bool = True) -> bool:
        if not self.ended:
            os.kill(self.pid, signal.SIGKILL)
            self.ended = True
        self.ptyproc.flag_eof = True  # so that the next line waits for it
        alive(self)
        close(self)
        return True

    spawn._spawn, spawn.read_nonblocking, spawn.send = _spawn, read_nonblocking, patient_send
    spawn.sendeof, spawn.wait = sendeof, wait
    spawn.close = spawn.terminate = end
    expecter.expect_loop = lambda self, timeout=-1: loop(self, None)
