"""`spawn`, as docs/termdriver.md describes it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import termdriver
from termdriver import NotWaitingError, State

from .programs import is_alive, python

ROOT = Path(termdriver.__file__).parent.parent
QUIZ = """
print("\\033[1mQuiz\\033[0m")
while input("3 + 4? ") != "7": print("No")
print("Yes"); os._exit(3)
"""


def test_a_dialogue_from_start_to_end():
    with termdriver.spawn(python(QUIZ)) as program:
        assert (program.output, program.waiting, program.status) == ("Quiz\n3 + 4? ", True, None)
        assert program.type("6") == "No\n3 + 4? "
        assert program.type("7") == "Yes\n"
        assert (program.waiting, program.status, program.state) == (False, 3, State.ENDED)
        with pytest.raises(NotWaitingError, match=r"(?s)ended with status 3.*Yes"):
            program.type("8")
    assert program.output == "Quiz\n3 + 4? No\n3 + 4? Yes\n"
    assert program.screen == "Quiz\n3 + 4? 6\nNo\n3 + 4? 7\nYes"


@pytest.mark.parametrize("text", ["", "same", "a\tb", "naïve 迷路"])
def test_a_reply_that_repeats_the_line_is_not_taken_for_the_echo(spawn, text):
    assert spawn(["cat"]).type(text) == text + "\n"


def test_a_line_editors_own_echo_is_no_part_of_the_reply(spawn):
    code = r"import tty; tty.setraw(0); os.write(1, os.read(0, 9) + b'\r\n\033[?2004l\r42')"
    assert spawn(python(code)).type("6*7") == "42"


def test_a_hidden_answer_is_not_on_the_screen(spawn):
    program = spawn(python("import getpass; print(len(getpass.getpass('PIN: ')))"))
    assert (program.type("1234"), program.screen) == ("\n4\n", "PIN:\n4")


def test_the_screen_follows_the_cursor_and_has_the_size_asked_for(spawn):
    code = "print('old\\033[2J\\033[2;3H', *os.get_terminal_size(), sep='x')"
    assert spawn(python(code), size=(40, 10)).screen == "\n  x40x10"


def test_control_keys_end_the_input_and_interrupt(spawn):
    ended, interrupted = spawn("cat"), spawn("cat")
    assert (ended.end_input(), ended.status) == ("", 0)
    assert (interrupted.press("\x03"), interrupted.status) == ("", -2)


def test_a_command_may_be_a_string_or_a_path_and_is_found_on_its_own_path(spawn, tmp_path):
    script = tmp_path / "my script"
    script.write_text('#!/bin/sh\necho "$1" $GREETING\n')
    script.chmod(0o755)
    env = {"PATH": str(tmp_path), "GREETING": "hello"}
    assert spawn("'my script' 'a  b'", env=env).output == "a  b hello\n"
    assert spawn(script).status == spawn(["./my script"], cwd=tmp_path).status == 0


@pytest.mark.parametrize(
    ("command", "folder", "error", "words"),
    [
        (["no-such-command"], ".", FileNotFoundError, "no-such-command"),
        (["cat"], "no-such-folder", FileNotFoundError, "no-such-folder"),
        ([os.devnull], ".", PermissionError, os.devnull),
        ([], ".", ValueError, "empty"),
        (["cat", "a\0b"], ".", ValueError, "null"),
    ],
)
def test_a_command_that_cannot_start_is_named(spawn, command, folder, error, words):
    with pytest.raises(error, match=words):
        spawn(command, cwd=folder)


def test_the_manuals_test_passes_and_the_fixture_ends_what_a_test_left(tmp_path):
    example = re.findall(
        r"```python\n(def test.*?)```", (ROOT / "docs/termdriver.md").read_text(), re.S
    )
    leaver = """
def test_leaving(spawn):
    deaf = spawn(["sh", "-c", "trap '' HUP; sleep 60 & echo $! > pid; read line"])
"""
    (tmp_path / "test_theirs.py").write_text(example[0] + leaver)
    env = os.environ | {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "termdriver.plugin"]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert "2 passed" in done.stdout
    assert not is_alive(int((tmp_path / "pid").read_text()))
