"""An interruption, a time limit or an edit in mid-run loses nothing, and leaves nothing behind."""

import contextlib
import json
import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from maze_judge.errors import JudgeError
from maze_judge.reports.out_folder import OutFolder
from step_defs import BIN
from tests.tools import maze_judge, results, write_files

FEATURE = """\
Feature: Two rules
  Rule: First
    Scenario: One
      Then it has ended with status 0
  Rule: Second
    Scenario: Two
      When I start the program with the arguments "second"
      Then it has ended with status 0
"""
# These programs must reach out of their folders, to tell the test how far the judge has come.
TWO = ["--assignment=two", "--no-sandbox"]
CLASS = [*TWO, "--class=class", "--out=out", "--jobs=1"]


@pytest.fixture
def home(tmp_path):
    """In its second rule, b.sh says through a pipe that it has begun, and then takes its time."""
    os.mkfifo(pipe := tmp_path / "pipe")
    (tmp_path / "temp").mkdir()
    files = {
        "two/assignment.toml": 'format = 1\nname = "two"',
        "two/features/two.feature": FEATURE,
        "class/a.sh": f"echo >> {tmp_path}/starts-of-a\n",
        "class/b.sh": f'[ "$1" ] && [ -p {pipe} ] && echo $$ > {pipe} && exec sleep 600\nexit 0\n',
    }
    return write_files(tmp_path, files)


def parent_of(pid):
    return int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[1])


@contextlib.contextmanager
def stuck_on_b(home, *options):
    command, env = [sys.executable, BIN / "maze-judge", *options], {"TMPDIR": str(home / "temp")}
    with subprocess.Popen(command, cwd=home, env=os.environ | env) as judge:
        program = int((home / "pipe").read_text())
        ended = os.pidfd_open(program)
        (home / "pipe").unlink()
        yield judge, program
    assert select.select([ended], [], [], 60)[0], "the student's program was left running"


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_the_same_command_goes_on_where_it_stopped(home, stop):
    with stuck_on_b(home, *CLASS) as (judge, program):
        worker = os.pidfd_open(parent_of(program))
        judge.send_signal(stop)
    assert select.select([worker], [], [], 60)[0]
    assert judge.returncode == (-stop if stop == signal.SIGKILL else 130)
    assert any((home / "temp").iterdir()) == (stop == signal.SIGKILL)
    starts, env = (home / "starts-of-a").read_text(), os.environ | {"TMPDIR": str(home / "temp")}
    assert maze_judge(*CLASS, cwd=home, env=env).returncode == 0
    assert list(results(home / "out")) == ["a.sh", "b.sh"]
    assert (home / "starts-of-a").read_text() == starts
    assert list((home / "temp").iterdir()) == []


@pytest.mark.slow
def test_a_file_edited_during_a_run_keeps_no_stale_verdict(home):
    right = (home / "class/b.sh").read_text()
    (home / "class/a.sh").write_text(f"echo 'exit 1' > {home}/class/c.sh; rm -f {home}/pipe\n")
    write_files(home, {"class/c.sh": right})
    maze_judge(*CLASS, cwd=home)
    assert results(home / "out")["c.sh"]["score"] == 0
    write_files(home, {"class/c.sh": right})
    maze_judge(*CLASS, cwd=home)
    assert results(home / "out")["c.sh"]["score"] == 2


def test_gradescope_has_the_rules_so_far_even_if_the_judge_is_killed(home):
    with stuck_on_b(home, *TWO, "class/b.sh", "--gradescope=r.json") as (judge, _):
        assert isinstance(json.loads((home / "r.json").read_text())["score"], int | float)
        judge.terminate()
    report = json.loads((home / "r.json").read_text())
    assert "Not reached" in report["output"]


def test_at_the_time_limit_it_says_what_was_not_reached(home):
    """Nobody reads the pipe, so the second rule never finishes."""
    options = *TWO, "class/b.sh", "--gradescope=r.json", "--time-limit=0.001"
    assert maze_judge(*options, "--out=out", cwd=home).returncode == 1
    assert "Not reached: First; Second." in json.loads((home / "r.json").read_text())["output"]
    assert results(home / "out")["b.sh"]["review"]
    assert list((home / "out/.verdicts").glob("?" * 32 + ".json")) == []


def test_overrides_inside_out_are_kept(home):
    (home / "pipe").unlink()
    mine = "name,rule,marks,reason\na.sh,first,0,Copied\n"
    write_files(home, {"out/marks.csv": mine, "out/students/mine.html": "mine"})
    maze_judge(*CLASS, "--overrides=out/marks.csv", cwd=home)
    assert results(home / "out")["a.sh"]["mark"] == 1
    assert (home / "out/marks.kept-1.csv").read_text() == mine
    assert (home / "out/students/mine.html").read_text() == "mine"


def test_only_an_unchanged_page_of_ours_is_dropped_when_stale(tmp_path):
    with OutFolder(tmp_path) as out:
        for name in "abc":
            out.write(f"students/{name}", b"ours")
    (tmp_path / "students/b").write_text("annotated")
    with OutFolder(tmp_path) as out:
        out.write("students/c", b"new")
        out.drop_stale("students")
    pages = {path.name: path.read_text() for path in (tmp_path / "students").iterdir()}
    assert (pages, out.kept) == ({"b": "annotated", "c": "new"}, {})


def test_a_link_in_the_way_is_moved_and_not_followed(tmp_path):
    (tmp_path / "theirs").write_text("mine")
    (tmp_path / "index.html").symlink_to("theirs")
    with OutFolder(tmp_path) as out:
        out.write("index.html", b"ours")
    assert (tmp_path / "index.kept-1.html").read_text() == "mine"


def test_two_runs_never_share_a_folder(home):
    with stuck_on_b(home, *CLASS) as (judge, _):
        with pytest.raises(JudgeError, match="another run"), OutFolder(home / "out"):
            pass
        judge.terminate()
