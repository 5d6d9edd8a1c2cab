"""Marks classes of distinct impostors from source, beside the released judge."""

import contextlib
import functools
import itertools
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from step_defs import ROOT
from tests.impostors import FAULTS, FOLDER, RUNAWAYS, STYLES, can_cross
from tests.tools import c_source, results, write_files
from tests.verdicts import mistake

from .measure import run_rows, side_by_side, target

RELEASED = "6094aee"
_SLEEPERS = ("slow-start", "unhurried", "changing-title")
QUICK_STYLES = [style for style in STYLES if style not in _SLEEPERS]
TITLE = """
__attribute__((constructor)) static void title(void) {{ puts("MAZE"); sleep({seconds}); }}
"""
_SAMPLE_EVERY = 0.5
# Both judges run from compiled modules, as they do once installed.
_ENV = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def roll() -> Iterator[tuple[str, list[str]]]:
    """Switches, and the rules that they break. Every 30 are 11 correct, 18 faulty and a runaway."""
    dice = random.Random(0)
    for group, runaway in enumerate(itertools.cycle(RUNAWAYS)):
        for number in range(29):
            style = dice.choice(QUICK_STYLES)
            fault = dice.choice([fault for fault in FAULTS if can_cross(style, fault)])
            switches, rules = (style, []) if number < 11 else (f"{style},{fault}", FAULTS[fault])
            if number == 0:  # first, so that one worker is not left to finish it alone
                yield f"{runaway},{group}", ["valid-mazes"]
            yield f"{switches},{group}-{number}", rules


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


def mark(root: Path, folder: Path, out: Path, *options: str, weigh: bool = False) -> tuple:
    """Seconds, and if asked the peak megabytes of the judge, its workers and its compilers."""
    command = [sys.executable, root / "bin/maze-judge", "--jobs=2", "--class", folder, "--out", out]
    began, peak = time.perf_counter(), 0
    with subprocess.Popen([*command, *options], env=_ENV, stdout=subprocess.DEVNULL) as judge:
        while weigh and judge.returncode is None:
            peak = max(peak, memory_under(judge.pid))
            with contextlib.suppress(subprocess.TimeoutExpired):
                judge.wait(_SAMPLE_EVERY)
    if judge.returncode not in (0, 1):
        sys.exit(f"{root}: the judge exited with status {judge.returncode}")
    return time.perf_counter() - began, peak / 1024


def warmed(root: Path, home: Path) -> Path:
    folder = write_files(home / "warm-up", {"maze.c": c_source()})
    mark(root, folder, home / f"warm-up-{root.name}", "--scenario=quitting")
    return root


def install_released(home: Path) -> Path:
    (root := home / RELEASED).mkdir()
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", RELEASED])
    subprocess.run(["tar", "-x", "-C", root], input=archive, check=True)
    return warmed(root, home)


class Class:
    def __init__(self, home: Path, size: int) -> None:
        self._expected = dict(itertools.islice(roll(), size))
        sources = {f"{n:04}/maze.c": c_source(name) for n, name in enumerate(self._expected)}
        self._folder = write_files(home / f"class-{size}", sources)

    def mark(self, root: Path, *options: str, weigh: bool = False) -> tuple[float, float]:
        who = " ".join(["today" if root == ROOT else RELEASED, *options])
        out = self._folder.with_name(f"{self._folder.name}-{root.name}")
        taken, memory = mark(root, self._folder, out, *options, weigh=weigh)
        print(f"{len(self._expected)} submissions, {who}: {taken:.1f} s", flush=True)
        if root == ROOT:
            pairs = zip(results(out).values(), self._expected.items(), strict=True)
            found = {name: mistake(entry["scenarios"], rules) for entry, (name, rules) in pairs}
            wrong = [f"{name}: {what}\n" for name, what in found.items() if what]
            print(*wrong, sep="", end="")
            target("wrong verdicts", len(wrong), most=0)
        return taken, memory


def whole_class(home: Path, size: int) -> None:
    """a class of so many, confined, then again unchanged, and again with one decision"""
    uploads = Class(home, size)
    released, _ = uploads.mark(install_released(home), "--no-sandbox")
    today, _ = uploads.mark(warmed(ROOT, home))
    again, _ = uploads.mark(ROOT)
    write_files(home, {"one.csv": "name,rule,marks,reason\n0000,walls,1,Seen in the lab\n"})
    decided, _ = uploads.mark(ROOT, f"--overrides={home / 'one.csv'}")
    target(f"times faster than {RELEASED} with no sandbox", released / today, least=1.7)
    target("seconds", today, most=180 * size / 300)
    target("running it again, in per cent of the first run", 100 * again / today, most=2)
    target("saving one decision, in per cent of it", 100 * decided / today, most=2)


def one(home: Path, size: int) -> None:
    """a student checks one correct program; the median of so many rounds"""
    roots = install_released(home), warmed(ROOT, home)
    for path in (home / "warm-up/maze.c", FOLDER / "maze.py", FOLDER / "Maze.java"):
        commands = [[sys.executable, root / "bin/maze-judge", path] for root in roots]
        check = functools.partial(subprocess.run, env=_ENV, stdout=subprocess.DEVNULL, check=True)
        released, today = side_by_side(size, *(functools.partial(check, one) for one in commands))
        print(f"{path.name}: {today:.2f} s; {RELEASED} takes {released:.2f} s", flush=True)
        target(f"times faster than {RELEASED}", released / today, least=2)


def title(home: Path, size: int) -> None:
    """a correct program with a title screen of so many seconds"""
    source = c_source("prompt") + TITLE.format(seconds=size)
    taken, _ = mark(ROOT, write_files(home / "class", {"maze.c": source}), home / "out")
    [entry] = results(home / "out").values()
    target("marks lost", entry["max_score"] - entry["score"], most=0)
    target("seconds", taken, most=150)


def scale(home: Path, size: int) -> None:
    """a class of so many, beside one a tenth of its size"""
    small, _ = Class(home, max(size // 10, 1)).mark(warmed(ROOT, home), weigh=True)
    large, memory = Class(home, size).mark(ROOT, weigh=True)
    target("time over that of a tenth as many", large / small, most=11)
    target("peak memory, MB", memory, most=500)


if __name__ == "__main__":
    rows = {"class": (whole_class, 300), "one": (one, 3), "title": (title, 3)}
    sys.exit(run_rows(__doc__, rows | {"scale": (scale, 3000)}))
