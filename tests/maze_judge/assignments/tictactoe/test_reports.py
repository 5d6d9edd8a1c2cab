"""What a student and a teacher are told, and what an edition can set."""

from pathlib import Path

import pytest

from maze_judge.errors import JudgeError
from maze_judge.spec.loading import load_suite

from .judging import judge, scenarios, verdict

FAULTY = "names no-bottom-row wraps"
SECRET_MOVES = 'moves = ["!", "@", "#", "$", "%", "^", "&", "*", "("]\n'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("tictactoe")


@pytest.fixture(scope="module")
def entries(folder):
    return judge(folder, [FAULTY, "imports"])


@pytest.mark.slow
def test_a_missing_line_is_drawn_with_its_moves(entries):
    assert verdict(entries[FAULTY]) == {"lines:line-missed", "slips:slip-marks"}
    failure = scenarios(entries[FAULTY], "failed")[0]
    assert failure["reason"] == "X completed the bottom row, and it asked for another move"
    *board, moves, more = failure["evidence"]["picture"]
    assert board[::2] == ["   |   |", "   | O | O", " X | X | X"]
    assert f"{moves} {more}" == (
        "Moves: X bottom left, O centre, X bottom middle, O middle right, X bottom right"
    )


@pytest.mark.slow
def test_the_page_draws_the_board(entries, folder):
    pages = "".join(page.read_text() for page in (folder / "out").rglob("*.html"))
    assert 'aria-label="The board after these moves: X bottom left, O centre' in pages


def test_a_wrong_result_is_under_sixty_per_cent(entries):
    entry = entries[FAULTY]
    assert entry["score"] > 0.8 * entry["max_score"]
    assert entry["mark"] == pytest.approx(0.59 * entry["score"])


def test_a_missing_import_is_named_once(entries):
    (failure,) = scenarios(entries["imports"], "failed")
    assert failure["reason"] == "it imports colourful_words, which is not installed"
    assert not scenarios(entries["imports"], "passed")


@pytest.mark.slow
def test_an_unreadable_board_is_one_doubt_and_no_failure(tmp_path):
    entry = judge(tmp_path, ["prose"])["prose"]
    assert verdict(entry) == {"starting?"}
    assert [review["rule"] for review in entry["reviews"]] == ["whole-mark"]


@pytest.mark.slow
def test_a_verdict_is_the_same_alone(entries, tmp_path):
    failure = scenarios(entries[FAULTY], "failed")[1]
    (alone,) = judge(tmp_path, [FAULTY], "--scenario", failure["id"])[FAULTY]["scenarios"]
    assert (alone["reason"], alone["evidence"]["keys"]) == (
        failure["reason"],
        failure["evidence"]["keys"],
    )


def test_an_edition_can_give_the_opening_and_the_moves(tmp_path):
    edition = tmp_path / "course.toml"
    edition.write_text(f'opening = ["Pat", "Sam"]\n{SECRET_MOVES}')
    entry = judge(tmp_path, ["names secret"], "--edition", edition, "--scenario=starting")
    assert entry["names secret"]["passed"]
    assert entry["names secret"]["notes"] == [
        'It was played as two people, answering "Pat" then "Sam", and typing "!" for the top left '
        'and "(" for the bottom right.'
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('moves = ["1", "2"]', "must list the nine squares"),
        ("moves = [1, 2, 3, 4, 5, 6, 7, 8, 9]", "must each be a string"),
        (SECRET_MOVES.replace("@", "!"), "must all be different"),
        (SECRET_MOVES.replace('"@"', '["1", "2"]'), "the same number of parts"),
        ('opening = "2"', "must be a list of strings"),
    ],
)
def test_a_mistake_in_an_edition_is_named(text, message, tmp_path):
    (tmp_path / "course.toml").write_text(text)
    with pytest.raises(JudgeError, match=f"course.toml:1: .*{message}"):
        load_suite("tictactoe", "course.toml", tmp_path)


def test_ids_stay_as_they_are():
    # Editions, overrides and stored results name these. Add to the list; never edit it.
    pinned = Path(__file__).with_name("scenario-ids.txt").read_text().split()
    assert [case.id for case in load_suite("tictactoe", None).edition.catalogue.cases] == pinned
