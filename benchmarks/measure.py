"""Timing, and the one-line verdict on each target."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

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


def run_rows(description: str, rows: Mapping[str, tuple[Callable[[Path, int], None], int]]) -> int:
    """A command line for benchmarks that each take a scratch folder and have a default size."""
    listing = [f"{name} (size {size}): {row.__doc__}" for name, (row, size) in rows.items()]
    parser = argparse.ArgumentParser(
        description=description,
        epilog="\n".join(listing),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("row", nargs="?", choices=list(rows), help="all of them by default")
    parser.add_argument("--size", type=int, help="in place of the target's own")
    options = parser.parse_args()
    if options.size is not None and (options.size < 1 or not options.row):
        parser.error("--size needs a row, and must be at least 1")
    for name in [options.row] if options.row else rows:
        row, size = rows[name]
        print(f"{name}, at size {options.size or size} (the target's is {size})", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            row(Path(folder), options.size or size)
    return status()
