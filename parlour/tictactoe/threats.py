"""Finds wins that are forced by one threat after another, within a budget of nodes.

A fork threatens to win in two places. The attacker may only threaten a win or threaten a
fork, so the defender has few replies. Every win found is real; some real ones are missed.
"""

from collections import Counter

from .position import Position

_WIDEST = 10


class ThreatSearch:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._nodes_left = 0.0
        self._known: dict[tuple[int, int, int], int | None] = {}

    def winning_move(self, side: int, depth: int, nodes: int) -> int | None:
        """`depth` is how many times the side may threaten only a fork."""
        self._nodes_left = nodes
        for allowed in range(depth + 1):
            if (cell := self._attack(side, allowed)) is not None:
                return cell
        return None

    def defences(self, side: int) -> list[int] | None:
        """The only moves that can save the side from a fork, or None if none is coming."""
        forks = [
            {cell, *wins} if len(wins) == 2 else {cell}
            for cell, wins in self._position.threats(1 - side).items()
            if len(wins) > 1
        ]
        if not forks:
            return None
        return sorted(set.intersection(*forks).union(self._position.threats(side)))

    def _attack(self, side: int, depth: int) -> int | None:
        position = self._position
        if wins := position.winning_cells(side):
            return min(wins)
        key = position.key, side, depth
        if key in self._known:
            return self._known[key]
        blocks, threats = position.winning_cells(1 - side), position.threats(side)
        if len(blocks) > 1:
            return None
        for cell in sorted(blocks or threats):
            if len(threats.get(cell, ())) > 1:
                return cell
        moves = list(blocks) or [*sorted(threats), *self._builders(side, depth, threats)]
        for cell in moves:
            if self._nodes_left <= 0:
                return None
            position.play(cell, side)
            won = self._cannot_defend(1 - side, depth)
            position.undo(cell, side)
            if won:
                self._known[key] = cell
                return cell
        if self._nodes_left > 0:
            self._known[key] = None
        return None

    def _builders(self, side: int, depth: int, tried: dict[int, set[int]]) -> list[int]:
        """Moves that may threaten a fork: those in the most lines that lack three."""
        gaps = self._position.gaps(side, 3) if depth else []
        self._nodes_left -= len(gaps) / 20
        counts = Counter(cell for gap in gaps for cell in gap if cell not in tried)
        shared = [cell for cell, count in counts.items() if count > 1]
        return sorted(shared, key=lambda cell: (-counts[cell], cell))[:_WIDEST]

    def _cannot_defend(self, side: int, depth: int) -> bool:
        position = self._position
        self._nodes_left -= 1
        if position.open[side][1]:
            return False
        replies: list[int] | None = sorted(position.winning_cells(1 - side))
        if not replies:
            replies, depth = self.defences(side), depth - 1
        if replies is None or depth < 0:
            return False
        for cell in replies:
            self._nodes_left -= 1
            position.play(cell, side)
            lost = self._attack(1 - side, depth) is not None
            position.undo(cell, side)
            if not lost:
                return False
        return True
