"""How many shots each level needs to sink a uniformly placed fleet."""

import random
import statistics
import sys
import time

from parlour.battleships.computer import aim
from parlour.battleships.density import SIZE
from parlour.battleships.fleets import CLASSIC_FLEET, random_fleet
from parlour.battleships.rules import Shot, report

from .measure import status, target

GAMES = 10_000
# The published hunt and target tries every neighbour of a hit. Ours also follows the line.
PUBLISHED = {"easy": 95.4, "medium": 66, "hard": 44.8}


def sink(level: str, seed: int) -> tuple[int, float]:
    """The shots that it took, and the seconds that the slowest took to aim."""
    dice = random.Random(seed)
    fleet, slowest = random_fleet(SIZE, CLASSIC_FLEET, dice), 0.0
    shots: list[Shot] = []
    while sum(bool(shot.sunk) for shot in shots) < len(fleet):
        began = time.process_time()
        square = aim(level, SIZE, shots, dice)
        slowest = max(slowest, time.process_time() - began)
        shots.append(report(fleet, {shot.square for shot in shots}, square))
    return len(shots), slowest


def main() -> int:
    for level, published in PUBLISHED.items():
        counts, times = zip(*(sink(level, seed) for seed in range(GAMES)), strict=True)
        mean, error = statistics.mean(counts), statistics.stdev(counts) / GAMES**0.5
        print(f"{level}: {mean:.2f} shots, standard error {error:.2f} (published: {published})")
    target("mean shots by density", mean, most=45.0)
    target("slowest shot by density, ms", max(times) * 1000, most=50)
    return status()


if __name__ == "__main__":
    sys.exit(main())
