"""Runs a command that nobody types at, such as a test script or a compiler, to its end."""

import contextlib
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from termdriver.hosts import Host, Process
from termdriver.libc import Poller
from termdriver.terminal import Limits, State

_LOOK_EVERY = 0.02
_REDIRECTED = 'exec </dev/null >"$0" 2>"$1"; shift; exec "$@"'


@contextlib.contextmanager
def started(
    host: Host,
    command: Sequence[str],
    folder: Path,
    env: Mapping[str, str],
    out: Path,
    errors: Path,
) -> Iterator[Process]:
    """Leaving the block ends it, with all that it started."""
    with contextlib.ExitStack() as cleanup:
        master, slave = host.open_terminal()
        cleanup.callback(os.close, master)
        cleanup.callback(os.close, slave)
        words = ["/bin/sh", "-c", _REDIRECTED, str(out), str(errors), *command]
        process = host.start(words, folder, env, slave)
        cleanup.callback(process.end)
        yield process


def wait(process: Process, seconds: float) -> State | None:
    """None if it is still going, within the limits on processes and on writing."""
    ending, limits = Poller(-1 if process.ending is None else process.ending), Limits()
    for _ in range(round(seconds / _LOOK_EVERY)):
        ending.wait(_LOOK_EVERY)
        if process.status() is not None:
            return State.ENDED
        process.tree.search()
        if process.tree.count() > limits.processes:
            return State.FORKING
        if process.tree.written() > limits.written:
            return State.FILLING_THE_DISK
    return None
