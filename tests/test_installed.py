"""The commands work from a wheel, a git URL and a Gradescope bundle. These need a package index."""

import json
import os
import sys
import tarfile
import zipfile

import pytest

from step_defs import ROOT, TESTDATA

from .tools import c_source, maze_judge, needs, run, write_files

pytestmark = pytest.mark.slow
SQUARE = TESTDATA / "mazes/valid/square.txt"
HOSTILE_SURROUNDINGS = {
    "conftest.py": "raise SystemExit('conftest.py was read')",
    "maze.py": "raise SystemExit('maze.py was imported')",
    "pytest.py": "raise SystemExit('pytest.py was imported')",
    "pytest.ini": "[pytest]\naddopts = --no-such-option",
}


def succeed(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    home = tmp_path_factory.mktemp("packages")
    succeed(sys.executable, "-m", "venv", home / "venv")
    succeed(home / "venv/bin/pip", "install", "build")
    succeed(home / "venv/bin/python", "-m", "build", "--outdir", home, ROOT)
    return next(home.glob("*.whl")), next(home.glob("*.tar.gz"))


def test_no_package_holds_the_model_answer(packages):
    with zipfile.ZipFile(packages[0]) as wheel, tarfile.open(packages[1]) as source:
        names = wheel.namelist() + source.getnames()
    assert "maze/cli.py" in names
    assert [name for name in names if "impostor" in name or name.endswith(".c")] == []


@needs("git", "cc")
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_every_command_works_once_installed(packages, tmp_path, source):
    succeed(sys.executable, "-m", "venv", tmp_path / "venv")
    commands = tmp_path / "venv/bin"
    succeed(commands / "pip", "install", packages[0] if source == "wheel" else f"git+file://{ROOT}")
    here = write_files(tmp_path / "here", HOSTILE_SURROUNDINGS | {"a.c": c_source(), "b.c": "oops"})
    env = os.environ | {"XDG_DATA_HOME": str(tmp_path), "PYTEST_ADDOPTS": "--no-such-option"}

    def output(name, *arguments, typed=""):
        return run(commands / name, *arguments, cwd=here, env=env, input=typed).stdout

    assert "You won" in output("maze", SQUARE, 7, 7, typed=output("mazekit", "solve", SQUARE))
    assert "1 of 2 passed" in output("maze-judge", "a.c", "b.c", "--out=report")
    assert "A draw" in output("tictactoe", "--x=computer")
    assert "You fire at 1, 1" in output("battleships", "--rank=captain", typed="1 1")
    assert "Hint: space" in output("hangman", "--name=A", "--category=space", typed="p")
    output("maze-judge", "--make-autograder=bundle.zip")
    with zipfile.ZipFile(here / "bundle.zip") as bundle:
        assert "maze_judge/spec/step_defs/maze_steps.py" in bundle.namelist()


@needs("bwrap", "cc", "c++", "make", "javac")
def test_the_autograder_bundle_runs_under_a_scratch_root(tmp_path):
    root = tmp_path / "autograder"
    write_files(root, {"submission/maze.c": c_source("silent-wall"), "results/.keep": ""})
    write_files(tmp_path, {"ours.toml": "[marks]\nwalls = 11"})
    maze_judge("--make-autograder=bundle.zip", "--edition=ours.toml", cwd=tmp_path)
    with zipfile.ZipFile(tmp_path / "bundle.zip") as bundle:
        bundle.extractall(root / "source")
    system = [f"/{name}" for name in os.listdir("/") if os.path.isdir(f"/{name}")]
    jail = ["bwrap", *(word for path in system for word in ("--dev-bind", path, path))]
    jail += ["--bind", root, "/autograder", "--tmpfs", ROOT, "--chdir", "/"]
    env = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    succeed(*jail, "bash", "/autograder/source/setup.sh", env=env)
    succeed(*jail, "bash", "/autograder/source/run_autograder", env=env)
    report = json.loads((root / "results/results.json").read_text())
    assert report["score"] == 18 + 11 / 2
    assert [test["max_score"] for test in report["tests"] if test["status"] == "failed"] == [11]
