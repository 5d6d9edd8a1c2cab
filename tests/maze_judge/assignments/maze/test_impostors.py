"""Every correct impostor passes, and every fault fails its own rule and no other."""

import shlex
import sys

import pytest

from step_defs import ROOT
from tests.impostors import (
    FAULTS,
    FILE_ONLY_FAULTS,
    FOLDER,
    NO_GAMES,
    RUNAWAYS,
    SIZED_STYLES,
    STYLES,
    crossings,
)
from tests.tools import named, needs, run, running
from tests.verdicts import judge_impostors, mark_impostors, mistakes, required


@pytest.mark.slow
def test_a_sample_of_styles_and_faults(impostor, tmp_path):
    expected = {
        STYLES[-1]: [],
        "chinese,encouragement,silent-wall": ["walls"],
        "quit_lines,silent-win": ["winning"],
        # It wins a step early, and the next key only closes the pause.
        "pause-at-end,prompt,double-step": ["moving"],
        # So few keys work that a thin random maze has two squares in reach.
        "mirrored": ["moving"],
        # The opening pause takes the first key, so two keys seem to win as they should.
        "opening-pause,prompt,wins-a-step-early": FAULTS["wins-a-step-early"],
        "opening-pause,opening-map,wins-beside-exit": FAULTS["wins-beside-exit"],
        # It stays open, and has words for a win that the first few wins did not bring.
        "varied-warnings,varied-win_lines,win-goes-on": FAULTS["win-goes-on"],
    }
    assert mistakes(impostor, expected, tmp_path / "class") == {}


@pytest.mark.slow
def test_with_the_map_broken_walls_and_moves_are_still_judged(impostor, tmp_path):
    verdicts = judge_impostors(impostor, ["no-map", "no-map,through-walls"], tmp_path / "class")
    unmet = {
        name: {scenario["rule"] for scenario in required(scenarios, "failed", "blocked")}
        for name, scenarios in verdicts.items()
    }
    assert not unmet["no-map"] & {"walls", "edges", "moving", "winning"}
    assert "walls" in {s["rule"] for s in required(verdicts["no-map,through-walls"], "failed")}


@pytest.mark.slow
def test_a_generated_failure_is_shrunk_and_can_be_repeated_by_hand(impostor, tmp_path):
    fault, folder = "checks-small-mazes-only", tmp_path / "class"
    [failure] = required(judge_impostors(impostor, [fault], folder)[fault], "failed")
    rows = failure["evidence"]["maze"]
    assert (len(rows[0]), len(rows)) == (21, 5)
    played = run("sh", "-c", failure["evidence"]["by_hand"], cwd=folder).stdout
    assert played.endswith("[exit status 0]\n")


@pytest.mark.slow
def test_no_process_is_left_behind(impostor, tmp_path):
    folder = tmp_path / "class"
    judge_impostors(impostor, ["leaves-a-daemon"], folder, "--scenario=walls")
    assert running(folder / "leaves-a-daemon") == []


def pytest_on(program, *options, cwd=ROOT):
    return run(sys.executable, "-m", "pytest", "-q", f"--program={program}", *options, cwd=cwd)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("switches", "status", "words"),
    [
        ("lenient", 0, "= advice ="),
        ("silent-left-wall", 1, "--scenario=walls/a-wall-earns-a-warning/left"),
        ("refuses-everything", 1, "blocked  0/5  arguments"),
    ],
)
def test_pytest_exits_0_exactly_when_all_that_is_required_passes(
    impostor, tmp_path, switches, status, words
):
    done = pytest_on(named(impostor, tmp_path, switches))
    assert (done.returncode, words in done.stdout) == (status, True), done.stdout


@pytest.mark.slow
def test_blocked_scenarios_alone_are_no_pass(impostor, tmp_path):
    assert pytest_on(named(impostor, tmp_path, "crashes"), "--scenario=files").returncode == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("program", "cause"),
    [("./absent", "does not exist"), ("README.md", "not executable"), ("./maze", "a folder")],
)
def test_a_program_that_cannot_start_is_a_usage_error(program, cause):
    done = pytest_on(program)
    assert (done.returncode, cause in done.stderr) == (pytest.ExitCode.USAGE_ERROR, True)


@pytest.mark.slow
def test_our_game_passes_the_file_only_edition():
    done = pytest_on(f"{shlex.quote(sys.executable)} bin/maze --auto-size", "--edition=file-only")
    assert done.returncode == 0, done.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        f"{shlex.quote(sys.executable)} tests/impostors/maze.py",
        "bash tests/impostors/maze.sh",
        pytest.param("node tests/impostors/maze.js", marks=needs("node")),
        pytest.param("java -cp {classes} Maze", marks=needs("java", "javac")),
    ],
    ids=["python", "bash", "node", "java"],
)
def test_correct_programs_in_other_languages_pass(command, tmp_path):
    if command.startswith("java"):
        assert run("javac", "-d", tmp_path, FOLDER / "Maze.java").returncode == 0
    # Each start of these two runtimes is costly, so they get one rule of each kind.
    rules = ("arguments", "walls", "quitting") if command.startswith(("java", "node")) else ()
    done = pytest_on(command.format(classes=tmp_path), *(f"--scenario={rule}" for rule in rules))
    assert done.returncode == 0, done.stdout


def part(expected, number, parts):
    """Several tests share a long list, so that xdist can spread it."""
    return dict(list(expected.items())[number::parts])


@pytest.mark.slow
@pytest.mark.parametrize("number", range(6))
def test_every_style_and_every_fault(impostor, tmp_path, number):
    expected = {style: [] for style in STYLES + SIZED_STYLES} | FAULTS
    assert mistakes(impostor, part(expected, number, 6), tmp_path / "class") == {}


@pytest.mark.slow
@pytest.mark.parametrize("number", range(2))
def test_the_file_only_edition(impostor, tmp_path, number):
    """All that is its own, and a sample of the rest."""
    waived = ("size-arguments", "quitting")
    shared = {style: [] for style in STYLES}
    shared |= {fault: rules for fault, rules in FAULTS.items() if rules[0] not in waived}
    del shared["optional-size"], shared["height-first"]
    expected = part(shared, 0, 5) | FILE_ONLY_FAULTS | {"no-quit": []}
    expected |= {fault: FAULTS[fault] for fault in ("play-again", "refusal-crash")}
    expected = {f"file-only,{name}": rules for name, rules in part(expected, number, 2).items()}
    assert mistakes(impostor, expected, tmp_path / "class", "--edition=file-only") == {}


@pytest.mark.slow
@pytest.mark.parametrize("number", range(3))
def test_faults_are_caught_in_every_style(impostor, tmp_path, number):
    expected = part(crossings(every=79), number, 3)
    assert mistakes(impostor, expected, tmp_path / "class", "--seed=1") == {}


@pytest.mark.slow
@pytest.mark.parametrize("expected", [RUNAWAYS, NO_GAMES], ids=["runaways", "no-games"])
def test_where_nothing_plays_the_judge_says_what_it_saw(impostor, tmp_path, expected):
    may_play = ("wants-a-flag", "wants-a-password", "no-map,never-wins")
    for name, entry in mark_impostors(impostor, expected, tmp_path / "class").items():
        cause, words = expected[name]
        [failure] = required(entry["scenarios"], "failed")
        assert (failure["cause"], words in failure["reason"]) == (cause, True), failure["reason"]
        assert (entry["mark"], entry["review"]) == (0, name in may_play)
        assert running(tmp_path / "class" / name) == []
