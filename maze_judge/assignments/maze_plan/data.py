"""The test data: what each file is, and whether the script uses it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from maze_judge.assignments.maze.model import LARGEST, SMALLEST, Maze
from maze_judge.building.script_finding import C_SUFFIXES, LARGEST_FILE, files_in, read_text

from .mazes import Defect, defects, has_gap, read_maze

_NOT_DATA = {*C_SUFFIXES, ".py", ".sh", ".md", ".json", ".yml", ".o", ".exe", ".tmp", ".log"}
_DATA_SUFFIXES = {".txt", ".in", ".csv", ".maze", ".dat", ".input"}

MAZE_KINDS = {
    "square": "a valid square maze",
    "oblong": "a valid maze that is not square",
    "smallest": "a valid maze with a side of 5",
    "largest": "a valid maze with a side of 100",
    "open": "a valid maze with a way to walk off its edge",
    "small": "a maze that is too small",
    "large": "a maze that is too large",
    "ragged": "a maze with rows of different lengths",
    "bad_char": "a maze with a character that is not allowed",
    "no_S": "a maze with no S",
    "no_E": "a maze with no E",
    "multi_S": "a maze with a second S",
    "multi_E": "a maze with a second E",
    "empty": "an empty file",
}


@dataclass(frozen=True)
class DataFile:
    path: Path  # within the upload
    role: Literal["maze", "keys", "output"]
    content: bytes

    def holds(self, lines: tuple[str, ...]) -> bool:
        keys = self.content.decode("utf-8-sig", errors="replace").split()
        return self.role == "keys" and keys == " ".join(lines).split()

    @property
    def defects(self) -> tuple[Defect, ...]:
        return defects(read_maze(self.content)) if self.role == "maze" else ()

    @property
    def kinds(self) -> set[str]:
        return maze_kinds(read_maze(self.content)) if self.role == "maze" else set()


def maze_kinds(maze: Maze) -> set[str]:
    if found := defects(maze):
        return {defect.situation for defect in found}
    sides = (maze.width, maze.height)
    kinds = {
        "square" if maze.width == maze.height else "oblong": True,
        "smallest": SMALLEST in sides,
        "largest": LARGEST in sides,
        "open": has_gap(maze),
    }
    return {kind for kind, so in kinds.items() if so}


def data_files(upload: Path, home: Path, given: set[Path]) -> Iterator[DataFile]:
    """Those under `home`, and those `given` to the program as mazes, wherever they are."""
    for path in files_in(upload):
        full = upload / path
        if full.stat().st_size > LARGEST_FILE:
            continue
        if path in given:
            yield DataFile(path, "maze", full.read_bytes())
        elif path.is_relative_to(home) and path.suffix.lower() not in _NOT_DATA:
            content = full.read_bytes()
            if b"\0" not in content[:200] and (role := _role(path, read_text(full))):
                yield DataFile(path, role, content)


def _role(path: Path, text: str) -> Literal["maze", "keys", "output"] | None:
    rows = text.splitlines()
    is_named = path.suffix.lower() in _DATA_SUFFIXES
    if not text.strip():
        is_data = is_named or "maze" in path.name.lower()
        return None if not is_data else "keys" if _suggests_keys(path) or text else "maze"
    cells = sum(map(text.count, "# SEX\r\n"))
    if text.count("#") >= 3 and cells > 0.7 * len(text) and text.count("#") > 0.03 * len(text):
        return (
            "output"
            if text.count("X") == 1 and re.search("expect|correct|out|view", str(path), re.I)
            else "maze"
        )
    if all(len(row.strip()) <= 3 or re.fullmatch(r"(?:[wasdmq ]|\\n)+", row, re.I) for row in rows):
        return "keys" if is_named or len(rows) > 1 else None
    if is_named and re.search("expect", str(path), re.I):
        return "output"
    return "keys" if is_named and _suggests_keys(path) and len(text) < 200 else None


def _suggests_keys(path: Path) -> bool:
    return path.suffix == ".in" or bool(re.search("input|key|move", str(path), re.I))
