"""The marks that the built-in editions give, and that fixing a fault never lowers one."""

import itertools
import random

import pytest

from tests.impostors import CAUSES, FAULTS, OPENINGS
from tests.verdicts import first_cause, mark_impostors, percent, required

# The table in docs/judge/maze.md: the least mark, and the mark that is not reached.
UNPLAYABLE, UNSOUND, UNSAFE, ASKS, SLIP = (0, 40), (40, 60), (60, 70), (70, 95), (85, 100)
BOUNDARY = (75, 85)
ONE_OF_EACH = {
    "never-wins": UNPLAYABLE,
    "through-walls": UNSOUND,
    "bottom-edge-crash": BOUNDARY,
    "opening-menu,asks-file,chinese,prompt": ASKS,
    "refusal-crash": SLIP,
}
THE_REST = {
    "cannot-move": UNPLAYABLE,
    "mirrored,never-wins": UNPLAYABLE,
    "ragged,any-character": UNSOUND,
    "no-map,through-walls": UNSOUND,
    "tall-crash": UNSAFE,
    "off-the-right": BOUNDARY,
    "needs-border,edge-crash": BOUNDARY,
    "no-x,start-is-wall": SLIP,
    "refuses-width-100,no-down-when-tall": UNSAFE,
    "width-100-crash": SLIP,
    "refuses-final-newline": SLIP,
    "drops-last-row": SLIP,
    "ragged": SLIP,
}
FILE_ONLY = {
    "file-only,one-status": SLIP,
    "file-only,refusal-crash": SLIP,
    "file-only,other-arguments": ASKS,
    "file-only,asks-file": ASKS,
    "file-only,exit-is-wall": UNPLAYABLE,
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "edition"),
    [(ONE_OF_EACH, "sized"), (THE_REST, "sized"), (FILE_ONLY, "file-only")],
    ids=["one-of-each", "the-rest", "file-only"],
)
def test_each_row_of_the_table(impostor, tmp_path, table, edition):
    entries = mark_impostors(impostor, table, tmp_path / "class", f"--edition={edition}")
    marks = {name: percent(entry) for name, entry in entries.items()}
    assert {n: marks[n] for n, (low, high) in table.items() if not low <= marks[n] < high} == {}
    assert not any(entry["review"] for entry in entries.values())


@pytest.mark.slow
def test_another_way_of_starting_is_charged_once_and_the_rest_is_judged(impostor, tmp_path):
    faulty = "opening-menu,asks-file,prompt,silent-edge"
    for name, entry in mark_impostors(impostor, [*OPENINGS, faulty], tmp_path / "class").items():
        failed = [one["id"] for one in required(entry["scenarios"], "failed")]
        assert failed[0] == "arguments/the-command-alone-starts-the-game", name
        assert [one.split("/")[0] for one in failed[1:]] == (
            ["edges"] * 4 if name == faulty else []
        ), name
        assert first_cause(entry) == "starts-another-way"
        assert ASKS[0] <= percent(entry) <= ASKS[1]


@pytest.mark.slow
def test_one_bug_costs_one_scenario(impostor, tmp_path):
    names = [f"file-only,{fault}" for fault in ("play-again", "refuses-final-newline")]
    entries = mark_impostors(impostor, names, tmp_path / "class", "--edition=file-only")
    unmet = [required(entries[name]["scenarios"], "failed", "blocked") for name in names]
    assert [[one["id"] for one in found] for found in unmet] == [
        ["winning/the-game-closes-after-a-win"],
        ["valid-mazes/the-last-line-ends-in-a-newline"],
    ]


# These cancel out in the impostor, or together refuse every maze, so they are not two faults.
_ENTANGLED = [{"allows-4", "refuses-5"}, {"allows-101", "refuses-width-100", "refuses-height-100"}]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_fixing_a_fault_never_lowers_a_score_or_a_mark(impostor, tmp_path, seed):
    dice = random.Random(seed)
    faults = dice.sample([fault for fault in FAULTS if "spin" not in fault], 10)
    pairs = [
        pair
        for pair in itertools.combinations(faults, 2)
        if CAUSES[pair[0]] != CAUSES[pair[1]] and not any(set(pair) <= knot for knot in _ENTANGLED)
    ]
    pairs = dice.sample(pairs, 20)
    entries = mark_impostors(impostor, [*faults, *map(",".join, pairs)], tmp_path / "class")
    lowered = [
        (pair, left, field)
        for pair in pairs
        for left in pair
        for field in ("score", "mark")
        if entries[left][field] < entries[",".join(pair)][field]
    ]
    assert lowered == []
