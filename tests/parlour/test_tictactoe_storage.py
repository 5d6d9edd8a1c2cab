"""Saved games survive editors, kills, a full disk and later releases."""

import os
import re
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour import store
from parlour.tictactoe.gamefile import from_xml, to_xml
from parlour.tictactoe.record import COMPUTER, HUMAN, Record
from step_defs import BIN

from ..tools import needs, run

TICTACTOE = [sys.executable, BIN / "tictactoe"]
RELEASED = Path(__file__).parents[1] / "released"


@st.composite
def records(draw):
    size, kinds = draw(st.integers(3, 20)), st.sampled_from([HUMAN, COMPUTER])
    record = Record(size, draw(st.integers(3, size)), draw(kinds), draw(kinds), "easy", -5)
    for cell in draw(st.lists(st.integers(0, size**2 - 1), unique=True, max_size=12)):
        if not record.state.over:
            record = record.after(divmod(cell, size), draw(st.integers(0, 99)))
    return record


EDITS = [
    str,
    str.upper,
    lambda text: text.replace('"', "'"),
    lambda text: text.replace("\n", "\r"),
    lambda text: re.sub(r"\n *", "", text),
    lambda text: text.replace(">", ">\r\n\t"),
    lambda text: text.replace("<Move>", "<Move><!-- as in a//b -->"),
    lambda text: text.replace("UTF-8", "no-such-encoding"),
]


@given(records(), st.sampled_from(EDITS), st.sampled_from(["utf-8-sig", "utf-16", "utf-16-be"]))
def test_a_game_saved_again_by_an_editor_is_the_same_game(record, edit, encoding):
    assert from_xml(edit(to_xml(record).decode()).encode(encoding)) == (record, [])


@given(records(), st.data())
def test_a_cut_off_file_never_loads_with_fewer_moves(record, data):
    whole = to_xml(record).rstrip()
    with pytest.raises(ValueError, match=r"cut off|empty|no <Game>"):
        from_xml(whole[: data.draw(st.integers(0, len(whole) - 1))])


@pytest.fixture
def env(tmp_path):
    return os.environ | {"XDG_DATA_HOME": str(tmp_path)}


def stored_squares(folder):
    with sqlite3.connect(folder / "parlour/parlour.sqlite") as db:
        return db.execute("SELECT row, col FROM moves ORDER BY step").fetchall()


# Dies just before, or just after, the nth renaming of a file into place.
KILLED = """
import os, sys
from parlour.tictactoe.cli import main
rename, calls = os.replace, [*range(int(sys.argv.pop()))]
def fatal(*paths):
    for action in (lambda: rename(*paths), lambda: None):
        if not calls:
            os.kill(os.getpid(), 9)
        calls.pop()
        action()
os.replace = fatal
main()
"""


@pytest.mark.parametrize(
    "moment", [4, 5, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3, 6, 7))]
)
def test_after_a_kill_every_move_shown_is_kept_and_both_copies_agree(env, tmp_path, moment):
    options = ["--size=5", "--x=computer", "--level=easy", f"--save={tmp_path}/g.xml"]
    killed = run(sys.executable, "-c", KILLED, *options, moment, env=env, cwd=BIN.parent)
    assert killed.returncode == -9
    shown = [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"plays (\d) (\d)", killed.stdout)]
    resumed = run(*TICTACTOE, "--resume", "--x=human", "--o=human", env=env, input="")
    assert resumed.returncode == 0
    in_file = list(from_xml((tmp_path / "g.xml").read_bytes())[0].state.squares)
    assert (in_file[: len(shown)], len(in_file)) == (shown, (moment - 1) // 2)
    assert stored_squares(tmp_path) == in_file
    assert list(tmp_path.rglob("*.part")) == []


def test_games_at_once_do_not_disturb_each_other(env, tmp_path):
    command = [*TICTACTOE, "--size=4", "--x=computer"]
    games = [subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) for _ in range(4)]
    assert [game.wait() for game in games] == [0] * 4
    assert run(*TICTACTOE, "--list", env=env).stdout.count("16  drawn") == 4
    assert len(list(tmp_path.glob("parlour/tictactoe/*.xml"))) == 4


@needs("bwrap")
def test_a_full_disk_destroys_nothing(env, tmp_path):
    game = f'"{sys.executable}" "{BIN}/tictactoe"'
    script = f"""echo 1 1 | {game} --o human >/dev/null; cat /dev/zero > {tmp_path}/filler
        echo 2 2 | {game} --resume; echo "status $?"; rm {tmp_path}/filler; {game} --replay 1"""
    small_disk = ["bwrap", "--dev-bind", "/", "/", "--size", 2**20, "--tmpfs", tmp_path]
    done = run(*small_disk, "sh", "-c", script, env=env)
    assert "xml: No space left on device" in done.stderr
    assert "status 2" in done.stdout and "Step 1: X (human) plays 1 1" in done.stdout


def test_loading_an_older_copy_keeps_the_longer_game_too(env, tmp_path):
    file = tmp_path / "g.xml"
    run(*TICTACTOE, "--o=human", "--save", file, env=env, input="1 1")
    older = file.read_bytes()
    run(*TICTACTOE, "--resume", env=env, input="2 2\n3 3")
    file.write_bytes(older)
    assert "O to play" in run(*TICTACTOE, "--load", file, env=env, input="1 2").stdout
    assert " 3  .  . [X]" in run(*TICTACTOE, "--resume=1", env=env, input="").stdout
    assert from_xml(file.read_bytes())[0].state.squares == ((0, 0), (0, 1))


def test_what_format_1_stored_still_opens(env, tmp_path):
    (tmp_path / "parlour").mkdir()
    with sqlite3.connect(tmp_path / "parlour/parlour.sqlite") as db:
        db.executescript((RELEASED / "parlour-1.sql").read_text())
    assert "Step 2: O (human) plays 11 4" in run(*TICTACTOE, "--replay=1", env=env).stdout
    assert "Tester" in run(sys.executable, BIN / "hangman", "--scores", env=env).stdout
    record, repairs = from_xml((RELEASED / "game-1.xml").read_bytes())
    assert (record.state.squares, record.win, repairs) == (((0, 1), (10, 3)), 5, [])


def test_a_database_from_a_later_release_is_left_alone(env, tmp_path):
    (tmp_path / "parlour").mkdir()
    path = tmp_path / "parlour/parlour.sqlite"
    sqlite3.connect(path).execute(f"PRAGMA user_version = {store.VERSION + 1}").connection.close()
    before = path.read_bytes()
    done = run(*TICTACTOE, "--size=3", env=env, input="")
    assert (done.returncode, "later release" in done.stderr, path.read_bytes()) == (2, True, before)
