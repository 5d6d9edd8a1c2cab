"""Starts pytest on worker.py, shut off from the user's surroundings, and follows its progress."""

import contextlib
import ctypes
import json
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Generator
from dataclasses import dataclass
from pathlib import Path

from .. import PACKAGE
from ..intake.sandbox import Sandbox
from ..intake.submissions import Submission
from ..settings import Settings
from . import verdicts

PLAN_VARIABLE = "MAZE_JUDGE_PLAN"
_PR_SET_PDEATHSIG = 1
_LOOK_EVERY = 0.05


@dataclass(frozen=True)
class Plan:
    settings: Settings
    sandbox: Sandbox | None
    jobs: list[tuple[Submission, Path]]  # with the file that is to receive each verdict


def pytest_configure() -> None:
    """A hook for pytest and its workers: if the parent is killed, unwind as for Ctrl-C."""

    def unwind(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second would cut the clean-up short
        raise KeyboardInterrupt

    signal.signal(signal.SIGTERM, unwind)
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM, 0, 0, 0)


def run(plan: Plan, workers: int, scratch: Path) -> Generator[tuple[Submission, verdicts.Json]]:
    """Each submission's verdict, as it is reached."""
    (scratch / "plan").write_bytes(pickle.dumps(plan))
    waiting = {path.name: (submission, path) for submission, path in plan.jobs}
    folder = plan.jobs[0][1].parent
    with (scratch / "log").open("wb") as log:
        pytest = subprocess.Popen(
            _command(min(workers, len(waiting)), len(waiting)), cwd=scratch, env=_env(scratch),
            stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True,
        )  # fmt: skip
    try:
        while pytest.returncode is None:
            with contextlib.suppress(subprocess.TimeoutExpired):
                pytest.wait(_LOOK_EVERY)
            for name in waiting.keys() & os.listdir(folder):
                submission, path = waiting.pop(name)
                yield submission, json.loads(path.read_bytes())
    finally:
        if pytest.poll() is None:
            os.killpg(pytest.pid, signal.SIGTERM)
            pytest.wait()
    last_words = (scratch / "log").read_text(errors="replace")[-1500:].strip()
    for submission, _ in waiting.values():
        yield submission, verdicts.error(plan.settings, f"pytest gave no verdict\n{last_words}")


def _command(workers: int, submissions: int) -> list[str]:
    command = [
        sys.executable,
        "-P",
        "-m",
        "pytest",
        str(PACKAGE / "marking" / "worker.py"),
        "-c",
        os.devnull,
    ]
    command += [
        f"--rootdir={PACKAGE}",
        f"--confcutdir={PACKAGE}",
        "--assert=plain",
        "--tb=line",
        "-q",
    ]
    for plugin in ("pytest_bdd.plugin", __name__, "no:cacheprovider", "no:warnings"):
        command += ["-p", plugin]
    if workers > 1:
        command += ["-p", "xdist.plugin", f"--numprocesses={workers}", "--dist=worksteal"]
        command += [f"--max-worker-restart={submissions}"]
    return command


def _env(scratch: Path) -> dict[str, str]:
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    return env | {
        PLAN_VARIABLE: str(scratch / "plan"),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
        "TMPDIR": str(scratch),
    }
