"""Keeps each game in the database and in its XML file, and keeps the two in agreement.

A move goes to the file, then to the database, and is only then shown. A kill can therefore
leave the file one move ahead, and the database catches up when the game is next looked at.
"""

import contextlib
import fcntl
import itertools
import os
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from .. import InvalidFileError, ParlourError, StorageError, UsageError
from ..files import read_small, remove_drafts, storage, write_whole
from ..store import Store, data_folder
from .gamefile import from_xml, to_xml
from .record import Record
from .rows import read_date, read_file_name, read_record


class DamagedGameError(StorageError):
    """The database opens, but one game in it makes no sense."""


@dataclass(frozen=True)
class Game:
    id: int
    file: Path
    record: Record
    played: datetime


class Archive:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._locks: int | None = None
        self._written = b""

    def games(self, on_damage: Callable[[str], None] | None = None) -> list[Game]:
        """Every game, the most recently played last. Damage is an error, or told to `on_damage`."""
        with self._store.reading() as db:
            ids = db.execute("SELECT id FROM games ORDER BY played, id").fetchall()
        games = []
        for (number,) in ids:
            try:
                games.append(self.find(number))
            except DamagedGameError as damage:
                if not on_damage:
                    raise
                on_damage(str(damage))
        return games

    def find(self, number: int) -> Game:
        with self._store.reading() as db:
            query = "SELECT file, played, size, win, x, o, level, seed FROM games WHERE id = ?"
            row = db.execute(query, (number,)).fetchone()
            query = "SELECT step, row, col, seconds, player, type FROM moves WHERE game = ?"
            moves = db.execute(f"{query} ORDER BY step", (number,)).fetchall()
        if row is None:
            raise UsageError(f"there is no game {number}; --list shows them")
        file = Path()
        try:
            file = read_file_name(row[0])
            record = read_record(row[2:], moves)
            game = Game(number, file, record, read_date(row[1]))
        except ValueError as error:
            raise DamagedGameError(f"game {number} is damaged: {error}{_way_on(file)}") from None
        in_file = None if record.state.over else _record_in(game.file)
        return replace(game, record=in_file) if in_file and in_file.continues(record) else game

    def start(self, record: Record, file: Path | None) -> Game:
        if file and os.path.lexists(file):
            raise StorageError(f"{file} exists; go on with --load, or choose another name")
        with self._store.changing() as db:
            number = self._insert(db, record)
            game = Game(number, file.resolve() if file else _free_name(number), record, _now())
            self._lock(number)
            self._written = b""
            self._write(game, replace_file=False)
            self._update(db, game)
        return game

    def resume(self, number: int) -> tuple[Game, list[str]]:
        self._lock(number)
        game, notes = self.find(number), []
        remove_drafts(game.file)
        in_file = _record_in(game.file)
        is_ours = in_file and game.record.continues(in_file)
        if not is_ours and (os.path.lexists(game.file) or not os.path.isdir(game.file.parent)):
            notes.append("Its file no longer holds this game, so it gets a new one.")
            game = replace(game, file=_free_name(number))
        return game, notes

    def adopt(self, record: Record, file: Path) -> Game:
        """The database's game for a loaded file: the one that it continues, or a new one."""
        file = file.resolve()
        with self._store.changing() as db:
            found = db.execute("SELECT id FROM games WHERE file = ?", (os.fsencode(file),))
            for (number,) in found.fetchall():
                self._lock(number)
                with contextlib.suppress(DamagedGameError):
                    if record.continues(self.find(number).record):
                        return Game(number, file, record, _now())
            game = Game(self._insert(db, record), file, record, _now())
            self._lock(game.id)
            self._update(db, game)
        return game

    def save(self, game: Game) -> None:
        if self._written and game.file.exists() and read_small(game.file) != self._written:
            raise StorageError(f"{game.file} was changed by something else, and was left alone")
        self._write(game, replace_file=True)
        with self._store.changing() as db:
            self._update(db, game)

    def _write(self, game: Game, replace_file: bool) -> None:
        if not self._written:
            remove_drafts(game.file)
        data = to_xml(game.record)
        write_whole(game.file, data, replace_file)
        self._written = data

    @staticmethod
    def _insert(db: sqlite3.Connection, record: Record) -> int:
        query = "INSERT INTO games VALUES (NULL, '', ?, ?, '', '', '', '', '')"
        number = db.execute(query, (record.size, record.win)).lastrowid
        assert number is not None
        return number

    @staticmethod
    def _update(db: sqlite3.Connection, game: Game) -> None:
        record, file = game.record, os.fsencode(game.file)
        # A file belongs to one game. An earlier game that had it keeps its moves, and loses it.
        db.execute("UPDATE games SET file = '' WHERE file = ?", (file,))
        db.execute(
            "UPDATE games SET file = ?, x = ?, o = ?, level = ?, seed = ?, played = ? WHERE id = ?",
            (file, record.x, record.o, record.level, str(record.seed), _now().isoformat(), game.id),
        )
        db.executemany(
            "INSERT OR IGNORE INTO moves VALUES (?, ?, ?, ?, ?, ?, ?)",
            [
                (game.id, number, *move.square, move.seconds, move.player, move.type)
                for number, move in enumerate(record.moves, 1)
            ],
        )

    def _lock(self, number: int) -> None:
        """One byte of one file stands for each game, and is freed however the process ends."""
        path = data_folder() / "games.lock"
        with storage(path, "lock"):
            self._locks = self._locks or os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
            try:
                fcntl.lockf(self._locks, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, number)
            except (BlockingIOError, PermissionError):
                raise StorageError(f"game {number} is being played in another window") from None


def load(file: Path, size: int | None, win: int | None) -> tuple[Record, list[str], bytes]:
    """A game that can go on, what was repaired, and the file as it was."""
    data = read_small(file)
    try:
        record, repairs = from_xml(data, size, win)
    except ValueError as error:
        raise InvalidFileError(f"{file}: {error}") from None
    if not file.is_file():
        raise StorageError(f"{file} is not an ordinary file, so the game cannot be saved in it")
    return record, repairs, data


def keep_original(file: Path, data: bytes) -> Path:
    for number in itertools.count(1):
        copy = file.with_name(
            f"{file.stem}.original{f'-{number}' if number > 1 else ''}{file.suffix}"
        )
        if not os.path.lexists(copy):
            remove_drafts(copy)
            write_whole(copy, data, replace=False)
            break
    return copy


def _record_in(file: Path) -> Record | None:
    with contextlib.suppress(ParlourError, ValueError, OSError):
        return from_xml(read_small(file))[0] if file.is_file() else None
    return None


def _way_on(file: Path) -> str:
    record = _record_in(file)
    return f"\nTo go on from its file: --load {file}" if record and not record.state.over else ""


def _free_name(number: int) -> Path:
    folder = data_folder() / "tictactoe"
    with storage(folder, "make"):
        folder.mkdir(exist_ok=True)
    names = (folder / f"game-{number}{f'-{n}' if n > 1 else ''}.xml" for n in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name)).resolve()


def _now() -> datetime:
    return datetime.now(UTC)
