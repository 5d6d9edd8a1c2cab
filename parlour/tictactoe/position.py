"""A board for searching: moves are made and unmade, and each side's threats are kept ready."""

import functools
from collections import defaultdict

from .rules import State, lines

_DEFENCE = 0.7  # spoiling a line is worth a little less than building one


@functools.cache
def _geometry(size: int, win: int) -> tuple[list[list[int]], list[list[int]]]:
    """The cells of each line, and the lines through each cell."""
    cells = [[row * size + column for row, column in line] for line in lines(size, win)]
    through: list[list[int]] = [[] for _ in range(size * size)]
    for number, line in enumerate(cells):
        for cell in line:
            through[cell].append(number)
    return cells, through


class Position:
    def __init__(self, state: State) -> None:
        self._win = state.win
        self._cells, self._through = _geometry(state.size, state.win)
        self.free = [True] * state.size**2
        self.key = 0
        self._lacks = [[state.win] * len(self._cells) for _ in range(2)]
        # For each side, its unspoilt lines by how many squares they lack.
        self.open: list[list[set[int]]] = [[set() for _ in range(state.win + 1)] for _ in range(2)]
        for side in self.open:
            side[state.win].update(range(len(self._cells)))
        for number, (row, column) in enumerate(state.squares):
            self.play(row * state.size + column, number % 2)

    def play(self, cell: int, side: int) -> None:
        self.free[cell] = False
        self.key ^= 1 << 2 * cell + side
        mine, theirs = self._lacks[side], self._lacks[1 - side]
        my_open, their_open = self.open[side], self.open[1 - side]
        for line in self._through[cell]:
            if mine[line] == self._win:
                their_open[theirs[line]].remove(line)
            if theirs[line] == self._win:
                my_open[mine[line]].remove(line)
                my_open[mine[line] - 1].add(line)
            mine[line] -= 1

    def undo(self, cell: int, side: int) -> None:
        self.free[cell] = True
        self.key ^= 1 << 2 * cell + side
        mine, theirs = self._lacks[side], self._lacks[1 - side]
        my_open, their_open = self.open[side], self.open[1 - side]
        for line in self._through[cell]:
            mine[line] += 1
            if theirs[line] == self._win:
                my_open[mine[line] - 1].remove(line)
                my_open[mine[line]].add(line)
            if mine[line] == self._win:
                their_open[theirs[line]].add(line)

    def gaps(self, side: int, lacking: int) -> list[list[int]]:
        """The free cells of each of the side's lines that lacks just so many."""
        free = self.free
        return [[c for c in self._cells[line] if free[c]] for line in self.open[side][lacking]]

    def winning_cells(self, side: int) -> set[int]:
        return {cell for [cell] in self.gaps(side, 1)} if self.open[side][1] else set()

    def threats(self, side: int) -> dict[int, set[int]]:
        """Each cell that would threaten a win, with the cells that would then win."""
        found: dict[int, set[int]] = defaultdict(set)
        for one, other in self.gaps(side, 2):
            found[one].add(other)
            found[other].add(one)
        return found

    def promise(self, cell: int, side: int) -> float:
        """How much a move there builds the side's own lines and spoils the other's."""
        mine, theirs, win = self._lacks[side], self._lacks[1 - side], self._win
        total = 0.0
        for line in self._through[cell]:
            if theirs[line] == win:
                total += _worth(win - mine[line], mine[line])
            if mine[line] == win:
                total += _DEFENCE * _worth(win - theirs[line], theirs[line])
        return total


def _worth(held: int, lacking: int) -> float:
    # A lone threat to win is simply blocked, so it is worth no more than the step before it.
    return 4.0 ** (held - (lacking == 2 and held > 2))
