"""The simpler games and flaws to try in place of one that fails."""

from collections.abc import Iterator

from maze_judge.blackbox.shrinking import halvings

from ..model import SMALLEST, Maze, Place
from ..readings.walks import LOOK
from .games import Flaw, Game


def _crops(maze: Maze, keep: list[Place]) -> Iterator[tuple[Maze, Place]]:
    """The maze less some rows or columns, and how far its top left corner moved."""
    ys, xs = zip(*keep, strict=True)
    for cut in halvings(min(maze.height - SMALLEST, maze.height - 1 - max(ys))):
        yield Maze(maze.rows[:-cut]), (0, 0)
    for cut in halvings(min(maze.width - SMALLEST, maze.width - 1 - max(xs))):
        yield Maze(tuple(row[:-cut] for row in maze.rows)), (0, 0)
    for cut in halvings(min(maze.height - SMALLEST, *ys)):
        yield Maze(maze.rows[cut:]), (cut, 0)
    for cut in halvings(min(maze.width - SMALLEST, *xs)):
        yield Maze(tuple(row[cut:] for row in maze.rows)), (0, cut)


def _trail(maze: Maze, walk: tuple[str, ...]) -> list[Place]:
    trail = [maze.start]
    for step in walk:
        trail.append(trail[-1] if step == LOOK else maze.after(trail[-1], step))
    return trail


def simpler_games(game: Game) -> Iterator[Game]:
    maze, walk = game.maze, game.walk
    for cut in halvings(len(walk)):
        yield Game(maze, walk[:-cut])
    trail = _trail(maze, walk)
    route = maze.route(trail[-1], maze.exit) or ()
    journey = _trail(maze, walk + route)
    for cut in halvings(len(route) - 1):  # bring the exit nearer
        if journey[-1 - cut] not in trail:
            yield Game(maze.with_exit(journey[-1 - cut]), walk)
    for cut in halvings(len(journey) - 2):  # start further on
        if maze.at(journey[cut]) != "E":
            yield Game(maze.with_start(journey[cut]), walk[cut:])
    for smaller, _ in _crops(maze, [maze.start, maze.exit]):
        yield Game(smaller, walk)
    for cut in halvings(len(walk) // 2):
        for at in range(0, len(walk), cut):
            yield Game(maze, walk[:at] + walk[at + cut :])


def simpler_flaws(flaw: Flaw) -> Iterator[Flaw]:
    maze, (y, x) = flaw.maze, flaw.place
    if flaw.place not in (maze.start, maze.exit):
        # With S and E beside the flaw, the rest can go.
        across = -1 if x >= 2 else 1
        bare = Maze(tuple(row.replace("S", " ").replace("E", " ") for row in maze.rows))
        near = bare.with_character((y, x + across), "S").with_character((y, x + 2 * across), "E")
        yield Flaw(near, flaw.place, flaw.text)
    for smaller, (up, left) in _crops(maze, [maze.start, maze.exit, flaw.place]):
        yield Flaw(smaller, (y - up, x - left), flaw.text)
