"""Runs bin/maze to its end through pipes, as a test script would."""

import subprocess
from typing import Any

from .driver import MAZE, TIMEOUT_SECONDS


class PipedGame:
    waiting = False

    def __init__(self, arguments: list[str], keys: bytes | None, **options: Any) -> None:
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        done = subprocess.run(
            [MAZE, *arguments], input=keys, timeout=TIMEOUT_SECONDS, check=False, **options
        )
        self.output, self.errors = (done.stdout or b"").decode(), (done.stderr or b"").decode()
        self.status = done.returncode
        self.reply = self.output + self.errors
        self.transcript = f"$ bin/maze {' '.join(arguments)}\n{self.reply}"

    def close(self) -> None:
        """It has ended already."""
