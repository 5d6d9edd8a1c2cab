"""The terminal driver beside check50's, and its verdicts on a busy machine."""

import os
import statistics
import subprocess
import sys
from pathlib import Path

import check50

from step_defs import TESTDATA
from termdriver.terminal import Limits, Terminal
from tests.impostors import compile_impostor
from tests.tools import named
from tests.verdicts import judge_impostors, mistake

from .measure import run_rows, seconds, target

MAZE = [str(TESTDATA / "mazes/valid/square.txt"), "7", "7"]
WAY_OUT = "ddssddss"
ROUNDS, OURS_A_ROUND = 3, 100


def talk_through_check50(program: Path, keys: str) -> None:
    game = check50.run(" ".join([str(program), *MAZE]))
    for key in keys:
        game.stdin(key)
    game.stdout("Out you come").exit(0)


def talk_through_ours(program: Path, keys: str) -> None:
    terminal, limits = Terminal([str(program), *MAZE], program.parent, {}), Limits()
    reply = terminal.settle(limits)
    for key in keys:
        terminal.send(f"{key}\n".encode())
        reply = terminal.settle(limits)
    terminal.close()
    assert b"Out you come" in reply and terminal.status == 0


def line(home: Path, size: int) -> None:
    """a game of so many lines, each sent alone, with its start and its end"""
    program = named(compile_impostor(home), home, "prompt")
    keys = "da" * ((size - len(WAY_OUT)) // 2) + WAY_OUT
    peer, ours = [], []
    for _ in range(ROUNDS):  # in turns, and ours often enough to outlast a moment's noise
        peer.append(seconds(lambda: talk_through_check50(program, keys)))
        ours += [seconds(lambda: talk_through_ours(program, keys)) for _ in range(OURS_A_ROUND)]
    theirs, mine = (statistics.median(times) * 1000 / len(keys) for times in (peer, ours))
    print(f"a line: check50 {theirs:.1f} ms, ours {mine:.3f} ms")
    target("times faster a line", theirs / mine, least=1500)


def busy(home: Path, size: int) -> None:
    """one correct program, judged so many times beside two busy processes"""
    impostor = compile_impostor(home)
    [quiet] = judge_impostors(impostor, ["prompt"], home / "quiet").values()
    assert not mistake(quiet, [])
    hogs = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(2)]
    try:
        names = [f"prompt,{copy}" for copy in range(size)]
        verdicts = judge_impostors(impostor, names, home / "busy", "--jobs=2")
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    changes = [
        (name, now["id"], now["reason"])
        for name, scenarios in verdicts.items()
        for before, now in zip(quiet, scenarios, strict=True)
        if before["outcome"] != now["outcome"]
    ]
    print(f"{len(verdicts)} runs of {len(quiet)} scenarios, on {os.cpu_count()} cores")
    print(*changes[:10], sep="\n", end="\n" if changes else "")
    target("changed verdicts", len(changes), most=0)


if __name__ == "__main__":
    sys.exit(run_rows(__doc__, {"line": (line, 100), "busy": (busy, 1000)}))
