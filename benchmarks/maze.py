"""The game's start-up beside a bare interpreter's, and a long game beside a shorter one."""

import os
import re
import subprocess
import sys
from pathlib import Path

from step_defs import BIN, TESTDATA

from .measure import side_by_side, status, target

GAME = [sys.executable, str(BIN / "maze"), str(TESTDATA / "mazes/valid/square.txt"), "7", "7"]
ENV = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def run(command: list[str], keys: bytes) -> bytes:
    return subprocess.run(command, input=keys, env=ENV, capture_output=True, check=True).stdout


def pace(moves: int, peaks: dict[int, int]) -> None:
    with subprocess.Popen(GAME, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=ENV) as game:
        assert game.stdin and game.stdout
        game.stdin.write(b"d\na\n" * (moves // 2) + b"w\n")
        game.stdin.flush()
        next(line for line in game.stdout if b"wall" in line)
        [peak] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{game.pid}/status").read_text())
        peaks[moves] = int(peak)
        assert f"{moves} moves".encode() in game.communicate()[0]


def main() -> int:
    keys = (TESTDATA / "inputs/win.txt").read_bytes()
    assert b"You won" in run(GAME, keys)
    bare, game = side_by_side(
        60, lambda: run([sys.executable, "-c", ""], b""), lambda: run(GAME, keys)
    )
    print(f"bare start {bare * 1000:.1f} ms, a game to the win {game * 1000:.1f} ms")
    target("a game over a bare start", game / bare, most=2.5)
    peaks: dict[int, int] = {}
    short, long = side_by_side(5, lambda: pace(10**5, peaks), lambda: pace(10**6, peaks))
    print(
        f"100,000 moves {short:.2f} s, {peaks[10**5]} kB; a million {long:.2f} s, {peaks[10**6]} kB"
    )
    target("a million moves over 100,000, time", long / short, most=11)
    target("a million moves over 100,000, memory", peaks[10**6] / peaks[10**5], most=1.05)
    return status()


if __name__ == "__main__":
    sys.exit(main())
