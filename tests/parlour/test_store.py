"""The database works on an old SQLite, and no damaged value in it brings a game down."""

import ast
import random
import re
from pathlib import Path

import pytest

import parlour
from parlour import StorageError, scoreboard
from parlour.hangman.words import deal
from parlour.store import Store
from parlour.tictactoe.archive import Archive
from parlour.tictactoe.gamefile import from_xml
from parlour.tictactoe.record import HUMAN, Record

# What SQLite has gained since 3.7.15, the oldest that Python 3.11 runs on.
NEWER_SQL = re.compile(
    r"\b(RETURNING|ON CONFLICT|WITH|WITHOUT ROWID|STRICT|OVER|FILTER|NULLS|TRUE|FALSE|GENERATED"
    r"|(RIGHT|FULL) (OUTER )?JOIN|(DROP|RENAME) COLUMN|DISTINCT FROM|sqlite_schema|pragma_\w+)\b"
    r"|\b(iif|printf|format|char|unixepoch|concat\w*|json\w*|string_agg)\(|->|^UPDATE [^(]* FROM ",
    re.IGNORECASE,
)
NEVER_RIGHT = ["x'ff00'", "'\x1b[2J'", "CAST(x'ff01' AS TEXT)"]
JUNK = [*NEVER_RIGHT, "''", "'junk'", "-1", "0", "2.5", "99", "1e999", "'0001-01-01T00:00+23:00'"]
COLUMNS = {
    "games": "file size win x o level seed played",
    "moves": "step row col seconds player type",
}


def test_no_statement_needs_a_newer_sqlite():
    statements = [
        node.value
        for path in Path(parlour.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant)
        and re.match(r"\s*(SELECT|INSERT|UPDATE|DELETE|CREATE|ALTER|WITH) ", str(node.value))
    ]
    assert len(statements) >= 15
    assert [statement for statement in statements if NEWER_SQL.search(statement)] == []


def test_sql_that_is_not_understood_is_not_called_damage():
    with pytest.raises(StorageError, match=r"^SQLite 3\S+ lacks"), Store(False).reading() as db:
        db.execute("SELECT 1 FROM games NEXT YEARS CLAUSE")


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr("os.fsync", lambda _: None)
    (tmp_path / "parlour").mkdir()
    return Store(lasting=False)


@pytest.mark.parametrize(
    ("table", "column"), [(table, c) for table, names in COLUMNS.items() for c in names.split()]
)
def test_a_damaged_value_is_named_or_does_no_harm(store, table, column):
    record = Record(3, 3, HUMAN, HUMAN, "hard", 1).after((0, 0), 1).after((0, 1), 1)
    sound = Archive(store).start(record, None)
    for junk in JUNK:
        archive, damage = Archive(store), []
        number = archive.start(record, None).id
        which = f"id = {number}" if table == "games" else f"game = {number} AND step = 2"
        with store.changing() as db:
            db.execute(f"UPDATE {table} SET {column} = {junk} WHERE {which}")
        listed = [game.id for game in archive.games(damage.append)]
        is_named = any(line.startswith(f"game {number} is damaged: ") for line in damage)
        assert sound.id in listed and is_named != (number in listed)
        assert is_named or junk not in NEVER_RIGHT
        if not is_named:
            game, _ = archive.resume(number)
            archive.save(game)
            assert from_xml(game.file.read_bytes())[0].state == record.state


@pytest.mark.parametrize("junk", NEVER_RIGHT)
@pytest.mark.parametrize("column", ["game", "mode", "name", "outcome"])
def test_a_damaged_score_leaves_the_others_readable(store, column, junk):
    with store.changing() as db:
        db.executemany("INSERT INTO scores VALUES ('g', 'easy', ?, 'won')", ["A", "B"])
        db.execute(f"UPDATE scores SET {column} = {junk} WHERE name = 'B'")
    lines = scoreboard.table(store, "g")
    assert ["A", "easy", "1", "0", "0"] in [line.split() for line in lines]
    assert all(line.isprintable() for line in lines)


@pytest.mark.parametrize("junk", NEVER_RIGHT)
def test_a_damaged_word_is_passed_over(store, junk):
    with store.changing() as db:
        db.execute(f"INSERT INTO seen_words VALUES ('a', 'otter'), ('a', {junk})")
    assert deal({"otter": "", "stoat": ""}, "A", store, random.Random(0)) == "stoat"
