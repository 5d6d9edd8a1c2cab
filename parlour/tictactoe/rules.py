"""The rules, with no input or output. X starts, and a refused move changes nothing."""

import functools
from dataclasses import dataclass, replace
from enum import Enum

Square = tuple[int, int]  # row and column, from 0
SIGNS = "XO"
SMALLEST, LARGEST = 3, 20

Event = Enum("Event", "PLACED WON DRAWN TAKEN OFF_BOARD OVER")


@dataclass(frozen=True)
class State:
    size: int
    win: int
    squares: tuple[Square, ...] = ()  # in the order played
    winning_line: frozenset[Square] = frozenset()

    @property
    def turn(self) -> int:
        """0 for X and 1 for O."""
        return len(self.squares) % 2

    @property
    def winner(self) -> str | None:
        return SIGNS[1 - self.turn] if self.winning_line else None

    @property
    def over(self) -> bool:
        return bool(self.winning_line) or len(self.squares) == self.size**2

    @property
    def dead(self) -> bool:
        """Whether the game goes on, though neither side could complete a line even unopposed."""
        return not self.over and not any(map(self._could_win, (0, 1)))

    def _could_win(self, side: int) -> bool:
        mine, theirs = set(self.squares[side::2]), set(self.squares[1 - side :: 2])
        turns_left = (self.size**2 - len(self.squares) + (side == self.turn)) // 2
        return any(
            theirs.isdisjoint(line) and self.win - len(mine.intersection(line)) <= turns_left
            for line in lines(self.size, self.win)
        )


def step(state: State, square: Square) -> tuple[State, Event]:
    if state.over:
        return state, Event.OVER
    if not all(0 <= index < state.size for index in square):
        return state, Event.OFF_BOARD
    if square in state.squares:
        return state, Event.TAKEN
    mine = {square, *state.squares[state.turn :: 2]}
    complete = [
        line for line in _lines_through(square, state.size, state.win) if mine.issuperset(line)
    ]
    state = replace(
        state, squares=(*state.squares, square), winning_line=frozenset().union(*complete)
    )
    return state, Event.WON if complete else Event.DRAWN if state.over else Event.PLACED


@functools.cache
def lines(size: int, win: int) -> list[tuple[Square, ...]]:
    """Every run of squares that would win."""
    return [
        tuple((row + n * down, column + n * right) for n in range(win))
        for row in range(size)
        for column in range(size)
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
        if row + (win - 1) * down < size and 0 <= column + (win - 1) * right < size
    ]


@functools.cache
def _lines_through(square: Square, size: int, win: int) -> list[tuple[Square, ...]]:
    return [line for line in lines(size, win) if square in line]
