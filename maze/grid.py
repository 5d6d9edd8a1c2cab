"""A maze, and the shortest way through it."""

from collections import namedtuple
from enum import Enum

WALL, PATH, START, EXIT, PLAYER = "#", " ", "S", "E", "X"
SIDES = range(5, 101)

Place = tuple[int, int]  # row and column, from 0
Size = tuple[int, int]  # width and height


class Direction(Enum):
    UP = (-1, 0)
    LEFT = (0, -1)
    DOWN = (1, 0)
    RIGHT = (0, 1)

    def of(self, place: Place) -> Place:
        """The square on this side of a place."""
        down, right = self.value
        return place[0] + down, place[1] + right


class Maze(namedtuple("Maze", "rows")):
    """A rectangle of walls and paths, with one start and one exit."""

    __slots__ = ()
    rows: tuple[str, ...]

    @property
    def size(self) -> Size:
        return len(self.rows[0]), len(self.rows)

    def find(self, mark: str) -> Place:
        return divmod("".join(self.rows).index(mark), len(self.rows[0]))

    def at(self, place: Place) -> str | None:
        """The character at a place, or None beyond the edge."""
        row, column = place
        inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[0])
        return self.rows[row][column] if inside else None

    def marked(self, place: Place, mark: str) -> "Maze":
        """A copy with one square changed."""
        row, column = place
        rows = list(self.rows)
        rows[row] = rows[row][:column] + mark + rows[row][column + 1 :]
        return Maze(tuple(rows))


def shortest_route(maze: Maze, origin: Place) -> list[Direction] | None:
    """A breadth-first search to the exit. None if there is no way there."""
    # One flat string, walled all round, needs neither tuples nor bounds checks.
    stride = len(maze.rows[0]) + 1
    squares = WALL * stride + WALL.join(maze.rows) + WALL * stride
    ways = {way.value[0] * stride + way.value[1]: way for way in Direction}
    here, goal = (origin[0] + 1) * stride + origin[1], squares.index(EXIT)
    # Searching from the exit leaves each square holding its next step.
    onward = {goal: 0}
    frontier = [goal]
    for square in frontier:
        if square == here:
            route = []
            while here != goal:
                route.append(ways[onward[here]])
                here += onward[here]
            return route
        for offset in ways:
            neighbour = square - offset
            if squares[neighbour] != WALL and neighbour not in onward:
                onward[neighbour] = offset
                frontier.append(neighbour)
    return None
