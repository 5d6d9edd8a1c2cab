"""What users stored with a release opens whole."""

import json
import shutil
from pathlib import Path

import pytest

from maze_judge.marking.json_forms import to_data
from maze_judge.marking.session import read_results, read_verdict
from maze_judge.spec.loading import load_suite
from tests.tools import maze_judge, named, results

RELEASED = Path(__file__).parents[2] / "released"
OPTIONS = [
    f"--edition={RELEASED / 'edition-1.toml'}",
    "--scenario=walls",
    "--scenario=moving/one-step",
]


def lost(old, new, place=""):
    """Each value of the old data that the new lacks. An empty one may be left out."""
    if isinstance(old, dict):
        return [x for key in old for x in lost(old[key], (new or {}).get(key), f"{place}/{key}")]
    if isinstance(old, list) and len(old) == len(new or ()):
        return [x for pair in zip(old, new or (), strict=True) for x in lost(*pair, place)]
    return [] if old == new or (new is None and old == "") else [place]


def test_results_open_whole():
    path = RELEASED / "results-1.json"
    opened = read_results(path)
    assert lost(json.loads(path.read_text()), to_data(opened)) == []
    assert [entry.mark for entry in opened.submissions] == [0, 4, 3.5, 3]


@pytest.mark.parametrize("path", sorted(RELEASED.glob("verdicts-1/*")), ids=lambda p: p.stem[:6])
def test_a_saved_verdict_opens_whole(path):
    assert lost(json.loads(path.read_text()), to_data(read_verdict(path))) == []


def test_an_edition_means_what_it_meant():
    edition = load_suite("maze", "edition-1.toml", RELEASED).edition
    tiers = {case.id: edition.tier(case) for case in edition.cases()}
    assert (
        tiers["bad-input/the-input-ends"] == tiers["statuses/the-status-after-a-win"] == "required"
    )
    assert tiers["edges/the-edge-stops-the-player/up"] == "advised"
    assert not any(name.startswith("any-maze") for name in tiers)
    assert (edition.name, edition.marks, edition.statuses) == ("autumn", {"walls": 3}, {"maze": 3})


@pytest.mark.parametrize("overrides", [[], [f"--overrides={RELEASED / 'overrides-1.csv'}"]])
def test_marking_again_keeps_every_field_and_the_override(impostor, tmp_path, overrides):
    named(impostor, tmp_path / "class", "silent-wall")
    shutil.copytree(RELEASED / "verdicts-1", tmp_path / "out/.verdicts")
    if not overrides:
        shutil.copy(RELEASED / "results-1.json", tmp_path / "out/results.json")
    assert (
        maze_judge(
            "--class=class", "--out=out", *OPTIONS, *overrides, "--replace", cwd=tmp_path
        ).returncode
        == 1
    )
    old = json.loads((RELEASED / "results-1.json").read_text())["submissions"][2]
    new = results(tmp_path / "out")["silent-wall"]
    assert (new["score"], new["rules"][1]["override"]) == (3.5, old["rules"][1]["override"])
    scenarios = {scenario["id"]: scenario for scenario in new["scenarios"]}
    assert old.keys() <= new.keys()
    for before in old["scenarios"]:
        after = scenarios[before["id"]]
        assert (after["outcome"], before.keys() - after.keys()) == (before["outcome"], set())
        assert (before.get("evidence") or {}).keys() <= (after.get("evidence") or {}).keys()
