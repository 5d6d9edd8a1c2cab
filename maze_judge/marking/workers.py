"""Hands submissions to worker processes, shut off from the user's surroundings."""

import contextlib
import ctypes
import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Generator
from multiprocessing.connection import Connection, wait
from pathlib import Path

import pytest

import termdriver
from maze_judge.lms.downloads import Submission

from . import verdicts
from .worker import Message, Plan, Worker

_PR_SET_PDEATHSIG = 1
_CLEAN_UP_SECONDS = 10
_OPTIONS = (
    "-c", os.devnull, "--noconftest", "--assert=plain", "--tb=line", "-q", "--capture=sys",
    "-o", "tmp_path_retention_policy=failed", "-p", "pytest_bdd.plugin", "-p", "no:cacheprovider",
    "-p", "no:warnings", "-p", "no:faulthandler", "-p", "no:unraisableexception",
    "-p", "no:threadexception", "-p", "no:unittest",
)  # fmt: skip


class _Process:
    def __init__(self, plan: Plan, scratch: Path) -> None:
        self._home = Path(tempfile.mkdtemp(dir=scratch))
        self.connection, theirs = multiprocessing.Pipe()
        self._process = multiprocessing.get_context("fork").Process(
            target=_serve, args=(plan, theirs, self._home)
        )
        # Python forgets a signal that reaches a child just as it is forked.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
        try:
            self._process.start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        theirs.close()
        self.job = -1
        self.is_alive = True

    def give(self, job: int | None) -> None:
        self.job = -1 if job is None else job
        with contextlib.suppress(OSError):  # its death is noticed when we listen
            self.connection.send(job)

    @property
    def last_words(self) -> str:
        return (self._home / "log").read_text(errors="replace")[-1500:].strip()

    def stop(self) -> None:
        self._process.terminate()
        self._process.join(_CLEAN_UP_SECONDS)
        self._process.kill()
        self._process.join()
        self.connection.close()


def run(
    plan: Plan,
    workers: int,
    scratch: Path,
    deadline: float | None,
    prove_machine: Callable[[], None],
) -> Generator[tuple[Submission, Message]]:
    """Each verdict as it is reached, until the deadline, which is a reading of time.monotonic."""
    waiting, busy = deque(range(len(plan.submissions))), list[_Process]()
    gc.freeze()  # or each worker's collector would touch, and so copy, all that it inherits

    def keep_all_busy() -> None:
        while waiting and len(busy) < workers:
            busy.append(_Process(plan, scratch))
            busy[-1].give(waiting.popleft())

    try:
        keep_all_busy()
        if busy:
            prove_machine()  # while they build, and before any verdict is heard
        while waiting or busy:
            keep_all_busy()
            left = None if deadline is None else deadline - time.monotonic()
            if left is not None and left <= 0:
                return
            ready = wait([process.connection for process in busy], left)
            for process in [one for one in busy if one.connection in ready]:
                submission = plan.submissions[process.job]
                message = _hear(process, plan)
                yield submission, message  # to be saved before another student's program runs
                if message.is_final and waiting and process.is_alive:
                    process.give(waiting.popleft())
                elif message.is_final:
                    process.stop()
                    busy.remove(process)
    finally:
        for process in busy:
            process.stop()


def _hear(process: _Process, plan: Plan) -> Message:
    try:
        message: Message = process.connection.recv()
    except (EOFError, OSError):
        process.is_alive = False
        return Message(
            verdicts.error(plan.settings, f"the judge gave no verdict\n{process.last_words}")
        )
    return message


def _serve(plan: Plan, connection: Connection, home: Path) -> None:
    def unwind(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second would cut the clean-up short
        raise KeyboardInterrupt

    os.setsid()
    termdriver.adopt_orphans()
    signal.signal(signal.SIGTERM, unwind)
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM, 0, 0, 0)  # even if we are killed
    with open(os.devnull) as nothing, (home / "log").open("w") as log:
        for descriptor, file in enumerate((nothing, log, log)):
            os.dup2(file.fileno(), descriptor)
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    for name in [name for name in os.environ if name.startswith("PYTEST_")]:
        del os.environ[name]
    os.environ |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "TMPDIR": str(home)}
    tempfile.tempdir = str(home)
    os.chdir(home)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    worker = Worker(plan, connection)
    if plan.settings.suite.with_fixtures:
        pytest.main([*_OPTIONS, f"--rootdir={home}", str(home)], [worker])
    else:
        worker.serve()
