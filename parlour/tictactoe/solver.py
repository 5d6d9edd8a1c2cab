"""Perfect play on small boards. A side's squares are the bits of one number."""

from .rules import Square, State, lines


class Solver:
    def __init__(self, state: State) -> None:
        self._size, self._win = state.size, state.win
        self._lines = [self._bits(line) for line in lines(state.size, state.win)]
        self._mine = self._bits(state.squares[state.turn :: 2])
        self._theirs = self._bits(state.squares[1 - state.turn :: 2])
        self._known: dict[tuple[int, int, bool], bool] = {}

    def _bits(self, squares: tuple[Square, ...]) -> int:
        return sum(1 << row * self._size + column for row, column in squares)

    def value_after(self, square: Square) -> int:
        """1, 0 or -1 for the side to move, if it plays there and both then play perfectly."""
        mine = self._mine | self._bits((square,))
        if any(line & mine == line for line in self._lines):
            return 1
        if self._forces_win(self._theirs, mine, True):
            return -1
        return int(self._forces_win(mine, self._theirs, False))

    def _forces_win(self, attacker: int, defender: int, attacking: bool) -> bool:
        """`attacking` says that it is the attacker's move. Nobody has won yet."""
        key = attacker, defender, attacking
        if key not in self._known:
            self._known[key] = self._search(*key)
        return self._known[key]

    def _search(self, attacker: int, defender: int, attacking: bool) -> bool:
        gaps = [line & ~attacker for line in self._lines if not line & defender]
        # Erdős and Selfridge: below this potential, the defender can spoil every line.
        if sum(0.5 ** gap.bit_count() for gap in gaps) < (0.5 if attacking else 1):
            return False
        counter_gaps = [line & ~defender for line in self._lines if not line & attacker]
        own, other = (gaps, counter_gaps) if attacking else (counter_gaps, gaps)
        if any(gap.bit_count() == 1 for gap in own):
            return attacking
        blocks = {gap for gap in other if gap.bit_count() == 1}
        if len(blocks) > 1:
            return not attacking
        moves = blocks or self._by_promise(gaps + counter_gaps)
        if attacking:
            return any(self._forces_win(attacker | move, defender, False) for move in moves)
        return all(self._forces_win(attacker, defender | move, True) for move in moves)

    @staticmethod
    def _by_promise(gaps: list[int]) -> list[int]:
        """The squares that still lie in someone's line. Any other would be a wasted move."""
        promise: dict[int, float] = {}
        for gap in gaps:
            weight = 0.5 ** gap.bit_count()
            while gap:
                square = gap & -gap
                promise[square] = promise.get(square, 0) + weight
                gap ^= square
        return sorted(promise, key=promise.__getitem__, reverse=True)
