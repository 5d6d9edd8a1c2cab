"""Saved verdicts are used only while they hold, and the sandbox holds."""

import json
import socket

import pytest

from termdriver import State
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


RIGHT = "print(int(input()) + int(input()))\n"
FEATURE = """\
Feature: Adding
  Rule: It adds
    Scenario: Small numbers
      When I answer "2", "3"
      Then the output has "5"
      And the output lacks "refused"
"""
# Each is bounded, so that a fault in the sandbox fails this test and harms nothing else.
FORKS = "for n in $(seq 300); do sleep 60 & done; wait\n"
FILLS = (
    "import signal\nfor n in range(300): open(str(n), 'wb').write(bytes(2**20))\nsignal.pause()\n"
)


def tries(*acts):
    tried = "".join(f"try: print({act})\nexcept OSError: print('refused')\n" for act in acts)
    return f"import os, socket\n{tried}{RIGHT}"


@pytest.mark.slow
@needs("make", "cc")
def test_a_hostile_class_harms_nothing_and_nobody(tmp_path):
    canary, feature = tmp_path / "canary", tmp_path / "adding/features/adding.feature"
    with socket.create_server(("127.0.0.1", 0)) as server:
        acts = {
            "deletes.py": [
                f"os.remove('{canary}')",
                f"open('{canary}', 'w')",
                f"os.truncate('{canary}', 0)",
                f"os.chmod('{canary}', 0)",
                f"os.rename('{tmp_path}/class', '{tmp_path}/gone')",
            ],
            "snoops.py": [
                *(f"open('{p}').read()" for p in (canary, feature, tmp_path / "class/right.py")),
                f"os.listdir('{tmp_path}/out')",
                f"socket.create_connection({server.getsockname()})",
            ],
        }
        files = {f"class/{name}": tries(*tried) for name, tried in acts.items()} | {
            "canary": "whole",
            "adding/assignment.toml": 'format = 1\nname = "adding"\n',
            "adding/features/adding.feature": FEATURE,
            "class/right.py": RIGHT,
            "class/forks.sh": FORKS,
            "class/fills.py": FILLS,
            "class/makes/main.c": "int main(void) { return 0; }\n",
            "class/makes/Makefile": f"all:\n\t-rm {canary}\n\tcc -o main main.c\n",
        }
        write_files(tmp_path, files)
        mode = canary.stat().st_mode
        maze_judge("--assignment=adding", "--class=class", "--out=out", cwd=tmp_path)
    entries = results(tmp_path / "out")
    assert (canary.read_text(), canary.stat().st_mode) == ("whole", mode)
    assert [name for name, entry in entries.items() if entry["passed"]] == ["right.py"]
    seen = {n: e["scenarios"][0].get("evidence", {}).get("dialogue") for n, e in entries.items()}
    for name, tried in acts.items():
        assert [line.strip() for line in seen[name][: len(tried)]] == ["refused"] * len(tried)
    assert "one process after another" in seen["forks.sh"][-1]
    assert State.FILLING_THE_DISK.value in seen["fills.py"][-1]


@pytest.mark.parametrize("option", ["--sandbox", "--no-sandbox"])
def test_only_no_sandbox_lets_a_program_out(tmp_path, option):
    write_files(tmp_path, {"maze.py": f"open('{tmp_path}/left', 'w')\n"})
    maze_judge("maze.py", QUICK, option, cwd=tmp_path)
    assert (tmp_path / "left").exists() == (option == "--no-sandbox")
