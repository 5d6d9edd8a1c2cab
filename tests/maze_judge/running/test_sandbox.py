"""One sandbox serves a submission's runs, and still keeps each from the rest and from the judge."""

import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from maze_judge.building.build_area import BuildArea
from maze_judge.errors import JudgeError
from maze_judge.running.run import Run
from maze_judge.running.sandbox import Sandbox
from termdriver import Limits, State
from tests.termdriver.programs import open_descriptors
from tests.tools import needs

pytestmark = needs("bwrap")
LIMITS = Limits(asleep_seconds=5)
PRELUDE = "import ctypes, os, resource, signal, sys; libc = ctypes.CDLL(None)\n"
# All that a run could find of an earlier one.
SURVEY = """
print(os.listdir("."), oct(os.stat(".").st_mode), os.listxattr("."))
print(len([name for name in os.listdir("/proc") if name.isdigit()]), os.listdir("/dev/mqueue"))
print(open("/proc/sysvipc/shm").read(), open("/proc/self/limits").read(), os.nice(0))
"""
LEAVINGS = {
    "files": "os.makedirs('a/b'); open('a/b/c', 'w'); open('.d', 'w'); os.symlink('/usr', 'e')",
    "a locked folder": "os.makedirs('a/b'); os.chmod('a', 0); os.chmod('.', 0o500)",
    "a daemon": "os.fork() or os.setsid() or os.fork() or os.execve('/bin/sleep', ['s', '99'], {})",
    "shared memory": "libc.shmget(42, 4096, 0o1600)",
    "a message queue": "libc.mq_open(b'/notes', os.O_CREAT, 0o600, None)",
    "a lower limit": "resource.prlimit(1, resource.RLIMIT_STACK, (2**22, 2**22))",
    "a lower priority": "os.setpriority(os.PRIO_PROCESS, 1, 19)",
}


@pytest.fixture
def area(tmp_path):
    before = open_descriptors()
    area = BuildArea(tmp_path, False, Sandbox([]))
    yield area
    area.close()
    assert open_descriptors() == before


def start(area, code, limits=LIMITS):
    program = area.program([sys.executable, "-S", "-c", PRELUDE + code], "python")
    return Run(program, [], {"given": b""}, limits)


def said(area, code):
    with start(area, code) as run:
        assert run.fate == "ended with status 0", run.lines
        return "\n".join(run.lines).strip()


def test_runs_in_turn_share_a_sandbox_that_ends_with_the_submission(area):
    first, second = (said(area, "print(os.getcwd(), os.getpid())").split() for _ in range(2))
    assert (first[0], int(first[1]) + 1) == (second[0], int(second[1]))
    area.close()
    assert not os.path.exists(first[0])


@pytest.mark.parametrize("leaving", LEAVINGS.values(), ids=LEAVINGS)
def test_nothing_of_a_run_is_there_for_the_next(area, leaving):
    before = said(area, SURVEY)
    folder = said(area, f"print(os.getcwd(), flush=True)\n{leaving}")
    assert said(area, SURVEY) == before
    area.close()
    assert not os.path.exists(folder)


def test_a_run_can_write_only_in_its_folder_and_cannot_see_one_beside_it(area):
    with start(area, "print(os.getcwd()); input()") as first:
        places = ["/", "..", "/usr", "/dev", "/dev/shm", "/dev/mqueue", str(area.root), "."]
        assert said(area, f"print(*(p for p in {places} if os.access(p, os.W_OK)))") == "."
        assert said(area, f"print(os.path.exists({first.lines[0]!r}))") == "False"
        assert first.waiting


def test_a_run_cannot_get_at_its_keeper(area):
    code = """
for number in (signal.SIGINT, signal.SIGTERM, signal.SIGSTOP, signal.SIGKILL, signal.SIGCHLD):
    os.kill(1, number)
print(libc.ptrace(0x4206, 1, 0, 0), sorted(os.listdir("/proc/self/fd")))
for door in ("mem", "fd/1"):
    try: open("/proc/1/" + door, "wb")
    except OSError: print("shut")
"""
    assert said(area, code).split("\n") == ["-1 ['0', '1', '2', '3']", "shut", "shut"]


@pytest.mark.parametrize(
    ("code", "fate"),
    [
        ("os._exit(3)", "ended with status 3"),
        ("libc.strlen(0)", "crashed with signal SIGSEGV (Segmentation fault)"),
        ("input(); signal.pause()", State.STUCK.value),
        ("input(); os.system('while :; do :; done')", State.SPINNING.value),
        ("open('/dev/tty').readline(); os.ttyname(0); input()", State.WAITING.value),
    ],
)
def test_a_run_meets_the_same_fate_as_outside(area, code, fate):
    with start(area, code) as run:
        run.limits = Limits(cpu_seconds=0.2, asleep_seconds=0.2)
        run.type("")
        assert run.fate == fate
    assert said(area, "print('next')") == "next"


def test_a_program_that_cannot_start_is_the_machines_fault(area):
    with pytest.raises(FileNotFoundError):
        Run(area.program([str(area.root / "absent")], "absent"), [], {}, LIMITS)
    assert said(area, "print('next')") == "next"


def test_a_sandbox_that_dies_is_the_machines_fault(area):
    with start(area, "input(); signal.pause()") as run:
        os.kill(run.terminal.pid, signal.SIGKILL)
        with pytest.raises(JudgeError, match="sandbox"):
            run.type("")
    assert said(area, "print('next')") == "next"


def test_the_sandbox_dies_with_the_judge(tmp_path):
    code = f"""
from pathlib import Path
from {__name__} import *
area = BuildArea(Path({str(tmp_path)!r}), False, Sandbox([]))
run = start(area, "signal.signal(signal.SIGHUP, signal.SIG_IGN); os.read(0, 1); signal.pause()")
print(run.terminal.pid, flush=True)
input()
"""
    options = {
        "stdin": subprocess.PIPE,
        "stdout": subprocess.PIPE,
        "cwd": Path(__file__).parents[3],
    }
    env = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", code], env=env, **options) as judge:
        keeper = os.pidfd_open(int(judge.stdout.readline()))
        judge.kill()
    assert select.select([keeper], [], [], 60)[0]
    os.close(keeper)
