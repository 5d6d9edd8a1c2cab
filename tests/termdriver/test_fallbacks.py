"""Where /proc/PID/syscall is refused or missing, the driver still knows."""

import contextlib
import itertools
import os
import platform

import pytest

from termdriver import Limits, State, line, readers, syscalls, tracing, watch
from termdriver.libc import Poller
from termdriver.processes import ProcessTree
from termdriver.terminal import Terminal

from .programs import IMPATIENT, POLLER, SHOUT, WAYS_TO_WAIT, python, repeater

pytestmark = pytest.mark.filterwarnings("error:.*silence")
traces = pytest.mark.skipif(platform.machine() != "x86_64", reason="needs an x86-64 processor")


def refuse_the_file(monkeypatch):
    read_proc = syscalls.read_proc

    def refusing(path):
        if path.endswith("/syscall"):
            raise PermissionError
        return read_proc(path)

    monkeypatch.setattr(syscalls, "read_proc", refusing)


def hide_the_lock_and_the_counters(monkeypatch):
    status = ProcessTree.status
    monkeypatch.setattr(readers, "_the_lock_tells", lambda: False)
    monkeypatch.setattr(ProcessTree, "status", lambda *a: status(*a).partition(b"\nvolun")[0])


def refuse_ptrace(monkeypatch):
    monkeypatch.setattr(tracing, "_ptrace", lambda *_: False)


@pytest.fixture(params=["as under Yama", pytest.param("as under gVisor", marks=traces)])
def kernel(request, monkeypatch):
    watch._say_falling_back.cache_clear()
    refuse_the_file(monkeypatch)
    (refuse_ptrace if "Yama" in request.param else hide_the_lock_and_the_counters)(monkeypatch)


@pytest.mark.parametrize("wait", WAYS_TO_WAIT.values(), ids=WAYS_TO_WAIT)
def test_each_reply_is_whole_and_belongs_to_its_line(kernel, spawn, wait):
    program = spawn(repeater(f"select.select([], [], [], 0.003); {wait}", 9000))
    for number in range(10):
        assert program.type(str(number)) == str(number) * 9000 + "\n"


def test_waiting_for_room_to_print_is_not_waiting_for_input(kernel, spawn, monkeypatch):
    code = "input(); sent = os.write(1, b'x' * 200_000); time.sleep(0.05); print(sent); input()"
    program, hear, looks = spawn(python(code)), line.Line.hear, itertools.count()

    def slow_to_hear(self, seconds, most, to_the_end=False):
        if to_the_end or next(looks) > 10:
            return hear(self, seconds, most, to_the_end)
        return any(Poller().wait(0.005))

    monkeypatch.setattr(line.Line, "hear", slow_to_hear)
    assert program.type().lstrip("x") == "200000\n"


def test_a_sleeper_hangs(kernel, spawn):
    assert spawn(python("time.sleep(60)"), limits=IMPATIENT).state is State.STUCK


def test_a_poller_waits(kernel, spawn):
    assert spawn(python(POLLER), limits=Limits(asleep_seconds=2)).press("a") == "got a\n"


@traces
def test_the_end_of_input_arrives_where_the_kernel_swallows_ctrl_d(spawn, monkeypatch):
    refuse_the_file(monkeypatch)
    hide_the_lock_and_the_counters(monkeypatch)
    monkeypatch.setattr(line, "_ctrl_d_works", lambda: False)
    program = spawn(["sort"])
    assert (program.type("pear"), program.end_input(), program.status) == ("", "pear\n", 0)


def test_the_lock_alone_shows_a_plain_read(spawn, monkeypatch):
    refuse_the_file(monkeypatch)
    monkeypatch.setattr(readers.Readers, "_by_knocking", lambda *_: None)
    assert spawn(python(SHOUT), limits=IMPATIENT).type("hello") == "HELLO\n"


def test_with_nothing_to_go_on_it_waits_for_silence_and_says_so(spawn, monkeypatch):
    for hide in (refuse_the_file, refuse_ptrace, hide_the_lock_and_the_counters):
        hide(monkeypatch)
    watch._say_falling_back.cache_clear()
    with pytest.warns(UserWarning, match="silence"):
        program = spawn(python(SHOUT))
    assert (program.type("hello"), program.waiting) == ("HELLO\n", True)
    watch._say_falling_back.cache_clear()


def hurried(command, folder, limits):
    with contextlib.closing(Terminal(command, folder, os.environ)) as terminal:
        return terminal.settle(limits, hurry=True), terminal.state, round(terminal.slept, -3)


@traces
@pytest.mark.parametrize(
    "nap", ["time.sleep(3000)", "select.select([], [], [], 3000)", "os.system('sleep 3000; :')"]
)
def test_a_hurried_nap_ends_at_once_and_counts_in_full(tmp_path, nap):
    command = python(f"signal.alarm(20); {nap}; print('up'); input()")
    assert hurried(command, tmp_path, Limits(asleep_seconds=4000)) == (
        b"up\r\n",
        State.WAITING,
        3000,
    )


@traces
def test_a_hurried_program_that_naps_for_ever_still_hangs(tmp_path):
    command = python("while True: time.sleep(0.1)")
    assert hurried(command, tmp_path, Limits(asleep_seconds=0.5))[1] is State.STUCK


@traces
def test_naps_that_race_each_other_are_not_hurried(tmp_path):
    code = """
_thread.start_new_thread(lambda: time.sleep(0.05) or os.write(1, b"first") and os._exit(0), ())
time.sleep(30); os.write(1, b"second")
"""
    assert hurried(python(code), tmp_path, Limits(asleep_seconds=60))[0] == b"first"
