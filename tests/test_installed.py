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
    "step_defs/__init__.py": "raise SystemExit('step_defs was imported')",
    "pytest.ini": "[pytest]\naddopts = --no-such-option",
}
USERS_OWN_TESTS = {
    "step_defs/__init__.py": "OWNER = 'user'",
    "test_theirs.py": """\
import sys

def test_their_step_defs_is_theirs():
    before = list(sys.path)
    from maze_judge.spec.loading import built_in_names, load_suite
    import maze_judge.cli, step_defs
    assert len([load_suite(name, None) for name in built_in_names()]) == 4
    assert (step_defs.OWNER, sys.path) == ("user", before)

def test_the_fixture_is_there(spawn):
    assert "7" in spawn(["sh", "-c", "read n; echo $((n + 1))"]).type("6")
""",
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
    assert "1 of 2 have full marks" in output("maze-judge", "a.c", "b.c", "--out=report")
    assert "A draw" in output("tictactoe", "--x=computer")
    assert "You fire at 1, 1" in output("battleships", "--rank=captain", typed="1 1")
    assert "Hint: space" in output("hangman", "--name=A", "--category=space", typed="p")
    output("maze-judge", "--make-autograder=bundle.zip")
    with zipfile.ZipFile(here / "bundle.zip") as bundle:
        assert "maze_judge/bundled/step_defs/maze/steps.py" in bundle.namelist()
    output("maze-judge", "--new-assignment=sums")
    assert "2 of 2" in output("maze-judge", "--assignment=sums", "sums/solution.py")
    theirs = write_files(tmp_path / "theirs", USERS_OWN_TESTS)
    assert "2 passed" in succeed(commands / "python", "-m", "pytest", cwd=theirs)


@needs("cc", "unzip")
def test_a_kit_sets_itself_up_and_checks_a_program(tmp_path):
    files = {"ours.toml": "total = 50", "work/good.c": c_source(), "work/bad.c": c_source("no-x")}
    maze_judge("--make-kit=kit.zip", "--edition=ours.toml", cwd=write_files(tmp_path, files))
    succeed("unzip", "-q", "kit.zip", "-d", "my kit", cwd=tmp_path)
    assert "50 of 50" in succeed("./check", "../work/good.c", cwd=tmp_path / "my kit")
    again = run("../my kit/check", "bad.c", cwd=tmp_path / "work")
    assert (again.returncode, "Setting up" in again.stderr) == (1, False)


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
