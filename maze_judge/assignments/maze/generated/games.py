"""Makes seeded mazes and walks that keep clear of the faults already found."""

import functools
import random
from dataclasses import dataclass

from ..model import LARGEST, SMALLEST, STEPS, Maze, Place, beside
from ..player import Event, event_of
from ..readings.walks import LOOK

_LONGEST_ROUTE = 120
_WALK, _LOOK_EVERY = 50, 40
_LONG_WALK, _LONG_LOOK_EVERY = 1100, 120  # past any buffer of 256, 1000 or 1024 moves
_SHORT = 6
_STRAYS = "\"%&'(),/23456789:;<=>?@ACDFGHIJKLMNQRTUVWYZ[\\]^`abcdfghijklmnpqrtuvwyz{}"
_LARGEST_FEW = 2


@dataclass(frozen=True)
class Allowed:
    """What a generated game may do."""

    smallest: int
    widest: int
    tallest: int
    shapes: tuple[str, ...]
    walled_in: bool
    directions: tuple[str, ...]
    winning_directions: tuple[str, ...]
    shunned: frozenset[Event]
    shuns_the_start: bool
    warned: frozenset[Event]
    short: bool  # the same sizes, but few moves in each

    def allows_maze(self, maze: Maze) -> bool:
        fits = min(maze.width, maze.height) >= self.smallest and maze.shape in self.shapes
        return fits and (maze.is_walled or not self.walled_in)

    def allows_step(self, maze: Maze, place: Place, direction: str) -> bool:
        if self.shuns_the_start and beside(place, direction) == maze.start:
            return False
        return event_of(maze, place, direction) not in self.shunned


@dataclass(frozen=True)
class Game:
    """A walk, after which the shortest route is followed, the map asked for, and E stepped on."""

    maze: Maze
    walk: tuple[str, ...]


@dataclass(frozen=True)
class Flaw:
    """A valid maze, and what to put in place of one of its squares."""

    maze: Maze
    place: Place
    text: str


def _sizes(dice: random.Random, allowed: Allowed) -> list[tuple[int, int]]:
    bands = [(SMALLEST, 12), (13, 40), (41, LARGEST - 1)]
    sizes = [(dice.randint(*across), dice.randint(*down)) for across in bands for down in bands]
    sizes += [(SMALLEST, LARGEST), (LARGEST, SMALLEST), (LARGEST, LARGEST)]
    first, *rest = (_allowed_size(allowed, *size) for size in sizes)
    return [first, *sorted(rest, key=lambda size: size[0] * size[1])]


def _allowed_size(allowed: Allowed, width: int, height: int) -> tuple[int, int]:
    """The nearest size that is within the course's limits, and of one of its shapes."""

    def within(across: int, down: int) -> tuple[int, int]:
        least = allowed.smallest
        return min(max(across, least), allowed.widest), min(max(down, least), allowed.tallest)

    side = min(max(width, height), allowed.widest, allowed.tallest)
    nearby = [(width, height), (height, width), (side, side), (side - 1, side), (side, side - 1)]
    nearby += [(side + 1, side), (side, side + 1)]
    sizes = [within(*size) for size in nearby]
    return next((size for size in sizes if Maze.room(*size).shape in allowed.shapes), sizes[0])


def _maze(dice: random.Random, allowed: Allowed, width: int, height: int) -> Maze:
    walled = dice.random() < 0.3 or allowed.walled_in
    while True:
        rows = ["".join(dice.choices("#   ", k=width)) for _ in range(height)]
        if walled:
            rows = ["#" * width, *(f"#{row[1:-1]}#" for row in rows[1:-1]), "#" * width]
        # Mostly near the far corner, where a size or an index is likeliest to overflow.
        y, x = (side - 1 - int(side * dice.random() ** 3) for side in (height, width))
        if rows[y][x] == "#" or "".join(rows).count("#") < 4:
            continue
        draft = Maze(tuple(rows)).with_character((y, x), "S")
        reachable = _within_reach(draft, allowed)
        # With few working keys, a thin maze may have no more than two squares in reach.
        if len(reachable) >= (4 if len(allowed.directions) == len(STEPS) else 2):
            return draft.with_character(dice.choice(reachable[len(reachable) // 2 :]), "E")


def _within_reach(draft: Maze, allowed: Allowed) -> list[Place]:
    places = []
    for place, route in draft.routes(draft.start, allowed.directions):
        if len(route) > (_SHORT if allowed.short else _LONGEST_ROUTE):
            break
        places.append(place)
    return places


def _walk(dice: random.Random, allowed: Allowed, maze: Maze, length: int) -> tuple[str, ...]:
    walk: list[str] = []
    place, direction = maze.start, allowed.directions[0]
    for turn in range(1, length + 1):
        if dice.random() < 0.5:
            direction = dice.choice(allowed.directions)
        if allowed.allows_step(maze, place, direction) and beside(place, direction) != maze.exit:
            walk.append(direction)
            place = maze.after(place, direction)
        if turn % (_LONG_LOOK_EVERY if length == _LONG_WALK else _LOOK_EVERY) == 0:
            walk.append(LOOK)
    return tuple(walk)


@functools.lru_cache(maxsize=64)
def games(seed: int, allowed: Allowed) -> list[Game]:
    """The first is a long walk in a small maze. The rest come smallest first."""
    dice = random.Random(seed)
    mazes = [_maze(dice, allowed, *size) for size in _sizes(dice, allowed)]
    lengths = [_LONG_WALK, *[_WALK] * (len(mazes) - 1)]
    lengths = [_SHORT] * len(mazes) if allowed.short else lengths
    return [Game(m, _walk(dice, allowed, m, n)) for m, n in zip(mazes, lengths, strict=True)]


@functools.lru_cache(maxsize=512)
def steps_of(allowed: Allowed, game: Game) -> tuple[str, ...] | None:
    """Everything to type, or None if the game is not a fair one, as shrinking may make it."""
    maze, place = game.maze, game.maze.start
    if not allowed.allows_maze(maze):
        return None
    for step in game.walk:
        if step != LOOK:
            if not allowed.allows_step(maze, place, step):
                return None
            place = maze.after(place, step)
            if place == maze.exit:
                return None
    ground = maze.with_character(maze.start, "#") if allowed.shuns_the_start else maze
    route = ground.route(place, maze.exit, allowed.directions) or ()
    last = route[-1:] if route and route[-1] in allowed.winning_directions else ()
    steps = (*game.walk, *route[:-1], LOOK, *last)
    if Event.LOOK in allowed.shunned:
        return tuple(step for step in steps if step != LOOK) if last else None
    return steps


@functools.lru_cache(maxsize=64)
def flaws(seed: int, allowed: Allowed) -> list[Flaw]:
    """The kinds of fault take turns, and the largest mazes get all three."""
    dice = random.Random(seed)
    mazes = [game.maze for game in games(seed, allowed)]
    found = []
    for number, maze in enumerate(mazes):
        squares = [(y, x) for y in range(maze.height) for x in range(maze.width)]
        plain = [place for place in squares if place not in (maze.start, maze.exit)]
        kinds = [
            Flaw(maze, dice.choice(plain), dice.choice(_STRAYS)),
            Flaw(maze, dice.choice(plain), dice.choice(["", "##"])),
            Flaw(maze, dice.choice([maze.start, maze.exit]), " "),
        ]
        found += kinds if number >= len(mazes) - _LARGEST_FEW else [kinds[number % len(kinds)]]
    return found
