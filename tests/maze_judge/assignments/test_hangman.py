"""Right programs pass in any style, and each fault is named, and named alone."""

import pytest

from maze_judge.blackbox import masks
from tests.impostors import FOLDER
from tests.tools import maze_judge, needs, results, write_files

STYLES = ["dashes,menu", "stars,again", "wide,question"]
FAULTS = {
    "first-only": "first-only",
    "word-shown": "word-shown",
    "no-loss": "cannot-lose",
    "hit-costs": "hit-costs",
    "no-win": "win-missed",
    "early-win": "early-win",
    "last-life": "last-life",
    "same-result": "same-result",
    "old-letters": "old-game",
    "crash": "crash",
    "word-file": "no-word-file",
    "capitals": "capitals",
    "slips": "slip-costs",
    "not-told": "word-not-told",
    "one-word": "same-word",
}


def marked(folder, names, *options):
    code = (FOLDER / "hangman.py").read_text()
    write_files(folder, {f"class/{n}/hangman.py": f"SWITCHES = {n!r}\n{code}" for n in names})
    maze_judge("--assignment=hangman", "--class=class", "--out=out", *options, cwd=folder)
    entries = results(folder / "out")
    assert [name for name, entry in entries.items() if entry["review"]] == []
    return {name: [cause["id"] for cause in entry["causes"]] for name, entry in entries.items()}


@pytest.mark.slow
def test_every_style_and_every_fault(tmp_path):
    expected = {name: [] for name in STYLES} | {name: [cause] for name, cause in FAULTS.items()}
    assert marked(tmp_path, expected) == expected


@pytest.mark.slow
def test_the_briefs_edition(tmp_path):
    expected = {"brief": [], "plain": ["no-whole-word", "wrong-lives"]}
    assert marked(tmp_path, expected, "--edition=brief") == expected


@pytest.mark.slow
@needs("node")
def test_a_word_that_cannot_be_pinned_fails_nothing(tmp_path):
    code = """
    const word = Array.from("abcdefgh", () => "aeiotnrs"[Math.floor(Math.random() * 8)]);
    const seen = [], mask = () => word.map((c) => seen.includes(c) ? c : "_").join(" ");
    const ask = () => console.log(mask(), "\\nGuess:");
    require("readline").createInterface(process.stdin).on("line", (c) => ask(seen.push(c)));
    ask();"""
    write_files(tmp_path, {"hangman.js": code})
    maze_judge("--assignment=hangman", "hangman.js", "--out=out", cwd=tmp_path)
    entry = results(tmp_path / "out")["hangman.js"]
    assert (entry["review"], entry["causes"], entry["rules"][0]["outcome"]) == (True, [], "passed")


@pytest.mark.parametrize(
    ("line", "blank"),
    [
        ("Word:a _ _ l _.", "_"),
        ("Good guess: a_ _ l_ so far", "_"),
        ("[a, _, _, l, _]", "_"),
        ("A**L*", "*"),
        ("[a][ ][ ][l][ ]", "[ ]"),
        ("a __ __ l __", "__"),
        ("  |   O      a - - l -", "-"),
    ],
)
def test_a_mask_in_any_style(line, blank):
    assert masks.best_reading([("al", ["_____", "Well-done, all!", line])]) == masks.Reading(
        blank, "a__l_"
    )
