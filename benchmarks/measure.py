"""Timing, and the one-line verdict on each target."""

import statistics
import time
from collections.abc import Callable

_missed: list[str] = []


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def side_by_side(rounds: int, *works: Callable[[], object]) -> list[float]:
    """Each one's median, taken in turns so that a change in the machine's load hits all."""
    samples = [[seconds(work) for work in works] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*samples, strict=True)]


def target(
    name: str, value: float, *, most: float | None = None, least: float | None = None
) -> None:
    met = (most is None or value <= most) and (least is None or value >= least)
    bound = f"at most {most:g}" if most is not None else f"at least {least:g}"
    print(f"{'met   ' if met else 'MISSED'} {name}: {value:.4g} (target: {bound})", flush=True)
    if not met:
        _missed.append(name)


def status() -> int:
    return 1 if _missed else 0
