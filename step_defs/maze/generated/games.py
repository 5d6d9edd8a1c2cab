"""Makes seeded mazes and walks that keep clear of the faults already found."""

import functools
import random
from dataclasses import dataclass

from ..model import LARGEST, SMALLEST, STEPS, Maze, Place, beside

LOOK = "map"
_LONGEST_ROUTE = 120
_WALK = 50
_LONG_WALK = 1100  # past any buffer of 256, 1000 or 1024 moves
_SHORT = 6
_LOOK_EVERY = 40
_STRAY_CHARACTERS = "!$%&*+-./0189:<=>?@ABOZ[]^_acxz|~"


@dataclass(frozen=True)
class Course:
    """What a generated game may do."""

    failed: frozenset[str]
    directions: tuple[str, ...]
    shape: str
    short: bool  # the same sizes, but few moves in each

    @property
    def walled_in(self) -> bool:
        return bool(self.failed & {"valid-mazes", "start", "edges"})

    def allows_maze(self, maze: Maze) -> bool:
        width, height = maze.width, maze.height
        shape = "square" if width == height else "wide" if width > height else "tall"
        if "valid-mazes" in self.failed and (shape != self.shape or min(width, height) == SMALLEST):
            return False
        border = maze.rows[0] + maze.rows[-1] + "".join(row[0] + row[-1] for row in maze.rows)
        return not self.walled_in or set(border) == {"#"}

    def allows_step(self, maze: Maze, place: Place, direction: str) -> bool:
        rule = {"#": "walls", None: "edges"}.get(maze.at(beside(place, direction)), "moving")
        return rule not in self.failed


@dataclass(frozen=True)
class Game:
    """A walk, after which the map is asked for and the shortest route is followed to E."""

    maze: Maze
    walk: tuple[str, ...]


@dataclass(frozen=True)
class Flaw:
    """A valid maze, and what to put in place of one of its squares."""

    maze: Maze
    place: Place
    text: str


def _sizes(dice: random.Random, course: Course) -> list[tuple[int, int]]:
    if "valid-mazes" in course.failed:
        wider, taller = 3 * (course.shape == "wide"), 3 * (course.shape == "tall")
        return [(side + wider, side + taller) for side in sorted(dice.sample(range(7, 20), 6))]
    bands = [(SMALLEST, 12), (13, 40), (41, LARGEST - 1)]
    sizes = [(dice.randint(*across), dice.randint(*down)) for across in bands for down in bands]
    sizes += [(SMALLEST, LARGEST), (LARGEST, SMALLEST), (LARGEST, LARGEST)]
    return sorted(sizes, key=lambda size: size[0] * size[1])


def _maze(dice: random.Random, course: Course, width: int, height: int) -> Maze:
    walled = course.walled_in or dice.random() < 0.3
    while True:
        rows = ["".join(dice.choices("#   ", k=width)) for _ in range(height)]
        if walled:
            rows = ["#" * width, *(f"#{row[1:-1]}#" for row in rows[1:-1]), "#" * width]
        # Mostly near the far corner, where a size or an index is likeliest to overflow.
        y, x = (side - 1 - int(side * dice.random() ** 3) for side in (height, width))
        if rows[y][x] == "#" or "".join(rows).count("#") < 4:
            continue
        draft = Maze(tuple(rows)).with_character((y, x), "S")
        reachable = _within_reach(draft, course)
        # With few working keys, a thin maze may have no more than two squares in reach.
        if len(reachable) >= (4 if len(course.directions) == len(STEPS) else 2):
            return draft.with_character(dice.choice(reachable[len(reachable) // 2 :]), "E")


def _within_reach(draft: Maze, course: Course) -> list[Place]:
    places = []
    for place, route in draft.routes(draft.start, course.directions):
        if len(route) > (_SHORT if course.short else _LONGEST_ROUTE):
            break
        places.append(place)
    return places


def _walk(dice: random.Random, course: Course, maze: Maze, length: int) -> tuple[str, ...]:
    if "moving" in course.failed or len(course.directions) < len(STEPS):
        return ()
    walk: list[str] = []
    place, direction = maze.start, "up"
    for turn in range(1, length + 1):
        if dice.random() < 0.5:
            direction = dice.choice(course.directions)
        if course.allows_step(maze, place, direction) and beside(place, direction) != maze.exit:
            walk.append(direction)
            place = maze.after(place, direction)
        if turn % _LOOK_EVERY == 0:
            walk.append(LOOK)
    return tuple(walk)


@functools.lru_cache(maxsize=64)
def games(seed: int, course: Course) -> list[Game]:
    dice = random.Random(seed)
    mazes = [_maze(dice, course, *size) for size in _sizes(dice, course)]
    lengths = [_LONG_WALK if number == 2 else _WALK for number in range(len(mazes))]
    lengths = [_SHORT] * len(mazes) if course.short else lengths
    return [Game(m, _walk(dice, course, m, n)) for m, n in zip(mazes, lengths, strict=True)]


@functools.lru_cache(maxsize=64)
def flaws(seed: int, course: Course) -> list[Flaw]:
    dice = random.Random(seed)
    found = []
    for maze in (game.maze for game in games(seed, course)):
        squares = [(y, x) for y in range(maze.height) for x in range(maze.width)]
        plain = [place for place in squares if place not in (maze.start, maze.exit)]
        by_rule = {
            "characters": Flaw(maze, dice.choice(plain), dice.choice(_STRAY_CHARACTERS)),
            "rectangle": Flaw(maze, dice.choice(plain), dice.choice(["", "##"])),
            "start-and-exit": Flaw(maze, dice.choice([maze.start, maze.exit]), " "),
        }
        found += [flaw for rule, flaw in by_rule.items() if rule not in course.failed]
    return found
