"""Saved verdicts are used only while they hold, and the sandbox holds."""

import json
import socket

import pytest

from tests.impostors import FOLDER
from tests.tools import maze_judge, named, needs, results, write_files

QUICK = "--scenario=valid-mazes/mazes-of-each-shape/square"


@pytest.mark.slow
def test_only_what_changed_is_marked_again(impostor, tmp_path):
    named(impostor, tmp_path / "class", "plain")
    changing = named(impostor, tmp_path / "class", "prompt")
    options = ["--class", tmp_path / "class", "--out", tmp_path / "out", "--jobs=1", QUICK]
    assert maze_judge(*options).returncode == 0
    changing.unlink()
    changing.write_text("no longer a program")
    assert "1 of 2 unchanged" in maze_judge(*options).stderr
    assert not results(tmp_path / "out")["prompt"]["passed"]
    assert "unchanged" not in maze_judge(*options, "--seed=5").stderr


def test_results_from_a_later_release_are_left_alone(tmp_path):
    later = json.dumps({"format": 2})
    write_files(tmp_path, {"out/results.json": later})
    done = maze_judge(FOLDER / "maze.py", "--out", tmp_path / "out")
    assert (done.returncode, (tmp_path / "out/results.json").read_text()) == (2, later)


def test_the_sandbox_is_never_dropped_silently(tmp_path):
    done = maze_judge(FOLDER / "maze.py", "--sandbox", env={"PATH": str(tmp_path)})
    assert (done.returncode, "bubblewrap" in done.stderr) == (2, True)


@pytest.mark.slow
@needs("bwrap")
@pytest.mark.parametrize("sandboxed", [False, True])
def test_the_sandbox_hides_classmates_results_and_the_network(tmp_path, sandboxed):
    with socket.create_server(("127.0.0.1", 0)) as server:
        prying = f"""
import os, socket
print("sees classmate:", os.path.exists({str(tmp_path / "class/other.txt")!r}))
print("sees results:", os.path.exists({str(tmp_path / "out")!r}))
print("may write:", any(os.access(place, os.W_OK) for place in ("/", "/usr", "/tmp", "/dev")))
print("connects:", socket.socket().connect_ex({server.getsockname()!r}) == 0)
"""
        write_files(tmp_path, {"class/prying.py": prying, "class/other.txt": ""})
        options = ["--scenario=valid-mazes", "--jobs=1", *["--sandbox"] * sandboxed]
        maze_judge("--class=class", "--out=out", *options, cwd=tmp_path)
    dialogue = results(tmp_path / "out")["prying.py"]["scenarios"][0]["evidence"]["dialogue"]
    assert [line.split()[-1] for line in dialogue[:4]] == [str(not sandboxed)] * 4
