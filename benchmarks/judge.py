"""Marks a class of 300 distinct impostors from source, and weighs the cost of a scenario."""

import contextlib
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import check50

from step_defs import BIN
from step_defs.maze.model import Maze
from tests.impostors import FAULTS, RUNAWAYS, STYLES, can_cross, compile_impostor
from tests.tools import c_source, named, results, write_files
from tests.verdicts import mistake

from .measure import seconds, side_by_side, status, target

BRISK_STYLES = [style for style in STYLES if style not in ("slow-start", "unhurried")]
CORRECT_COPIES = 30
_SAMPLE_EVERY = 0.5


def roll(size: int) -> dict[str, list[str]]:
    """Every 30 hold one runaway, 11 correct programs and 18 with a fault."""
    dice, expected = random.Random(0), {}
    for group in range(size // 30):
        expected[f"{list(RUNAWAYS)[group % len(RUNAWAYS)]},{group}"] = ["valid-mazes"]
        for number in range(29):
            style = dice.choice(BRISK_STYLES)
            fault = dice.choice([fault for fault in FAULTS if can_cross(style, fault)])
            switches, rules = (style, []) if number < 11 else (f"{style},{fault}", FAULTS[fault])
            expected[f"{switches},{group}-{number}"] = rules
    return expected


def memory_under(pid: int) -> int:
    """The proportional set size of a process and its descendants, in kB."""
    parents, total = {}, 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            parents[int(stat.parent.name)] = int(stat.read_text().rpartition(")")[2].split()[1])
    family = [pid]
    for member in family:
        family += [child for child, parent in parents.items() if parent == member]
        with contextlib.suppress(OSError, IndexError):
            if "maze-run-" not in str(Path(f"/proc/{member}/cwd").readlink()):  # a submission
                summary = Path(f"/proc/{member}/smaps_rollup").read_text()
                total += int(summary.partition("Pss:")[2].split()[0])
    return total


def mark(folder: Path) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the judge, its workers and its compilers."""
    command = [
        sys.executable,
        BIN / "maze-judge",
        "--jobs=2",
        "--class",
        folder,
        f"--out={folder}-out",
    ]
    began, peak = time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as judge:
        while judge.returncode is None:
            peak = max(peak, memory_under(judge.pid))
            with contextlib.suppress(subprocess.TimeoutExpired):
                judge.wait(_SAMPLE_EVERY)
    return time.perf_counter() - began, peak / 1024


def mark_class(home: Path, size: int) -> tuple[float, float]:
    expected = roll(size)
    sources = {f"{n:03}/maze.c": c_source(switches) for n, switches in enumerate(expected)}
    taken, memory = mark(write_files(home / str(size), sources))
    entries = results(home / f"{size}-out").values()
    wrong = [
        (switches, what)
        for entry, (switches, rules) in zip(entries, expected.items(), strict=True)
        if (what := mistake(entry["scenarios"], rules))
    ]
    print(f"{len(entries)} submissions: {taken:.1f} s, {memory:.0f} MB", *wrong, sep="\n")
    target(f"wrong verdicts in {size}", len(wrong), most=0)
    return taken, memory


def scenarios_under_check50(program: Path, home: Path) -> float:
    """The mean cost of three typical scenarios: a refusal, a wall and a win."""
    for name in ("pillars", "square", "no-exit"):
        (home / name).write_bytes(Maze.named(name).file())

    def checks() -> None:
        check50.run(f"{program} {home}/no-exit 7 7").stdout("missing").exit(3)
        check50.run(f"{program} {home}/pillars 9 9").stdin("w").stdin("w").stdout("stone").kill()
        game = check50.run(f"{program} {home}/square 7 7")
        for key in "ddssddss":
            game.stdin(key)
        game.stdout("Out you come").exit(0)

    return side_by_side(3, checks)[0] / 3


def cost_of_a_scenario(home: Path) -> None:
    impostor = compile_impostor(home)
    programs = [named(impostor, home / "correct", f"prompt,{n}") for n in range(CORRECT_COPIES)]

    def start_and_wait() -> None:
        subprocess.run([programs[0]], stdout=subprocess.DEVNULL, check=False)

    bare = statistics.mean(seconds(start_and_wait) for _ in range(1000))
    taken, _ = mark(home / "correct")
    entries = results(home / "correct-out").values()
    assert all(entry["passed"] for entry in entries)
    ours = taken / sum(len(entry["scenarios"]) for entry in entries)
    peer = scenarios_under_check50(programs[0], home)
    print(
        f"bare {bare * 1000:.2f} ms; a scenario {ours * 1000:.2f} ms, check50 {peer * 1000:.0f} ms"
    )
    target("a scenario over a bare start-and-wait", ours / bare, most=10)
    target("times cheaper than under check50", peer / ours, least=20)


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        cost_of_a_scenario(Path(name))
        (small, _), (large, memory) = mark_class(Path(name), 30), mark_class(Path(name), 300)
    target("300 submissions over 30, time", large / small, most=11)
    target("peak memory for 300, MB", memory, most=500)
    return status()


if __name__ == "__main__":
    sys.exit(main())
