"""Runs bin/maze on a terminal with pexpect, and types at it as a person would."""

import io
import os
import re
import signal
import sys
from pathlib import Path
from typing import Any

import pexpect

from .. import BIN

MAZE = BIN / "maze"
PROMPT = "Move> "
# Nothing waits this long unless the game hangs.
TIMEOUT_SECONDS = 20
# This Python comes first, since a version manager's shim adds 100 ms to every start.
ENVIRONMENT = {"PATH": f"{Path(sys.executable).parent}:{os.defpath}", "TERM": "linux"}
ENVIRONMENT["LANG"] = "C.UTF-8"
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_ERASED = re.compile("[^\b]\b \b")


class TerminalGame:
    """One start of the game. After each line, `reply` holds what it answered."""

    def __init__(self, arguments: list[str], command: Path = MAZE, **options: Any) -> None:
        assert os.access(command, os.X_OK), f"{command} is not executable"
        child: Any = pexpect.spawn(
            str(command), arguments, timeout=TIMEOUT_SECONDS, encoding="utf-8", **options
        )
        # pexpect's own pauses would cost 50 ms a line, and 100 ms at the end.
        child.delaybeforesend = None
        child.ptyproc.delayafterclose = 0
        child.logfile_read = self._log = io.StringIO()
        self._child = child
        self._log.write(f"$ bin/maze {' '.join(arguments)}\n")
        self.waiting = False  # at its prompt
        self.status: int | None = None  # once it has ended; negative for a signal
        self.echo = ""  # the latest line, as the terminal showed it being typed
        self.coloured_reply = self._read_reply()

    @property
    def reply(self) -> str:
        return _COLOUR.sub("", self.coloured_reply)

    @property
    def transcript(self) -> str:
        return _COLOUR.sub("", self._log.getvalue()).replace("\r", "")

    @property
    def is_echoing(self) -> bool:
        return bool(self._child.getecho())

    def type(self, line: str) -> None:
        assert self.waiting, f"The game should be waiting, so that {line!r} can be typed."
        self._child.sendline(line)
        self._read_echo_and_reply()

    def press(self, keys: str) -> None:
        """For keys that end a line themselves, such as Ctrl-D."""
        assert self.waiting, f"The game should be waiting, so that {keys!r} can be pressed."
        self._child.send(keys)
        self._read_echo_and_reply()

    def close(self) -> None:
        if self._child.isalive():
            self._child.kill(signal.SIGKILL)
            self._child.wait()
        self._child.close()

    def _read_echo_and_reply(self) -> None:
        self.echo, _, self.coloured_reply = self._read_reply().partition("\n")
        while _ERASED.search(self.echo):
            self.echo = _ERASED.sub("", self.echo)

    def _read_reply(self) -> str:
        """All that it prints, up to its next prompt or its end."""
        self._child.expect_exact([PROMPT, pexpect.EOF, pexpect.TIMEOUT])
        self.waiting = self._child.match == PROMPT
        if self._child.match is pexpect.EOF:
            self._child.wait()
            self.status = self._child.exitstatus or -(self._child.signalstatus or 0)
        return str(self._child.before).replace("\r", "")
