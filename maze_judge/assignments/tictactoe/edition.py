"""Tic-tac-toe's own settings in an edition: the opening answers, and the nine moves as typed."""

from dataclasses import dataclass
from typing import Any

from maze_judge.spec.edition import Edition
from maze_judge.spec.toml_files import Table, words

from .starting.notations import Notation


@dataclass(frozen=True)
class TicTacToeEdition(Edition):
    OWN_KEYS = ("opening", "moves")

    # Each is found out afresh for every program, unless it is given.
    opening: tuple[str, ...] | None = None
    moves: Notation | None = None

    def read_own_keys(self, table: Table) -> dict[str, Any]:
        return {
            "opening": tuple(words(table, "opening")) if "opening" in table else self.opening,
            "moves": _moves(table["moves"]) if "moves" in table else self.moves,
        }


def _moves(listed: object) -> Notation:
    if not isinstance(listed, list) or len(listed) != 9:
        raise ValueError("moves must list the nine squares, row by row from the top left")
    moves = tuple(tuple(move) if isinstance(move, list) else (move,) for move in listed)
    if not all(move and all(isinstance(entry, str) for entry in move) for move in moves):
        raise ValueError(
            'moves must each be a string, such as "1 3", or a list, such as ["1", "3"]'
        )
    if len(set(moves)) < 9:
        raise ValueError("moves must all be different")
    if len(set(map(len, moves))) > 1:
        raise ValueError("moves must all have the same number of parts")
    return moves
