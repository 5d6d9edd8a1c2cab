"""The transcript is exact, and the commands that repeat a failure really do."""

import contextlib
import subprocess

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from maze_judge.running.evidence import Evidence
from maze_judge.running.run import Reply
from maze_judge.running.transcript import transcript
from step_defs.shell.workspace import Workspace
from tests.tools import maze_judge, needs, results, run, write_files

# Like most real programs, it loops for ever at the end of its input.
GAME = r"""#include <stdio.h>
int main(int count, char **words) {
    int fatal = fgetc(fopen(words[1], "r")), key;
    for (;;) {
        if ((key = getchar()) == fatal)
            *(volatile int *)0 = 1;
        if (key != '\n')
            puts("Next?");
    }
}
"""
FEATURE = """Feature: Keys
  Scenario: No key is fatal
    Given a file "map.txt" that holds "%'"
    And I have started the program with the arguments "map.txt"
    When I answer "a", "%"
    Then it is waiting for input
  Scenario: It thanks the player
    Given a file "map.txt" that holds "%'"
    And I have started the program with the arguments "map.txt"
    When I answer "a", "b"
    Then the output has "thanks"
"""


def test_rows_of_spaces_and_empty_lines_are_kept():
    rows = ["#####", "     ", "", "  X  "]
    assert transcript([Reply(None, [""]), Reply("m", [*rows, ""])], "waits") == [
        "<< m",
        *(f"   {row}" for row in rows),
        "[it waits]",
    ]


def test_the_largest_map_is_whole_even_if_its_rows_are_alike():
    assert transcript([Reply("m", ["# " * 100] * 100)], "waits")[1:-1] == ["   " + "# " * 100] * 100


def test_it_says_how_much_it_leaves_out():
    replies = [Reply(str(n), []) for n in range(30)]
    lines = transcript([*replies, Reply("m", [*map(str, range(200)), *["x"] * 50])], "waits")
    assert [line for line in lines if line.startswith("[")] == [
        "[21 more turns are not shown]",
        "[80 more lines are not shown]",
        "[the same line 49 more times]",
        "[it waits]",
    ]


@settings(max_examples=25)
@given(st.binary(max_size=40), st.text(st.characters(codec="utf-8", exclude_characters="\4")))
@example(b"-n %s \\n '\0001\r\n  \n\xff!$(x)", "é'%\n")
@pytest.mark.parametrize("shell", ["sh", "bash"])
def test_the_commands_give_the_same_bytes_to_the_program(shell, tmp_path_factory, content, keys):
    files = {"data/in put": content.decode("latin-1")}
    shown = Evidence("cat 'data/in put' -", arguments=["data/in put", "-"], files=files, input=keys)
    folder = tmp_path_factory.mktemp("repeat")
    output = subprocess.check_output([shell, "-c", shown.by_hand], cwd=folder)
    assert output == content + keys.encode() + b"[exit status 0]\n"


def test_a_file_is_renamed_wherever_the_program_is_told_its_name():
    files = {"map.txt": "", "fixed.txt": ""}
    repeat = Evidence("python3 game.py", files=files, input="map.txt\nw\n\4").repeat("2")
    assert repeat.files == {"repeat2.txt": "", "fixed.txt": "", "repeat2.keys": "repeat2.txt\nw\n"}
    assert (repeat.fixed_names, repeat.debugger) == (["fixed.txt"], "")
    assert "python3 game.py < repeat2.keys" in repeat.command


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    files = {"game.c": GAME, "map.txt": "mine", "keys/assignment.toml": 'format = 1\nname = "k"'}
    home = write_files(
        tmp_path_factory.mktemp("home"), files | {"keys/features/k.feature": FEATURE}
    )
    done = maze_judge("--assignment=keys", "game.c", "--out=out", "--verbose", cwd=home)
    (home / "feedback").write_text(done.stdout)
    run("cc", "-g", "game.c", "-o", "game", cwd=home)
    return home


def commands(home, failure):
    """As a student would paste them: without gdb, and with it."""
    block = (home / "feedback").read_text().split("Repeat:")[failure].partition("Recheck:")[0]
    lines = [line for line in block.splitlines()[1:] if line.startswith("  ")]
    count = 2 if "gdb" in lines[-1] else 1
    assert (count == 2) == (failure == 1), "gdb is for a crash alone"
    return ["\n".join([f"cd {home}", *lines[:-count], last]) for last in lines[-count:]]


def paste(home, tmp_path, failure):
    shell = Workspace(tmp_path, tmp_path)
    shell.start(commands(home, failure)[0])
    assert (home / "map.txt").read_text() == "mine"
    return contextlib.closing(shell)


@pytest.mark.slow
@needs("cc")
def test_a_crash_comes_back(home, tmp_path):
    with paste(home, tmp_path, 1) as shell:
        assert "[exit status 139]" in shell.output
    by_hand = results(home / "out")["game.c"]["scenarios"][0]["evidence"]["by_hand"]
    assert run("sh", "-c", by_hand, cwd=home).stdout.endswith("[exit status 139]\n")


@needs("cc")
def test_the_program_does_not_flood_and_takes_further_keys(home, tmp_path):
    with paste(home, tmp_path, 2) as shell:
        assert (shell.waiting, shell.output.split()) == (True, ["Next?", "Next?"])
        shell.answer("c")
        assert "Next?" in shell.output


@needs("cc", "gdb")
def test_gdb_names_the_line(home):
    done = run("sh", "-c", commands(home, 1)[1], stdin=subprocess.DEVNULL)
    if "ptrace" in done.stderr:
        pytest.skip("this machine does not let gdb trace a program")
    assert "SIGSEGV" in done.stdout and "game.c:6" in done.stdout
