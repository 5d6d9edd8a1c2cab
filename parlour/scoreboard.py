"""Wins, draws and losses that last from one visit to the next."""

import contextlib
from argparse import Namespace
from collections.abc import Callable, Iterator

from rich.cells import set_cell_size

from . import StorageError, answers, command
from .console import Console, Line, plain
from .store import Store

WON, DRAWN, LOST = "won", "drawn", "lost"
_FITS_A_SCREEN = 18
_TOTALS = """
    SELECT CAST(ifnull(name, '?') AS TEXT), CAST(ifnull(mode, '?') AS TEXT),
        sum(outcome IS 'won'), sum(outcome IS 'drawn'), sum(outcome IS 'lost')
    FROM scores WHERE game = ? GROUP BY name COLLATE NOCASE, mode
    ORDER BY 3 DESC, 5, 1, 2 LIMIT ?"""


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


def run_scored(parser: command.Parser, game: Callable[[Namespace, Console], None]) -> int:
    """Run a game that has a scoreboard, with the options that go with one."""
    parser.add_read("--name", answers.name, "NAME", "your name on the scoreboard")
    parser.add_argument("--scores", action="store_true", help="show the scoreboard")

    def scores_or_game(options: Namespace, console: Console) -> None:
        if options.scores:
            console.say(*table(Store(), parser.prog))
        else:
            game(options, console)

    return command.run(parser, scores_or_game)


def table(store: Store, game: str, most: int = -1) -> list[Line]:
    with store.reading() as db:
        rows = db.execute(_TOTALS, (game, most)).fetchall()
    if not rows:
        return ["No scores yet."]
    return [
        f"{set_cell_size(plain(name), 40)}  {plain(mode):<16.16}{won:>6}{drawn:>7}{lost:>6}"
        for name, mode, won, drawn, lost in [("Name", "Game", "Won", "Drawn", "Lost"), *rows]
    ]
