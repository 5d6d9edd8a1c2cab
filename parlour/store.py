"""The SQLite database that the games share, in the user's data folder."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from . import StorageError
from .files import storage

VERSION = 1
SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        file BLOB NOT NULL,
        size INTEGER NOT NULL,
        win INTEGER NOT NULL,
        x TEXT NOT NULL,
        o TEXT NOT NULL,
        level TEXT NOT NULL,
        seed TEXT NOT NULL,
        played TEXT NOT NULL
    )""",
    """CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games,
        step INTEGER NOT NULL,
        row INTEGER NOT NULL,
        col INTEGER NOT NULL,
        seconds REAL NOT NULL,
        player TEXT NOT NULL,
        type TEXT NOT NULL,
        PRIMARY KEY (game, step)
    )""",
    """CREATE TABLE scores (
        game TEXT NOT NULL,
        mode TEXT NOT NULL,
        name TEXT NOT NULL,
        outcome TEXT NOT NULL
    )""",
    """CREATE TABLE seen_words (
        name TEXT NOT NULL,
        word TEXT NOT NULL,
        PRIMARY KEY (name, word)
    )""",
)
_PATIENCE_SECONDS = 30
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
# SQLite gives these the code of a missing table, but they say nothing against the file.
_UNKNOWN_SQL = ("syntax error", "no such function")


def data_folder() -> Path:
    return platformdirs.user_data_path("parlour")


class Store:
    def __init__(self, lasting: bool = True) -> None:
        self._path = data_folder() / "parlour.sqlite"
        if lasting:
            with storage(self._path.parent, "make"):
                self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._explained():
            self._db = sqlite3.connect(
                self._path if lasting else ":memory:",
                timeout=_PATIENCE_SECONDS,
                isolation_level=None,
            )
        # One damaged text must not make the rows around it unreadable.
        self._db.text_factory = lambda data: data.decode(errors="replace")
        if self._version() == 0:
            with self.changing() as db:
                for statement in SCHEMA if self._version() == 0 else ():  # another may have won
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {VERSION}")
        if self._version() != VERSION:
            raise StorageError(f"{self._path} is from a later release, and was left alone")

    def _version(self) -> int:
        with self.reading() as db:
            return int(db.execute("PRAGMA user_version").fetchone()[0])

    @contextlib.contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._explained():
            yield self._db

    @contextlib.contextmanager
    def changing(self) -> Iterator[sqlite3.Connection]:
        """One transaction: all of it happens, or none."""
        with self._explained(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield self._db

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            if any(words in str(error) for words in _UNKNOWN_SQL):
                library = f"SQLite {sqlite3.sqlite_version}"
                raise StorageError(f"{library} lacks something that is needed: {error}") from None
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) % 256 in _DAMAGE:
                advice = "It was left alone. Move it aside to start a new one."
                raise StorageError(f"{self._path} is damaged ({error}).\n{advice}") from None
            raise StorageError(f"cannot use {self._path}: {error}") from None
