"""A game as it is stored: how it was set up, and its moves."""

import functools
from dataclasses import dataclass, replace

from .rules import Square, State, step

HUMAN, COMPUTER = "user", "computer"  # the brief's words


@dataclass(frozen=True)
class Move:
    square: Square
    seconds: float
    player: str
    type: str


@dataclass(frozen=True)
class Record:
    size: int
    win: int
    x: str
    o: str
    level: str
    seed: int
    moves: tuple[Move, ...] = ()

    @functools.cached_property
    def state(self) -> State:
        state = State(self.size, self.win)
        for move in self.moves:
            state, _ = step(state, move.square)
        return state

    @property
    def next_type(self) -> str:
        return (self.x, self.o)[len(self.moves) % 2]

    def after(self, square: Square, seconds: float) -> "Record":
        if len(self.moves) >= 2:
            player = self.moves[-2].player
        else:
            player = "2" if self.moves and self.moves[0].player != "2" else "1"
        return replace(self, moves=(*self.moves, Move(square, seconds, player, self.next_type)))

    def continues(self, earlier: "Record") -> bool:
        same_board = (self.size, self.win) == (earlier.size, earlier.win)
        squares = [move.square for move in self.moves[: len(earlier.moves)]]
        return same_board and squares == [move.square for move in earlier.moves]
