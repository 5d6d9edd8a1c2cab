"""Random mazes, from a seed."""

import random
from collections.abc import Iterator

from .model import Maze


def random_mazes(dice: random.Random) -> Iterator[Maze]:
    """Small and large each way, with open borders. Each can be won."""
    for widths in (range(5, 13), range(13, 101)):
        for heights in (range(5, 13), range(13, 101)):
            for _ in range(2):
                yield _winnable(dice, dice.choice(widths), dice.choice(heights))


def _winnable(dice: random.Random, width: int, height: int) -> Maze:
    while True:
        maze = Maze(tuple("".join(dice.choices("#   ", k=width)) for _ in range(height)))
        start, finish = (divmod(at, width) for at in dice.sample(range(width * height), 2))
        maze = maze.marked(start, "S").marked(finish, "E")
        if maze.route(start, finish):
            return maze


def with_one_fault(dice: random.Random, maze: Maze) -> Iterator[Maze]:
    """A stray character, a short row, a long row, and a missing S or E."""
    width, height = maze.size
    for text in (dice.choice("?0b~"), "", "##"):
        yield maze.marked((dice.randrange(height), dice.randrange(width)), text)
    yield maze.marked(maze.find(dice.choice("SE")), " ")
