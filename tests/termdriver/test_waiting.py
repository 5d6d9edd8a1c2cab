"""The driver knows what a program is doing, with no prompt to look for."""

import contextlib
import os
import signal

import pytest

from termdriver import Limits, State, line, readers
from termdriver.syscalls import CALLS
from termdriver.terminal import MEGABYTE, Terminal

from .programs import IMPATIENT, POLLER, SHOUT, WAYS_TO_WAIT, WORK, python, repeater


@pytest.mark.parametrize("wait", WAYS_TO_WAIT.values(), ids=WAYS_TO_WAIT)
def test_each_reply_is_whole_and_belongs_to_its_line(spawn, wait):
    program = spawn(repeater(wait, 5000))
    for number in range(40):
        assert program.type(str(number)) == str(number) * 5000 + "\n"


def test_a_nap_is_not_waiting(spawn):
    assert spawn(python("time.sleep(0.05); print('late'); input()")).output == "late\n"


def test_reading_something_else_is_not_waiting(spawn):
    program = spawn(python("os.read(os.pipe()[0], 1)"), limits=IMPATIENT)
    assert program.state is State.STUCK


def test_it_is_not_waiting_while_its_input_is_unread(spawn):
    program = spawn(python(SHOUT), limits=IMPATIENT)
    os.kill(program.terminal.pid, signal.SIGSTOP)  # /proc still shows it in read()
    os.waitid(os.P_PID, program.terminal.pid, os.WSTOPPED)
    program.type("hello")
    assert program.state is State.STUCK


@pytest.mark.parametrize(
    "beside",
    [
        "_thread.start_new_thread(work, ())",
        "os.fork() or os._exit(work())",
        "os.fork() or os._exit((os.setsid() or os.fork()) * 0 or work())",
    ],
    ids=["thread", "child", "daemon"],
)
def test_it_is_not_waiting_while_a_new_thread_or_process_works(spawn, beside):
    work = f"def work(): {WORK}; os.write(1, b'done'); return 0"
    program = spawn(python(f"{work}\ninput()\n{beside}\nos.read(0, 1)"))
    assert program.type().startswith("done")


def test_a_thread_that_wakes_while_we_look_is_heard_out(spawn, tmp_path, monkeypatch):
    os.mkfifo(tmp_path / "bell")
    bell = os.open(tmp_path / "bell", os.O_RDWR)
    work = f"def work(): os.read(os.open('bell', 0), 1); {WORK}; os.write(1, b'done')"
    code = f"{work}\n_thread.start_new_thread(work, ())\nwhile True: os.read(0, 9)"
    program, rings = spawn(python(code), cwd=tmp_path), [b"!"]
    find = readers.Readers.find

    def ring_then_find(*arguments):
        if rings:
            os.write(bell, rings.pop())
        return find(*arguments)

    monkeypatch.setattr(readers.Readers, "find", ring_then_find)
    assert program.type() == "done"
    os.close(bell)


def test_an_event_loops_timer_is_waited_out(spawn):
    code = "p = select.poll(); p.register(0, select.POLLIN); p.poll(200); print('late'); p.poll()"
    assert spawn(python(code)).output == "late\n"


def test_a_timer_that_ticks_in_silence_is_waited_out_only_once(spawn):
    code = "p = select.poll(); p.register(0, select.POLLIN)\nwhile not p.poll(100): pass"
    assert spawn(python(code), limits=Limits(asleep_seconds=1)).waiting


def test_a_loop_of_naps_and_glances_at_the_keys_is_waiting(spawn):
    program = spawn(python(POLLER), limits=Limits(asleep_seconds=1))
    assert [program.press(key) for key in "ab"] == ["got a\n", "got b\n"]


def test_naps_between_words_are_not_waiting_even_on_a_raw_terminal(spawn):
    words = "for n in range(6): time.sleep(0.02); time.sleep(0.02); print(n)"
    code = f"import tty; tty.setcbreak(0)\n{words}\ninput()"
    assert spawn(python(code)).output.split() == list("012345")


def test_silent_naps_before_a_line_is_read_are_not_waiting(spawn):
    code = "for n in range(6): time.sleep(0.02)\nprint('ready'); input()"
    assert spawn(python(code)).output == "ready\n"


@pytest.mark.parametrize(
    "later",
    [
        "_thread.start_new_thread(lambda: time.sleep(0.1) or late(), ())",
        "signal.signal(signal.SIGALRM, late); signal.setitimer(signal.ITIMER_REAL, 0.1)",
        "if not os.fork(): signal.signal(signal.SIGALRM, late); "
        "signal.setitimer(signal.ITIMER_REAL, 0.1); signal.pause(); signal.pause()",
    ],
    ids=["thread", "alarm", "a child's alarm"],
)
def test_lingering_hears_what_a_timer_held_back(spawn, later, monkeypatch):
    monkeypatch.setattr("termdriver.terminal.LINGER", 60)
    program = spawn(python(f"def late(*_): os.write(1, b'late')\n{later}\nos.read(0, 1)"))
    assert (program.output or program.linger()) == "late"


@pytest.mark.parametrize(
    "command",
    [
        python(SHOUT),
        ["sh", "-c", '"$@"; :', "sh", *python(SHOUT)],
        python(f"os.fork() or os._exit(0)\n{SHOUT}"),
        pytest.param(
            python(f"os.fork() or signal.pause()\n{SHOUT}"),
            marks=pytest.mark.skipif("pause" not in CALLS.values(), reason="no such call here"),
        ),
    ],
    ids=["alone", "in a shell", "beside a zombie", "beside a paused child"],
)
def test_there_is_no_lingering_for_a_program_with_no_timer(spawn, command, monkeypatch):
    program = spawn(command)
    monkeypatch.setattr(line.Line, "wait", lambda *_: pytest.fail("it lingered"))
    assert program.linger() == ""


@pytest.mark.parametrize(
    ("code", "state"),
    [
        ("while True: pass", State.SPINNING),
        ("os.system('while :; do :; done')", State.SPINNING),
        ("signal.pause()", State.STUCK),
        ("while True: print('x' * 999)", State.FLOODING),
        ("while True: sum(range(10**5)); print('x' * 2999)", State.FLOODING),
        ("heap = b'x' * 80_000_000; signal.pause()", State.OUT_OF_MEMORY),
    ],
)
def test_a_runaway_is_named_and_ended(spawn, code, state):
    limits = Limits(cpu_seconds=0.3, asleep_seconds=0.3, memory=60 * MEGABYTE, output=MEGABYTE)
    program = spawn(python(code), limits=limits)
    assert (program.state, program.status) == (state, None)
    assert not os.path.exists(f"/proc/{program.terminal.pid}")


def test_more_input_than_a_terminal_holds_is_all_answered(tmp_path):
    lines = b"".join(b"line %d %s\n" % (number, b"x" * 90) for number in range(2000))
    with contextlib.closing(Terminal(["cat"], tmp_path, os.environ, echo=False)) as terminal:
        terminal.send(lines)
        assert terminal.settle(Limits()) == lines.replace(b"\n", b"\r\n")


def test_what_it_prints_as_we_look_is_part_of_the_reply(spawn, monkeypatch):
    program, hear = spawn(["cat"]), line.Line.hear

    def hard_of_hearing(self, seconds, most, to_the_end=False):
        return to_the_end and hear(self, seconds, most, to_the_end)

    monkeypatch.setattr(line.Line, "hear", hard_of_hearing)
    assert program.type("hello") == "hello\n"


def test_a_program_that_gets_no_time_is_an_error_and_no_verdict(spawn, monkeypatch):
    monkeypatch.setattr("termdriver.watch._GIVE_UP_AFTER", 0)
    with pytest.raises(TimeoutError):
        spawn(["sleep", "60"], limits=Limits(asleep_seconds=2))
