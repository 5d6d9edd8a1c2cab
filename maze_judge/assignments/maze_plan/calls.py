"""One call of the program by a script, and what the stand-in says in reply."""

import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from .model import File
from .upload_copy import read_left

Streams = Literal["out", "err", "out err"]
# Ordinary text about nothing. A check that it satisfies would be satisfied by any program.
NEUTRAL = "The quiet brown cat naps by a jug of warm milk, very lazily: 2 hours."
ODD_STATUS = 77


@dataclass(frozen=True)
class Answer:
    turns: tuple[str, ...]  # what is said at the start, then after each line of input
    status: int
    streams: Streams = "out"
    last: int = -1  # on a terminal, the turn after which it ends

    def for_bash(self) -> str:
        turns = " ".join(shlex.quote(turn.replace("\0", "")) for turn in self.turns)
        return f"turns=({turns}) streams='{self.streams}' last={self.last} status={self.status}\n"


FIRST_ANSWER = Answer((NEUTRAL + "\n",), ODD_STATUS, "out err")


@dataclass(frozen=True)
class Call:
    key: str  # the same in every run: the lines that led to it, and which time this is
    program: str
    folder: Path  # where it was started
    arguments: tuple[str, ...]
    file: File
    input: str
    live: str = ""  # "pipe" or "terminal", where the script reads answers as it goes


def read_call(record: Path) -> Call | None:
    fields = read_left(record, 1_000_000).decode(errors="replace").split("\0")
    if len(fields) < 6 or not fields[4].isdigit():
        return None
    _, program, folder, live, _, *arguments, typed = fields
    described = read_left(record.with_name(f"{record.name}.file"), 300_000)
    mode, _, content = described.partition(b"\n")
    if not mode:
        file = File("missing")
    elif mode.startswith(b"d"):
        file = File("folder")
    else:
        file = File("read", content) if mode[1:2] == b"r" else File("unreadable")
    return Call(record.name, program, Path(folder), tuple(arguments), file, typed, live)
