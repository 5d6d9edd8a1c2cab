"""Correct programs in many styles pass, and each fault fails its own rules in any of them."""

import itertools
from types import SimpleNamespace

import pytest

from maze_judge.assignments.tictactoe.generated import two_players
from maze_judge.assignments.tictactoe.model import LINES
from tests.tools import maze_judge, results, write_files

from .judging import SOURCE, judge, scenarios, verdict

TWO_PEOPLE = [
    "plain",
    "numbered names again",
    "keypad roomy symbol players",
    "from-0 numbered lists",
    "pair bare random-starter",
    "comma from-0 one-list no-first-board",
    "two-prompts colour clears",
    "asks-each-again from-0 tight portuguese names",
    "boxed rules no-last-board",
    "emoji japanese restarts",
    "digits players pauses",
    "brackets zero no-prompt again",
    "key-beside names random-starter random-marks",
]
COMPUTERS = [
    "computer",
    "computer clever numbered symbol again sleeps",
    "computer random-starter pair from-0 no-last-board",
    "computer two-prompts zero no-first-board restarts portuguese",
]
OTHERS = [
    "words",
    "one-key",
    "early-draw again",
    "zero-quits",
    "scores again",
    "digits labelled-lists two-prompts from-0 players size",
    "redraws names again",
    "key-above numbered chatty",
    "underscores ready symbol keypad",
    "toss again",
    "menu portuguese names pair",
]

FAULTS = {
    "same-player": {"turns:turn-kept"},
    "wrong-square": {"moves:wrong-square"},
    "no-bottom-row": {"lines:line-missed"},
    "empty-line-hides": {"lines:line-missed"},
    "bad-diagonal": {"lines:line-missed", "no-line:ends-early"},
    "extra-line": {"no-line:ends-early"},
    "silent-draw": {"draw:no-result"},
    "game-over": {"winner:no-result", "draw:no-result", "ninth-move:no-result"},
    "always-x": {"winner:wrong-winner"},
    "wrong-on-one-line": {"winner:wrong-winner"},
    "names-loser": {"winner?"},
    "never-draws": {"draw:draw-missed"},
    "draw-is-win": {"draw:draw-as-win"},
    "full-board-first": {"ninth-move:win-as-draw"},
    "win-and-draw": {"ninth-move:win-as-draw"},
    "goes-on": {"stopping:goes-on"},
    "crash-at-end": {"stopping:crash-at-end"},
    "overwrites": {"taken:overwrites", "taken:turn-lost"},
    "asks-again-once": {"taken:overwrites"},
    "taken-loses-turn": {"taken:turn-lost"},
    "slip-loses-turn": {"slips:turn-lost"},
    "wraps": {"slips:slip-marks"},
    "high-crashes": {"slips:slip-crashes"},
    "letter-crashes": {"slips:slip-crashes"},
    "floods": {"slips:slip-loops"},
}
COMPUTER_FAULTS = {
    "computer-overwrites": {"computer:computer-overwrites"},
    "computer-skips": {"computer:computer-skips"},
    "computer-repeats": {"computer:computer-repeats"},
    "computer-late": {"computer:computer-late"},
    **{fault: FAULTS[fault] for fault in ("taken-loses-turn", "always-x")},
}
WRONG_RESULTS = ("no-line:", "lines:", "winner:", "draw:", "ninth-move:")


def crossed(faults, styles, times):
    """Each fault in several styles, so that each style has several faults."""
    return [
        (f"{styles[(number * times + turn) % len(styles)]} {fault}", expected)
        for number, (fault, expected) in enumerate(faults.items())
        for turn in range(times)
    ]


CASES = [
    *((style, set()) for style in (*TWO_PEOPLE, *COMPUTERS, *OTHERS)),
    *crossed(FAULTS, TWO_PEOPLE, 2),
    *crossed(COMPUTER_FAULTS, [COMPUTERS[2], COMPUTERS[0]], 1),
    ("silent", {"lines:no-result", "draw:no-result"}),
    ("again keeps-the-board", {"stopping:old-board"}),
    ("restarts numbered keeps-the-board", {"stopping:goes-on"}),
    ("sees-only-x", {"taken:overwrites", "taken:turn-lost"}),
    ("x-unguarded", {"slips:slip-crashes"}),
    ("nine-tries", {"taken:tries-counted"}),
    ("computer computer-gives-up", {"computer:computer-skips"}),
    ("junk tight", {"starting?"}),
    ("japanese names-loser", {"winner?"}),
    ("menu goes-on", {"stopping:goes-on", "computer:goes-on"}),
]
BATCHES = 8


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(BATCHES))
def test_every_impostor_gets_its_verdict(batch, tmp_path):
    expected = dict(CASES[batch::BATCHES])
    entries = judge(tmp_path, expected)
    # Whether a false line is completed by the last move of a draw depends on the order of squares.
    found = {name: verdict(entry) - {"draw:ends-early"} for name, entry in entries.items()}
    assert found == expected
    for name, entry in entries.items():
        if not expected[name]:
            assert entry["passed"] and not scenarios(entry, "blocked"), name
        if any(fault.startswith(WRONG_RESULTS) for fault in expected[name]):
            assert entry["mark"] < 0.6 * entry["max_mark"], name


def test_a_long_run_of_luck_does_not_hide_a_players_win():
    winners = itertools.cycle("X" * 20 + "O")
    games = two_players.between_two_people(
        lambda _: SimpleNamespace(winner=next(winners), turns=[])
    )
    assert [game.winner for game in games].count("O") >= len(LINES)


@pytest.mark.slow
def test_a_computer_that_moves_at_random_is_marked_alike_every_time(tmp_path):
    code = SOURCE.read_text().replace("DICE = dice()", "import random as DICE")
    code = code.replace("sys.argv[1:]", "['computer', 'random-starter', 'computer-overwrites']")
    write_files(tmp_path, {"tictactoe.py": code})

    def marked(out, *options):
        maze_judge("--assignment=tictactoe", "tictactoe.py", f"--out={out}", *options, cwd=tmp_path)
        return results(tmp_path / out)["tictactoe.py"]

    first, second, alone = marked("1"), marked("2"), marked("3", "--scenario=computer")
    assert verdict(first) == COMPUTER_FAULTS["computer-overwrites"]
    assert first["scenarios"] == second["scenarios"]
    assert scenarios(alone, "failed") == scenarios(first, "failed")
