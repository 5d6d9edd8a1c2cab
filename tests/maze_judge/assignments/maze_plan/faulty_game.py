"""The stand-in's game as a real program:  faulty_game.py ROOT FAULT FILE WIDTH HEIGHT"""

import os
import signal
import sys

sys.path.insert(0, sys.argv[1])

from maze_judge.assignments.maze_plan.faults import FAULTS
from maze_judge.assignments.maze_plan.model import Bugs, File, Game, Launch, Style


def show(events):
    for event in events:
        if event.kind == "crash":
            os.kill(os.getpid(), signal.SIGSEGV)
        if event.picture:
            print(event.picture, end="")
        elif not event.silent and event.kind != "move":
            print(f"This is {event.kind}.")


def read(path):
    if not os.path.isfile(path):
        return File("folder" if os.path.exists(path) else "missing")
    with open(path, "rb") as file:
        return File("read", file.read(200_000))


_, _, name, *arguments = sys.argv
bugs = next((fault.bugs for fault in FAULTS if fault.id == name), Bugs())
game = Game(Launch(True, tuple(arguments), read("".join(arguments[:1]))), Style(), bugs)
show(game.opening)
while not game.over and (line := sys.stdin.buffer.readline()):
    typed = line.decode(errors="replace").strip()
    for key in typed if typed and set(typed) <= set("wasd") else [typed]:
        show(game.enter(key))
sys.exit(bool(game.refused))
