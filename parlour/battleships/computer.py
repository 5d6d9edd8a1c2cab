"""The computer's aim. It is given the shots and their results, and never the ships."""

import random
from collections.abc import Sequence

from .density import likeliest
from .fleets import CLASSIC_FLEET, Size, Square, all_squares, berths
from .rules import Shot

_LENGTHS = dict(CLASSIC_FLEET)
_DIRECTIONS = (1, 0), (-1, 0), (0, 1), (0, -1)


def aim(level: str, size: Size, shots: Sequence[Shot], dice: random.Random) -> Square:
    """Easy fires at random, medium follows up its hits, and hard goes by probability density."""
    if level == "hard":
        return dice.choice(likeliest(shots))
    tried = {shot.square for shot in shots}
    untried = [square for square in all_squares(size) if square not in tried]
    if level == "medium" and (hits := _hits_afloat(size, shots)):
        runs = {square: _longest_run(square, hits) for square in untried}
        longest = max(runs.values())
        untried = [square for square in untried if runs[square] == longest]
    return dice.choice(untried)


def _hits_afloat(size: Size, shots: Sequence[Shot]) -> set[Square]:
    """The hits, but for those that are certainly on a sunk ship."""
    hits: set[Square] = set()
    unexplained = 0
    for shot in (shot for shot in shots if shot.hit):
        hits.add(shot.square)
        unexplained += 1
        if shot.sunk:
            length = _LENGTHS.get(shot.sunk, 1)
            unexplained -= length
            wrecks = [b for b in berths(size, length) if shot.square in b and b <= hits]
            hits -= hits.intersection(*wrecks) if unexplained else set(hits)
    return hits


def _longest_run(square: Square, hits: set[Square]) -> int:
    """The most hits in a line that a shot there would continue."""

    def run(right: int, down: int) -> int:
        length = 0
        while (square[0] + (length + 1) * right, square[1] + (length + 1) * down) in hits:
            length += 1
        return length

    return max(run(*direction) for direction in _DIRECTIONS)
