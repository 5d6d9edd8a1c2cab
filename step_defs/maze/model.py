"""What the rules say, worked out apart from the game, so that its bugs are not the answer."""

from dataclasses import dataclass
from pathlib import Path

from .. import TESTDATA, ScenarioError

Place = tuple[int, int]  # row and column, from 0
STEPS = {"up": (-1, 0), "left": (0, -1), "down": (1, 0), "right": (0, 1)}
KEYS = {"up": "w", "left": "a", "down": "s", "right": "d"}
DIRECTIONS = {key: direction for direction, key in KEYS.items()}
_ON_SQUARE = {"#": "wall", "": "edge", "E": "exit"}


def data_file(folder: str, name: str) -> Path:
    for path in (TESTDATA / folder).rglob(f"{name}.txt"):
        return path
    raise ScenarioError(f"there is no {name}.txt in testdata/{folder}")


def moved(place: Place, direction: str, squares: int = 1) -> Place:
    return place[0] + STEPS[direction][0] * squares, place[1] + STEPS[direction][1] * squares


def unframed(drawing: str) -> list[str]:
    """A row that begins or ends with a space is drawn between bars, or Gherkin would trim it."""
    return [row.removeprefix("|").removesuffix("|") for row in drawing.split("\n")]


@dataclass(frozen=True)
class Maze:
    rows: tuple[str, ...]

    @classmethod
    def named(cls, name: str) -> "Maze":
        return cls(tuple(data_file("mazes", name).read_text("latin-1").rstrip("\n").split("\n")))

    @property
    def size(self) -> tuple[int, int]:
        """The width that most rows have, and the height."""
        widths = sorted(map(len, self.rows))
        return widths[len(widths) // 2], len(self.rows)

    def find(self, mark: str) -> Place:
        return divmod("".join(self.rows).index(mark), len(self.rows[0]))

    def marked(self, place: Place, mark: str) -> "Maze":
        squares = [list(row) for row in self.rows]
        squares[place[0]][place[1]] = mark
        return Maze(tuple(map("".join, squares)))

    def text(self) -> str:
        return "".join(f"{row}\n" for row in self.rows)

    def event(self, place: Place, direction: str) -> str:
        """What comes of a step: "move", "wall", "edge" or "exit"."""
        row, column = moved(place, direction)
        is_inside = row in range(len(self.rows)) and column in range(len(self.rows[0]))
        return _ON_SQUARE.get(self.rows[row][column] if is_inside else "", "move")

    def obstacle(self, place: Place, direction: str) -> str:
        """What a straight walk comes to."""
        while self.event(place, direction) == "move":
            place = moved(place, direction)
        return self.event(place, direction)

    def route(self, origin: Place, goal: Place) -> list[str] | None:
        """A shortest one. None goes on past E."""
        routes: dict[Place, list[str]] = {origin: []}
        for place in (reached := [origin]):
            for direction in STEPS:
                target, event = moved(place, direction), self.event(place, direction)
                if target not in routes and event in ("move", "exit"):
                    routes[target] = [*routes[place], direction]
                    if event == "move":
                        reached.append(target)
        return routes.get(goal)
