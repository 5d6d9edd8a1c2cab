"""What is wrong with a maze file, if anything."""

from dataclasses import dataclass
from functools import lru_cache

from maze_judge.assignments.maze.model import LARGEST, SMALLEST, Maze

CELLS = "# SE"


@dataclass(frozen=True)
class Defect:
    situation: str
    text: str  # it follows "but" in a sentence about the file


@lru_cache(maxsize=256)
def read_maze(content: bytes) -> Maze:
    """Windows line ends and blank lines at the end are let pass, as many programs let them."""
    text = content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n").rstrip("\r\n")
    return Maze(tuple(text.split("\n")) if text else ())


@lru_cache(maxsize=256)
def defects(maze: Maze) -> tuple[Defect, ...]:
    if not maze.rows:
        return (Defect("empty", "it is empty"),)
    found = []
    width, whole = maze.width, "".join(maze.rows)
    odd = next((y for y, row in enumerate(maze.rows) if len(row) != width), None)
    if odd is not None:
        text = f"its row {odd + 1} is {len(maze.rows[odd])} wide, not {width}"
        found.append(Defect("ragged", text))
    size = f"it is {width} wide and {maze.height} high"
    if min(width, maze.height) < SMALLEST:
        found.append(Defect("small", f"{size}, and the least is {SMALLEST}"))
    if max(width, maze.height) > LARGEST:
        found.append(Defect("large", f"{size}, and the most is {LARGEST}"))
    for y, row in enumerate(maze.rows):
        if stray := next((cell for cell in row if cell not in CELLS), None):
            found.append(Defect("bad_char", f"its row {y + 1} holds {stray!r}"))
            break
    for mark in "SE":
        if mark not in whole:
            found.append(Defect(f"no_{mark}", f"it has no {mark}"))
        elif whole.count(mark) > 1:
            found.append(Defect(f"multi_{mark}", f"it has {mark} {whole.count(mark)} times"))
    return tuple(found)


@lru_cache(maxsize=256)
def has_route(maze: Maze) -> bool:
    return maze.route(maze.start, maze.exit) is not None


def has_gap(maze: Maze) -> bool:
    border = maze.rows[0] + maze.rows[-1] + "".join(row[:1] + row[-1:] for row in maze.rows)
    return " " in border or "S" in border
