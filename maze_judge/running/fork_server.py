"""The judge's end of the process that forks keepers, since starting Python costs ten runs."""

import contextlib
import socket
import subprocess
import tempfile
import weakref
from pathlib import Path

_KEEPER = Path(__file__).with_name("keeper.py")


class ForkServer:
    def __init__(self, python: str) -> None:
        with contextlib.ExitStack() as cleanup:
            self._errors = cleanup.enter_context(tempfile.TemporaryFile())
            self._socket, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
            with theirs:
                server = subprocess.Popen(
                    [python, "-ISc", _KEEPER.read_text()], cwd="/", env={}, stdin=theirs.fileno(),
                    stdout=subprocess.DEVNULL, stderr=self._errors, start_new_session=True,
                )  # fmt: skip
            cleanup.callback(server.wait)
            cleanup.callback(server.kill)
            cleanup.enter_context(self._socket)
            self.close = weakref.finalize(self, cleanup.pop_all().close)

    def fork_keeper(self, line: int, ruleset: int) -> None:
        """If that fails, the line is closed with nothing said on it."""
        with contextlib.suppress(BrokenPipeError, ConnectionResetError):
            socket.send_fds(self._socket, [b"."], [line, ruleset])

    @property
    def last_words(self) -> str:
        self._errors.seek(0)
        return self._errors.read().decode(errors="replace").strip().rpartition("\n")[2]
