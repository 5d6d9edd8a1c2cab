"""A folder in which our own commands are run as a user would, by a shell."""

import codecs
import copy
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from maze_judge.running.evidence import Evidence, trimmed
from maze_judge.running.program import clean_env
from maze_judge.spec.failures import Failure
from termdriver.display import Emulator, plain_lines
from termdriver.terminal import Limits, State, Terminal

from .. import BIN, TESTDATA

_LIMITS = Limits()
_BACKSTOP_SECONDS = 300
_SHELL = shutil.which("bash") or "/bin/bash"


def _unprivileged() -> list[str]:
    """Root ignores file permissions, which would leave those errors untested."""
    powers = "-dac_override,-dac_read_search"
    if os.geteuid() != 0 or not shutil.which("setpriv"):
        return []
    return ["setpriv", f"--bounding-set={powers}", f"--inh-caps={powers}"]


def make_commands(folder: Path) -> Path:
    """Put each of bin/ in the folder, started by this interpreter."""
    for launcher in BIN.iterdir():
        if launcher.is_file():
            command = folder / launcher.name
            command.write_text(
                f'#!/bin/sh\nexec {shlex.join([sys.executable, str(launcher)])} "$@"\n'
            )
            command.chmod(0o755)
    return folder


class Workspace:
    def __init__(self, folder: Path, commands: Path) -> None:
        self.folder = folder
        self.env = clean_env(folder) | {"BIN": str(BIN), "PYTHON": sys.executable}
        self.env["PATH"] = f"{commands}:{self.env.get('PATH', os.defpath)}"
        for data in (*(TESTDATA / "mazes").iterdir(), *TESTDATA.iterdir()):
            (folder / data.name).symlink_to(data)
        self.command = ""
        self.typed: list[str] = []
        self.output = ""  # on a terminal, everything since the last input
        self.page = ""  # the part of that which follows the last clearing of the screen
        self.error = ""
        self.status: int | None = None
        self._terminal: Terminal | None = None
        self.emulator = Emulator(80, 24)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def beside(self) -> "Workspace":
        """A second shell in the same folder."""
        other = copy.copy(self)
        other._terminal = None
        return other

    def run(self, command: str) -> None:
        """Run to the end, through pipes."""
        self.close()
        self.command, self.typed = command, []
        done = subprocess.run(
            [*_unprivileged(), _SHELL, "-c", command],
            cwd=self.folder, env=self.env, stdin=subprocess.DEVNULL,
            capture_output=True, timeout=_BACKSTOP_SECONDS, check=False,
        )  # fmt: skip
        self.output = done.stdout.decode(errors="backslashreplace")
        self.error = done.stderr.decode(errors="backslashreplace")
        self.status = done.returncode
        self.check("Traceback" not in self.error, "no traceback")

    def start(self, command: str, size: tuple[int, int] = (80, 24)) -> None:
        """Start on a terminal, and wait until it wants input."""
        self.close()
        self.command, self.typed, self.error = command, [], ""
        self.emulator = Emulator(*size)
        shell = [*_unprivileged(), _SHELL, "-c", command]
        self._terminal = Terminal(shell, self.folder, self.env, size)
        self.listen()

    @property
    def terminal(self) -> Terminal:
        assert self._terminal is not None, "nothing has been started on a terminal"
        return self._terminal

    @property
    def waiting(self) -> bool:
        return self.terminal.state is State.WAITING

    def send(self, keys: str) -> None:
        self.check(self.waiting, f"it is waiting, so that {keys!r} can be typed")
        self.typed.append(repr(keys)[1:-1])
        self.terminal.send(keys.encode())
        self.listen()

    def answer(self, line: str) -> None:
        self.send(line + "\n")

    def resize(self, columns: int, rows: int) -> None:
        self.emulator.screen.resize(rows, columns)
        self.terminal.resize(columns, rows)
        self.listen()

    def listen(self) -> None:
        text = self._decoder.decode(self.terminal.settle(_LIMITS))
        self.emulator.feed(text)
        self.output = "\n".join(plain_lines(text))
        self.page = "\n".join(plain_lines(text.rpartition("\x1b[2J")[2].removeprefix("\x1b[H")))
        self.status = self.terminal.status
        self.check(not self.terminal.state.runaway, "it waits for input or ends")
        self.check("Traceback" not in self.output, "no traceback")

    @property
    def screen(self) -> str:
        return "\n".join(self.emulator.lines())

    def check(self, holds: object, expected: str) -> None:
        if holds:
            return
        shown = self.screen if self._terminal else self.output
        lines = shown.rstrip().splitlines() + [f"[stderr] {x}" for x in self.error.splitlines()]
        paths = [self.folder / word for word in self.command.split() if "valid/" in word]
        maze = paths[0].read_text("latin-1") if paths and paths[0].is_file() else ""
        evidence = Evidence(
            self.command, self.typed, trimmed(lines, 30, 30, "[...]"), picture=maze.splitlines()
        )
        running = self._terminal and self.status is None
        fate = self.terminal.state.value if running else f"ended with status {self.status}"
        raise Failure(f"it printed the above, and {fate}", expected, evidence)

    def close(self) -> None:
        if self._terminal:
            self._terminal.close()
            self._terminal = None
