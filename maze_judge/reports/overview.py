"""How the class did as a whole."""

import statistics
from collections import Counter
from dataclasses import dataclass

from maze_judge.marking.results import Results, RuleHeading

_BANDS = 10


@dataclass(frozen=True)
class Spread:
    """Of the marks, as percentages."""

    bands: dict[int, int]  # how many there are from each tenth up; 100 is in the last
    median: float
    mean: float


def spread(results: Results) -> Spread | None:
    marks = [
        round(100 * one.mark / one.max_mark, 2)
        for one in results.submissions
        if one.mark is not None and one.max_mark
    ]
    if not marks:
        return None
    width = 100 // _BANDS
    counts = Counter(min(int(mark // width), _BANDS - 1) for mark in marks)
    bands = {band * width: counts[band] for band in range(_BANDS)}
    return Spread(bands, statistics.median(marks), statistics.mean(marks))


def most_missed(results: Results) -> list[tuple[RuleHeading, int]]:
    """Each rule that anyone failed, with how many did. A failed build breaks no rule."""
    ran = (one for one in results.submissions if one.program)
    counts = Counter(rule.id for one in ran for rule in one.rules if rule.outcome == "failed")
    missed = [(rule, counts[rule.id]) for rule in results.rules if counts[rule.id]]
    return sorted(missed, key=lambda pair: -pair[1])
