"""Steps for our own commands, whose words and statuses are known. Every program shares them."""

import os
import signal
from collections.abc import Iterator
from pathlib import Path

import pytest
from pytest_bdd import parsers, step, then, when
from wcwidth import wcswidth

from .workspace import Workspace, make_commands


@pytest.fixture(scope="session")
def commands(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return make_commands(tmp_path_factory.mktemp("commands"))


@pytest.fixture
def shell(tmp_path: Path, commands: Path) -> Iterator[Workspace]:
    workspace = Workspace(tmp_path, commands)
    yield workspace
    workspace.close()


@step(parsers.re(r"I (?:have )?run `(?P<command>.*)`"))
def run(shell: Workspace, command: str) -> None:
    shell.run(command)


@when(parsers.re(r'I run `(?P<command>.*)` with its input from "(?P<file>.*)"'))
def run_redirected(shell: Workspace, command: str, file: str) -> None:
    shell.run(f"{command} < {file}")


@step(parsers.re(r"I (?:have started|start) `(?P<command>.*)`"))
def start(shell: Workspace, command: str) -> None:
    shell.start(command)


@step(parsers.re(r'I (?:answer|have answered) "(?P<lines>.*)"'))
def answer(shell: Workspace, lines: str) -> None:
    for line in lines.split('", "'):
        shell.answer(line)


@when(parsers.re(r"I press Ctrl-(?P<letter>[CD])"))
def press_control(shell: Workspace, letter: str) -> None:
    shell.send(chr(ord(letter) - ord("@")))


@when(parsers.re(r"it receives (?P<name>SIG\w+)"))
def receive_signal(shell: Workspace, name: str) -> None:
    os.killpg(shell.terminal.pid, signal.Signals[name])
    shell.listen()


@then(parsers.re(r"(?:the exit status is|it has ended with status) (?P<status>\d+)"))
def exit_status(shell: Workspace, status: str) -> None:
    shell.check(shell.status == int(status), f"exit status {status}")


@then(parsers.re(r'it succeeds, saying "(?P<text>.*)"'))
def succeeds(shell: Workspace, text: str) -> None:
    exit_status(shell, "0")
    output_has(shell, text)


@then(parsers.re(r'it fails with status (?P<status>\d+), saying "(?P<text>.*)"'))
def fails(shell: Workspace, status: str, text: str) -> None:
    exit_status(shell, status)
    shell.check(text in shell.error, f"{text!r} on stderr")


@then(parsers.re(r'the error begins with the line "(?P<line>.*)"'))
def first_error_line(shell: Workspace, line: str) -> None:
    shell.check(shell.error.startswith(line + "\n"), f"{line!r} as the first line on stderr")


@then(parsers.re(r'the output has "(?P<text>.*)"'))
def output_has(shell: Workspace, text: str) -> None:
    shell.check(text in shell.output, f"{text!r} in the output")


@then(parsers.re(r'the output lacks "(?P<text>.*)"'))
def output_lacks(shell: Workspace, text: str) -> None:
    shell.check(text not in shell.output, f"no {text!r} in the output")


@then(parsers.re(r"the (?P<stream>output|error) is exactly:"))
def exact_text(shell: Workspace, stream: str, docstring: str) -> None:
    actual = shell.output if stream == "output" else shell.error
    shell.check(actual == docstring + "\n", f"as the whole {stream}:\n{docstring}")


@then(parsers.re(r"it prints the same as `(?P<command>.*)`"))
def same_as(shell: Workspace, command: str) -> None:
    mine = shell.command
    first = shell.output, shell.error, shell.status
    shell.run(command)
    shell.check(first == (shell.output, shell.error, shell.status), f"as from {mine}: {first}")


@then(parsers.re(r'the screen shows "(?P<text>.*)"'))
def screen_shows(shell: Workspace, text: str) -> None:
    shell.check(text in shell.screen, f"{text!r} on the screen")


@then(parsers.re(r'the screen does not show "(?P<text>.*)"'))
def screen_lacks(shell: Workspace, text: str) -> None:
    shell.check(text not in shell.screen, f"no {text!r} on the screen")


@then(parsers.re(r'"(?P<text>.+)" is (?P<colour>red|green|yellow|blue|cyan|white)'))
def coloured(shell: Workspace, text: str, colour: str) -> None:
    name = "brown" if colour == "yellow" else colour  # pyte's name for it
    rows = shell.emulator.screen.buffer.values()
    inked = ["".join(c.data if c.fg == name else "\0" for _, c in sorted(r.items())) for r in rows]
    shell.check(any(text in row for row in inked), f"{text!r} in {colour}")


@then("nothing is coloured")
def not_coloured(shell: Workspace) -> None:
    rows = shell.emulator.screen.buffer.values()
    colours = {colour for row in rows for c in row.values() for colour in (c.fg, c.bg)}
    shell.check(colours == {"default"}, f"no colour, but there is {colours}")


@then("it all fits on the screen")
def fits(shell: Workspace) -> None:
    lines = shell.page.splitlines()
    fitting = len(lines) <= 24 and max(map(wcswidth, lines)) < 80
    shell.check(fitting, "at most 24 lines, each narrower than 80 columns")
