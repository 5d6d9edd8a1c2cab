"""The computer's aim. It is given the shots and their results, and never the ships."""

import random
from collections.abc import Sequence

from .density import likeliest
from .fleets import Size, Square, all_squares
from .rules import Shot


def aim(level: str, size: Size, shots: Sequence[Shot], dice: random.Random) -> Square:
    """Easy fires at random, medium hunts and targets, and hard goes by probability density."""
    if level == "hard":
        return dice.choice(likeliest(shots))
    tried = {shot.square for shot in shots}
    untried = [square for square in all_squares(size) if square not in tried]
    for x, y in (shot.square for shot in reversed(shots) if shot.hit and level == "medium"):
        if beside := [s for s in untried if abs(s[0] - x) + abs(s[1] - y) == 1]:
            return dice.choice(beside)
    return dice.choice(untried)
