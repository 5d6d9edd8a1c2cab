"""The driver is safe in someone else's process."""

import os
import resource
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import termdriver
from termdriver import libc

from .programs import SHOUT, is_alive, leaving_a_stray, open_descriptors, python


def in_a_fresh_process(code):
    root = Path(termdriver.__file__).parent.parent
    code = f"import ctypes, os, termdriver\n{code}"
    return subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()


def test_closing_spares_the_hosts_other_children(spawn):
    program, pipes = spawn(["cat"]), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["cat"], start_new_session=True, **pipes) as other:
        program.type("hello")
        program.close()
        assert other.communicate(b"alive")[0] == b"alive"


@pytest.mark.parametrize("how", ["daemon", "orphan with no environment", "child with none"])
def test_closing_kills_its_own_stray_and_spares_anothers(tmp_path, how):
    with leaving_a_stray(how, tmp_path) as spared:
        with leaving_a_stray(how, tmp_path) as killed:
            pass
        assert (is_alive(killed), is_alive(spared)) == (False, True)
    assert not is_alive(spared)


def test_a_process_that_adopts_orphans_kills_any_daemon_but_anothers(tmp_path):
    code = f"""
from tests.termdriver.programs import *
termdriver.adopt_orphans()
folder, later = Path({str(tmp_path)!r}), contextlib.ExitStack()
with later:
    with leaving_a_stray("daemon with no environment", folder) as killed:
        spared = later.enter_context(leaving_a_stray("daemon", folder))
        unmarked = later.enter_context(termdriver.spawn("env -i cat"))
    print(os.path.exists(f"/proc/{{killed}}"), is_alive(spared), unmarked.type("on"))
"""
    assert in_a_fresh_process(code) == ["False", "True", "on"]


def test_the_host_is_left_as_it_was():
    code = """
def condition():
    reaper = ctypes.c_int()
    ctypes.CDLL(None).prctl(37, ctypes.byref(reaper))
    status = [row for row in open("/proc/self/status") if row.startswith(("SigB", "SigC", "Thr"))]
    return reaper.value, status, os.getcwd(), dict(os.environ), os.listdir("/proc/self/fd")
before = condition()
os.chdir = os.fchdir = None
with termdriver.spawn(["cat"], cwd="/") as program:
    program.type("hello")
print(condition() == before, os.path.exists(f"/proc/{program.terminal.pid}"))
"""
    assert in_a_fresh_process(code) == ["True", "False"]


def test_a_host_that_is_signalled_often_still_sees_the_program_wait():
    code = """
import itertools, signal
ticks = itertools.count()
def tick(*_):  # as under a profiler
    if next(ticks) > 10_000: os._exit(1)
signal.signal(signal.SIGALRM, tick)
signal.setitimer(signal.ITIMER_REAL, 0.002, 0.002)
with termdriver.spawn(["sh", "-c", "sleep 0.2; exec cat"]) as program:
    print(program.type("heard"))
signal.setitimer(signal.ITIMER_REAL, 0)
"""
    assert in_a_fresh_process(code) == ["heard"]


def test_over_1024_files_may_be_open(spawn):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 2048)), hard))
    files = [os.open(os.devnull, os.O_RDONLY) for _ in range(1100)]
    try:
        assert spawn(python(SHOUT)).type("hello") == "HELLO\n"
    finally:
        for file in files:
            os.close(file)
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


@pytest.mark.parametrize("modern", {libc._IS_MODERN, False})
def test_a_program_gets_its_folder_and_none_of_our_descriptors(
    spawn, tmp_path, modern, monkeypatch
):
    monkeypatch.setattr(libc, "_IS_MODERN", modern)
    with open(os.devnull) as file:
        os.set_inheritable(file.fileno(), True)
        program = spawn(["sh", "-c", "pwd -P; ls -1 /proc/$$/fd; :"], cwd=tmp_path)
    assert program.output.split() == [str(tmp_path.resolve()), "0", "1", "2"]


def test_a_program_inherits_no_blocked_or_ignored_signal(spawn):
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGUSR1})  # Python ignores SIGPIPE
    try:
        program = spawn(["grep", "-E", "SigBlk|SigIgn", "/proc/self/status"])
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    assert [int(word, 16) % 2**31 for word in program.output.split()[1::2]] == [0, 0]


def test_two_programs_take_turns(spawn):
    shouter, repeater = spawn(python(SHOUT)), spawn(["cat"])
    assert (shouter.type("a"), repeater.type("b")) == ("A\n", "b\n")
    shouter.close()
    assert repeater.type("c") == "c\n"


def test_threads_keep_to_their_own_programs_and_folders(spawn, tmp_path):
    def start(number):
        (folder := tmp_path / str(number)).mkdir()
        (folder / "name").write_text(f"{number}\n")
        program = spawn(["cat", "name", "-"], cwd=folder)
        for turn in range(20):
            program.type(str(turn))
        return program

    with ThreadPoolExecutor(4) as pool:
        programs = list(pool.map(start, range(12)))
    for number, program in enumerate(programs):  # its thread has ended
        program.type("last")
        program.close()
        assert program.output.split() == [str(number), *map(str, range(20)), "last"]


def test_a_failed_start_and_a_second_close_leak_and_steal_nothing(spawn):
    before = open_descriptors()
    with pytest.raises(FileNotFoundError):
        spawn(["./missing"])
    program = spawn(["cat"])
    program.close()
    assert open_descriptors() == before
    heir = spawn(["cat"])  # of the same descriptors
    program.close()
    with pytest.raises(ValueError, match="closed"):
        program.terminal.send(b"stolen\n")
    assert heir.type("mine") == "mine\n"


def test_a_program_has_limits_in_case_it_should_outlive_us(spawn):
    program = spawn(["sh", "-c", "read line; ulimit -t; ulimit -c"])
    assert program.type().split() == ["300", "0"]
