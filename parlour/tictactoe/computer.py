"""The computer's choice of move. It depends on the position and the seed, never on the clock."""

import random

from .position import Position
from .rules import Square, State
from .solver import Solver
from .threats import ThreatSearch

_LARGEST_SOLVED = 4
_ATTACK_DEPTH, _ATTACK_NODES = 4, 8000
_DEFENCE_DEPTH, _DEFENCE_NODES = 2, 900
_CANDIDATES = 14


def choose(state: State, level: str, seed: int) -> Square:
    dice = random.Random(f"{seed}/{len(state.squares)}")
    position, side = Position(state), state.turn
    luck = {cell: dice.random() for cell, is_free in enumerate(position.free) if is_free}
    ranked = sorted(luck, key=lambda cell: -position.promise(cell, side) - luck[cell] / 100)
    if wins := position.winning_cells(side):
        cell = min(wins)
    elif level == "easy":
        cell = max(luck, key=luck.__getitem__)
    elif blocks := position.winning_cells(1 - side):
        cell = min(blocks)
    elif level == "medium":
        cell = max(ranked[:3], key=luck.__getitem__)
    elif state.size <= _LARGEST_SOLVED:
        cell = _perfect(state, position, ranked)
    else:
        cell = _by_threats(position, side, ranked)
    return divmod(cell, state.size)


def _perfect(state: State, position: Position, ranked: list[int]) -> int:
    forks = [cell for cell, wins in position.threats(state.turn).items() if len(wins) > 1]
    solver = Solver(state)
    return max(
        sorted(forks) or ranked, key=lambda cell: solver.value_after(divmod(cell, state.size))
    )


def _by_threats(position: Position, side: int, ranked: list[int]) -> int:
    """A forced win, or else the most promising move that allows the other side none."""
    search = ThreatSearch(position)
    if (cell := search.winning_move(side, _ATTACK_DEPTH, _ATTACK_NODES)) is not None:
        return cell
    if defences := search.defences(side):
        # A threat of our own only puts the fork off, so true blocks come first.
        delays = position.threats(side)
        ranked = sorted((cell for cell in ranked if cell in defences), key=delays.__contains__)
    elif defences is not None:  # lost, but the other side has yet to show it
        ranked = [cell for cell in ranked if cell in position.threats(1 - side)]

    def moves_survived(cell: int) -> int:
        position.play(cell, side)
        depths = range(_DEFENCE_DEPTH + 1)
        lost = (d for d in depths if search.winning_move(1 - side, d, _DEFENCE_NODES) is not None)
        survived = next(lost, len(depths))
        position.undo(cell, side)
        return survived

    survival = {}
    for cell in ranked[:_CANDIDATES]:
        survival[cell] = moves_survived(cell)
        if survival[cell] > _DEFENCE_DEPTH:
            break
    return max(survival, key=survival.__getitem__)
