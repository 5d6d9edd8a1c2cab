"""Making and solving 99 by 99 mazes, beside mazelib."""

import functools
import sys

import mazelib
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.solve.ShortestPath import ShortestPath

from maze.grid import START, Maze, shortest_route
from mazekit.generate import generate

from .measure import seconds, side_by_side, status, target

SEEDS = range(10)
MS_EACH = 1000 / len(SEEDS)


def make_theirs(seed: int) -> mazelib.Maze:
    maze = mazelib.Maze(seed)
    maze.generator, maze.solver = BacktrackingGenerator(49, 49), ShortestPath()
    maze.generate()
    maze.generate_entrances()
    return maze


def as_ours(theirs: mazelib.Maze) -> Maze:
    maze = Maze(tuple("".join(" #"[square] for square in row) for row in theirs.grid))
    return maze.marked(theirs.start, "S").marked(theirs.end, "E")


def solve_ours(maze: Maze) -> None:
    assert shortest_route(maze, maze.find(START))


def main() -> int:
    peer, ours = side_by_side(
        9, lambda: [make_theirs(s) for s in SEEDS], lambda: [generate((99, 99), s) for s in SEEDS]
    )
    print(f"making: mazelib {peer * MS_EACH:.1f} ms, ours {ours * MS_EACH:.1f} ms")
    target("times faster at making", peer / ours, least=3)
    peer = ours = 0.0
    for theirs in map(make_theirs, SEEDS):  # both solve the very same mazes
        ours += seconds(functools.partial(solve_ours, as_ours(theirs)))
        peer += seconds(theirs.solve)
    print(f"solving: mazelib {peer * MS_EACH:.0f} ms, ours {ours * MS_EACH:.2f} ms")
    target("times faster at solving", peer / ours, least=100)
    return status()


if __name__ == "__main__":
    sys.exit(main())
