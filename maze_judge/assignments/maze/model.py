"""The suite's own small model of a maze. It shares no code with the game that it judges."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from maze_judge.paths import TESTDATA

Place = tuple[int, int]  # row, column
STEPS = {"up": (-1, 0), "left": (0, -1), "down": (1, 0), "right": (0, 1)}
LETTERS = {"up": "w", "left": "a", "down": "s", "right": "d", "map": "m", "quit": "q"}
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
SMALLEST, LARGEST = 5, 100
SHAPES = ("square", "wide", "tall")
_BRIEFS_EXAMPLE = (20, 43)


def beside(place: Place, direction: str) -> Place:
    down, right = STEPS[direction]
    return place[0] + down, place[1] + right


def describe(place: Place) -> str:
    return f"row {place[0] + 1}, column {place[1] + 1}"


def is_valid(name: str) -> bool:
    return (TESTDATA / "mazes" / "valid" / f"{name}.txt").exists()


@cache
def maze_file(name: str) -> bytes:
    """The bytes of a valid or invalid maze in testdata."""
    valid = TESTDATA / "mazes" / "valid" / f"{name}.txt"
    return (valid if valid.exists() else valid.parents[1] / "invalid" / valid.name).read_bytes()


@dataclass(frozen=True)
class Maze:
    rows: tuple[str, ...]

    @staticmethod
    @cache
    def named(name: str) -> "Maze":
        return Maze(tuple(maze_file(name).decode("latin-1").rstrip("\r\n").splitlines()))

    @classmethod
    def room(cls, width: int, height: int) -> "Maze":
        """The plainest maze of that size: four walls, with S and E in opposite corners."""
        inside = [f"#{' ' * (width - 2)}#"] * (height - 2)
        empty = cls(("#" * width, *inside, "#" * width))
        return empty.with_character((1, 1), "S").with_character((height - 2, width - 2), "E")

    @cached_property
    def width(self) -> int:
        """The commonest row length, so that a ragged maze has the size it was meant to."""
        lengths = [len(row) for row in self.rows]
        return max(set(lengths), key=lengths.count)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def shape(self) -> str:
        return "square" if self.width == self.height else SHAPES[1 + (self.height > self.width)]

    @property
    def is_ordinary(self) -> bool:
        """No larger than the brief's own example."""
        return self.width <= _BRIEFS_EXAMPLE[0] and self.height <= _BRIEFS_EXAMPLE[1]

    @property
    def is_walled(self) -> bool:
        sides = "".join(row[0] + row[-1] for row in self.rows)
        return set(self.rows[0] + self.rows[-1] + sides) == {"#"}

    @cached_property
    def start(self) -> Place:
        return self._find("S")

    @cached_property
    def exit(self) -> Place:
        return self._find("E")

    def _find(self, mark: str) -> Place:
        return next((y, row.index(mark)) for y, row in enumerate(self.rows) if mark in row)

    def at(self, place: Place) -> str | None:
        """The character there, or None beyond the edge."""
        y, x = place
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < self.width else None

    def is_open(self, place: Place) -> bool:
        return self.at(place) not in ("#", None)

    def after(self, place: Place, direction: str) -> Place:
        target = beside(place, direction)
        return target if self.is_open(target) else place

    def with_character(self, place: Place, character: str) -> "Maze":
        y, x = place
        row = self.rows[y][:x] + character + self.rows[y][x + 1 :]
        return Maze((*self.rows[:y], row, *self.rows[y + 1 :]))

    def with_exit(self, place: Place) -> "Maze":
        return self.with_character(self.exit, " ").with_character(place, "E")

    def with_start(self, place: Place) -> "Maze":
        return self.with_character(self.start, " ").with_character(place, "S")

    def stretched(self, shape: str) -> "Maze":
        """A square maze made wide or tall by repeating its last column or row."""
        if shape == "square" or self.width != self.height:
            return self
        if shape == "wide":
            return Maze(tuple(row + row[-1].replace("E", "#") * 3 for row in self.rows))
        return Maze(self.rows + (self.rows[-1].replace("E", "#"),) * 3)

    def with_start_on_diagonal(self) -> "Maze":
        """Thicker walls above and to the right, so that S has one number for row and column."""
        extra = max(0, self.start[1] - self.start[0])
        top = ("#" * (self.width + extra),) * extra
        return Maze(top + tuple(row + "#" * extra for row in self.rows))

    def routes(
        self, origin: Place, directions: Collection[str] = STEPS
    ) -> Iterator[tuple[Place, tuple[str, ...]]]:
        """Each place that can be reached, nearest first, with a route. None goes on past E."""
        seen = {origin}
        queue: deque[tuple[Place, tuple[str, ...]]] = deque([(origin, ())])
        while queue:
            place, route = queue.popleft()
            yield place, route
            for direction in directions if self.at(place) != "E" else ():
                target = beside(place, direction)
                if target not in seen and self.is_open(target):
                    seen.add(target)
                    queue.append((target, (*route, direction)))

    def route(
        self, origin: Place, goal: Place, directions: Collection[str] = STEPS
    ) -> tuple[str, ...] | None:
        return _route(self, origin, goal, tuple(directions))

    def stroll(self, directions: Collection[str], length: int) -> list[str]:
        """Legal steps from S that vary in direction, visit no square twice and avoid E."""
        best: list[str] = []
        unexplored: list[tuple[list[Place], list[str]]] = [([self.start], [])]
        for _ in range(2000):
            if not unexplored or len(best) >= length:
                break
            trail, steps = unexplored.pop()
            best = max(best, steps, key=len)
            for direction in sorted(directions, key=steps.count, reverse=True):
                target = beside(trail[-1], direction)
                if self.at(target) == " " and target not in trail:
                    unexplored.append(([*trail, target], [*steps, direction]))
        return best

    def file(self, final_newline: bool = True) -> bytes:
        return ("\n".join(self.rows) + ("\n" if final_newline else "")).encode("latin-1")


@lru_cache(maxsize=512)
def _route(
    maze: Maze, origin: Place, goal: Place, directions: tuple[str, ...]
) -> tuple[str, ...] | None:
    return next((route for place, route in maze.routes(origin, directions) if place == goal), None)


SMALL_ROOMS = {"square": Maze.room(7, 7), "wide": Maze.room(9, 7), "tall": Maze.room(7, 9)}
