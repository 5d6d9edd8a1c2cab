"""A kit judges as the judge does, and holds neither an answer nor what is hidden."""

import hashlib
import os
import sys
import zipfile
from pathlib import Path

import pytest

from maze_judge.marking.settings import Settings
from maze_judge.packaging.bundles import make_kit
from maze_judge.spec.loading import built_in_names, load_suite
from step_defs import ROOT
from tests.tools import maze_judge, named, results, run, write_files

EDITION = """\
features = ["../extra/ours.feature"]
hidden = ["edges", "walls/a-wall-earns-a-warning/left", "ours/a-secret",
    "winning/following-the-shortest-route/exit-next-door"]
required = ["edges"]
[marks]
edges = 2
"""
OURS = """\
Feature: Ours
  # The password is swordfish.
  Scenario: A secret
    Given I am playing "square"
    Then the output lacks "swordfish"

  Scenario: In the open
    Given I am playing "square"
    Then it is waiting
"""


def unpacked(folder, *suite):
    folder.mkdir(exist_ok=True)
    make_kit(folder / "kit.zip", Settings(load_suite(*suite), *suite))
    with zipfile.ZipFile(folder / "kit.zip") as kit:
        kit.extractall(folder)
        return {name: kit.read(name) for name in kit.namelist()}


def judge_in(kit, *arguments):
    """What ./check starts, in this environment instead of one of its own."""
    env = os.environ | {"PYTHONPATH": str(kit / "judge")}
    return run(sys.executable, "-P", "-m", "maze_judge", *arguments, cwd=kit / "judge", env=env)


@pytest.mark.parametrize("name", built_in_names())
def test_a_kit_holds_no_game_impostor_or_model_script(name, tmp_path):
    files = unpacked(tmp_path, name, None)
    answers = [
        path
        for folder in ("maze", "mazekit", "parlour", "tests", "bin", "features/*/house")
        for path in ROOT.glob(f"{folder}/**/*")
        if path.is_file() and path.stat().st_size > 20 and not path.name.startswith("__")
    ]
    digests = {hashlib.sha256(path.read_bytes()).digest() for path in answers}
    assert [n for n, data in files.items() if hashlib.sha256(data).digest() in digests] == []
    assert [n for n in files if n.endswith((".c", ".java", ".js")) or "/test_" in n] == []
    assert any(n.startswith("features/") for n in files)
    assert judge_in(tmp_path, f"--assignment={name}", "--list-steps").returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", ["maze", "tictactoe"])
def test_nothing_in_a_kit_plays(name, tmp_path):
    files = unpacked(tmp_path / "kit", name, None)
    startable = {
        path.replace("/", "-"): data
        for path, data in files.items()
        if data.startswith(b"#!") or b'"__main__"' in data or path.endswith("__main__.py")
    }
    write_files(tmp_path / "class", startable)
    maze_judge(f"--assignment={name}", "--class=class", "--out=out", cwd=tmp_path)
    assert {entry["score"] for entry in results(tmp_path / "out").values()} == {0}


@pytest.mark.slow
def test_hidden_scenarios_are_left_out_and_the_rest_are_judged(impostor, tmp_path):
    write_files(tmp_path, {"course/ours.toml": EDITION, "extra/ours.feature": OURS})
    suite = "maze", str(tmp_path / "course/ours.toml")
    files = unpacked(tmp_path / "kit", *suite)
    readable = b"".join(data for n, data in files.items() if n.endswith((".feature", "ours.toml")))
    for secret in (b"swordfish", b"a-secret", b"into the edge", b"a-wall-earns-a-warning/left"):
        assert secret not in readable
    names = {Path(name).stem for name in files}
    assert ("exit-next-door" in names, "pillars" in names) == (False, True)
    program, out = named(impostor, tmp_path, "silent-edge"), tmp_path / "out"
    done = judge_in(tmp_path / "kit", program, "--edition=edition/ours.toml", f"--out={out}")
    edition = load_suite(*suite).edition
    shown = [case.id for case in edition.cases() if case.id not in edition.hidden]
    assert [s["id"] for s in results(out)["silent-edge"]["scenarios"]] == shown, done.stderr
    assert "ours/in-the-open" in shown
