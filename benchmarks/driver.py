"""The terminal driver beside check50's, and its verdicts on a busy machine."""

import contextlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import check50

from maze_judge.assignments.program import clean_env
from step_defs import TESTDATA
from termdriver.terminal import Limits, Terminal
from tests.impostors import compile_impostor
from tests.tools import named
from tests.verdicts import judge_impostors

from .measure import side_by_side, status, target

MAZE = [str(TESTDATA / "mazes/valid/square.txt"), "7", "7"]
DIALOGUE = "da" * 46 + "ddssddss"
PROGRAMS = [
    "plain", "prompt", "keypress", "menu,clear,stderr", "pause-at-end,prompt", "silent-wall",
    "direction,silent-edge", "farewell,silent-win", "always-map", "through-walls",
]  # fmt: skip
COPIES = 20


def talk_through_check50(program: Path) -> None:
    game = check50.run(" ".join([str(program), *MAZE]))
    for key in DIALOGUE:
        game.stdin(key)
    game.stdout("Out you come").exit(0)


def talk_through_ours(program: Path) -> None:
    command, folder = [str(program), *MAZE], program.parent
    with contextlib.closing(Terminal(command, folder, clean_env(folder))) as terminal:
        reply = terminal.settle(Limits())
        for key in DIALOGUE:
            terminal.send(f"{key}\n".encode())
            reply = terminal.settle(Limits())
        assert b"Out you come" in reply and terminal.status == 0


def changed_verdicts(impostor: Path, folder: Path) -> int:
    def outcomes(names: list[str], place: str) -> dict[str, list[str]]:
        verdicts = judge_impostors(impostor, names, folder / place, "--jobs=2")
        return {name: [scenario["outcome"] for scenario in verdicts[name]] for name in names}

    quiet = outcomes(PROGRAMS, "quiet")
    hogs = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(2)]
    try:
        busy = outcomes([f"{name},{copy}" for name in PROGRAMS for copy in range(COPIES)], "busy")
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    print(
        f"{len(busy)} runs of the whole suite beside two busy processes, on {os.cpu_count()} cores"
    )
    return sum(found != quiet[name.rpartition(",")[0]] for name, found in busy.items())


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        impostor = compile_impostor(Path(name))
        program = named(impostor, Path(name), "prompt")
        times = side_by_side(
            3, lambda: talk_through_check50(program), lambda: talk_through_ours(program)
        )
        peer, ours = (time * 1000 / len(DIALOGUE) for time in times)
        print(f"a line: check50 {peer:.1f} ms, ours {ours:.2f} ms")
        target("times faster a line", peer / ours, least=100)
        target("runs with a changed verdict", changed_verdicts(impostor, Path(name)), most=0)
    return status()


if __name__ == "__main__":
    sys.exit(main())
