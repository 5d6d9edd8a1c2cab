"""The terminal driver knows what a program is doing, with no prompt to look for."""

import contextlib
import sys

import pytest

from maze_judge.assignments.program import clean_env
from termdriver import processes, terminal
from termdriver.terminal import MEGABYTE, Limits, State, Terminal

LIMITS = Limits(cpu_seconds=0.5, asleep_seconds=0.5, memory=100 * MEGABYTE, output=MEGABYTE)
WAYS_TO_WAIT = {
    "read": "",
    "select": "select.select([0], [], [])",
    "poll": "p = select.poll(); p.register(0, select.POLLIN); p.poll()",
    "epoll": "p = select.epoll(); p.register(0, select.EPOLLIN); p.poll()",
}


def python(code, folder):
    command = [sys.executable, "-S", "-c", f"import os, select, signal, time\n{code}"]
    return contextlib.closing(Terminal(command, folder, clean_env(folder), echo=False))


@pytest.mark.parametrize("wait", WAYS_TO_WAIT.values(), ids=WAYS_TO_WAIT)
def test_each_reply_is_whole_and_belongs_to_its_line(wait, tmp_path):
    with python(
        f"while True:\n {wait}\n os.write(1, os.read(0, 99).strip() * 900)", tmp_path
    ) as tty:
        assert tty.settle(Limits()) == b""
        for number in range(100):
            tty.send(b"%d\n" % number)
            assert tty.settle(Limits()) == b"%d" % number * 900


def test_a_nap_or_a_busy_child_is_not_waiting(tmp_path):
    code = "time.sleep(0.1); os.system('sleep 0.1; echo late'); input()"
    with python(code, tmp_path) as tty:
        assert (tty.settle(Limits()), tty.state) == (b"late\r\n", State.WAITING)


@pytest.mark.parametrize(
    ("code", "state"),
    [
        ("while True: pass", State.SPINNING),
        ("signal.pause()", State.STUCK),
        ("while True: print('x' * 999)", State.FLOODING),
        ("heap = b'x' * 200_000_000; signal.pause()", State.OUT_OF_MEMORY),
    ],
)
def test_a_runaway_is_named(code, state, tmp_path):
    with python(code, tmp_path) as tty:
        tty.settle(LIMITS)
        assert tty.state is state


def test_without_proc_it_waits_for_silence_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(processes, "CALLS", {})
    terminal._say_falling_back.cache_clear()
    with python("print(input().upper()); input()", tmp_path) as tty:
        with pytest.warns(UserWarning, match="silence"):
            tty.settle(Limits())
        tty.send(b"hello\n")
        assert (tty.settle(Limits()), tty.state) == (b"HELLO\r\n", State.WAITING)
