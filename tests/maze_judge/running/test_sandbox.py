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

LIMITS = Limits(asleep_seconds=5)
PRELUDE = "import ctypes, os, resource, signal, sys; libc = ctypes.CDLL(None)\n"
# All that a run could find of an earlier one.
SURVEY = """
print(os.listdir("."), oct(os.stat(".").st_mode), os.listxattr("."), os.nice(0))
print(len(open(f"/proc/{os.getppid()}/task/{os.getppid()}/children").read().split()))
print(open("/proc/sysvipc/shm").read(), open("/proc/self/limits").read())
"""
LEAVINGS = {
    "files": "os.makedirs('a/b'); open('a/b/c', 'w'); open('.d', 'w'); os.symlink('/usr', 'e')",
    "a locked folder": "os.makedirs('a/b'); os.chmod('a', 0); os.chmod('.', 0o500)",
    "a daemon": "os.fork() or os.setsid() or os.fork() or os.execve('/bin/sleep', ['s', '99'], {})",
    "shared memory": "libc.shmget(42, 4096, 0o1600)",
    "a message queue": "libc.mq_open(b'/notes', os.O_CREAT, 0o600, None)",
    "a lower limit": "libc.prlimit(os.getppid(), 3, (ctypes.c_long * 2)(2**22, 2**22), None)",
    "a lower priority": "os.setpriority(os.PRIO_PROCESS, os.getppid(), 19)",
}


@pytest.fixture
def area(tmp_path):
    before = open_descriptors()
    area = BuildArea(tmp_path, False, Sandbox([]))
    yield area
    area.close()
    area.sandbox.close()
    assert open_descriptors() == before


def start(area, code, limits=LIMITS):
    program = area.program([sys.executable, "-S", "-c", PRELUDE + code], "python")
    return Run(program, [], {"given": b""}, limits)


def said(area, code):
    with start(area, code) as run:
        assert run.fate == "ended with status 0", run.lines
        return "\n".join(run.lines).strip()


def test_runs_in_turn_share_a_sandbox_that_ends_with_the_submission(area):
    first, second = (said(area, "print(os.getcwd(), os.getppid())").split() for _ in range(2))
    assert first == second
    area.close()
    assert not os.path.exists(first[0])


@pytest.mark.parametrize("leaving", LEAVINGS.values(), ids=LEAVINGS)
def test_nothing_of_a_run_is_there_for_the_next(area, leaving):
    before = said(area, SURVEY)
    folder = said(area, f"print(os.getcwd(), flush=True)\n{leaving}")
    assert said(area, SURVEY) == before
    area.close()
    assert not os.path.exists(folder)


def is_refused(area, code):
    return said(area, f"try: {code}\nexcept PermissionError: print('refused')") == "refused"


def test_a_run_can_write_only_in_its_folder_and_cannot_read_one_beside_it(area):
    with start(area, "print(os.getcwd()); input()") as first:
        assert not is_refused(area, "open('own', 'w')")
        for place in ("..", area.root, first.lines[0]):
            assert is_refused(area, f"open('{place}/intruder', 'w')")
        assert is_refused(area, f"open('{first.lines[0]}/given')")
        assert first.waiting


def test_a_run_cannot_get_at_its_keeper_or_at_the_judge(area):
    assert is_refused(area, "os.kill(os.getppid(), signal.SIGTERM)")
    assert is_refused(area, f"os.kill({os.getpid()}, signal.SIGCONT)")
    assert is_refused(area, "open(f'/proc/{os.getppid()}/mem', 'wb')")
    assert is_refused(area, f"open('/proc/{os.getpid()}/environ').read()")


@pytest.mark.parametrize(
    "code",
    [
        "import getpass, pwd; getpass.getuser(); pwd.getpwuid(os.getuid())",
        "assert libc.tmpfile()",
        "import multiprocessing as m; q = m.Queue()\n"
        "m.Process(target=q.put, args=[1]).start(); q.get()",
        "import subprocess as s; child = s.Popen(['cat'], stdin=s.PIPE); child.kill()",
        "open('own', 'w'); os.chmod('own', 0o700); assert os.access('own', os.X_OK)",
    ],
    ids=["the user's name", "tmpfile", "a queue", "its own child", "its own file's mode"],
)
def test_ordinary_programs_work(area, code):
    assert said(area, f"{code}\nprint('done')") == "done"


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
    with start(area, "print(os.getppid()); input()") as run:
        os.kill(int(run.lines[0]), signal.SIGKILL)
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
