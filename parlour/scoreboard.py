"""Wins, draws and losses that last, and the one thing that a game does if they cannot."""

import contextlib
from collections.abc import Iterator

from rich.cells import set_cell_size

from . import StorageError
from .console import Console, Line, plain
from .store import Store

WON, DRAWN, LOST = "won", "drawn", "lost"
_FITS_A_SCREEN = 18
_TOTALS = """
    SELECT name, mode, sum(outcome = 'won'), sum(outcome = 'drawn'), sum(outcome = 'lost')
    FROM scores WHERE game = ? GROUP BY name, mode ORDER BY 3 DESC, 5, 1, 2 LIMIT ?"""


class Scoreboard:
    """A broken database is no reason not to play: it is left alone, and the player is told."""

    def __init__(self, game: str, console: Console) -> None:
        self._game, self._console = game, console
        self.store = Store(lasting=False)
        with self.forgiving():
            self.store = Store()

    @contextlib.contextmanager
    def forgiving(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self.store = Store(lasting=False)
            self._console.notify(f"Results will not be kept: {error}")

    def record(self, mode: str, name: str, outcome: str) -> None:
        with self.forgiving(), self.store.changing() as db:
            db.execute("INSERT INTO scores VALUES (?, ?, ?, ?)", (self._game, mode, name, outcome))

    def show(self) -> None:
        lines: list[Line] = []
        with self.forgiving():
            lines = table(self.store, self._game, _FITS_A_SCREEN)
        self._console.show_until_enter(lines)


def table(store: Store, game: str, most: int = -1) -> list[Line]:
    with store.reading() as db:
        rows = db.execute(_TOTALS, (game, most)).fetchall()
    if not rows:
        return ["No scores yet."]
    return [
        f"{set_cell_size(plain(name), 40)}  {mode:<16}{won:>6}{drawn:>7}{lost:>6}"
        for name, mode, won, drawn, lost in [("Name", "Game", "Won", "Drawn", "Lost"), *rows]
    ]
