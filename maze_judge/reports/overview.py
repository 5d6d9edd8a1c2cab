"""How the class did as a whole."""

import math
import statistics
from collections import Counter, defaultdict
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
    """Each rule that cost marks, with the percentage lost. A failed build breaks no rule."""
    lost, most = defaultdict[str, float](float), defaultdict[str, float](float)
    for result in results.submissions:
        for rule in result.rules if result.program and not result.error else ():
            lost[rule.id] += rule.max_score - (rule.score or 0)
            most[rule.id] += rule.max_score
    missed = [rule for rule in results.rules if lost[rule.id] > 0]
    shares = [(rule, math.ceil(100 * lost[rule.id] / most[rule.id])) for rule in missed]
    return sorted(shares, key=lambda pair: -pair[1])
