"""Makes a maze of an exact size from a seed, with S and E in opposite corners."""

from maze.grid import EXIT, PATH, START, WALL, Maze, Size

from .trees import STYLES, Dice, Rooms

DEFAULT_STYLE = "depth-first"


def generate(size: Size, seed: int, style: str = DEFAULT_STYLE, loops: float = 0) -> Maze:
    """`loops` is the share of the inner walls to knock through."""
    dice = Dice(seed)
    width, height = (side - 1 + side % 2 for side in size)
    rooms = Rooms(width, height)
    walls, row = WALL * width, (WALL + PATH) * (width // 2) + WALL
    squares = list((walls + row) * (height // 2) + walls)
    for room, other in STYLES[style](rooms, dice):
        squares[(room + other) // 2] = PATH  # a door lies half way between its rooms
    if loops:
        shut = [door for a, b in rooms.doors() if squares[door := (a + b) // 2] == WALL]
        for door in dice.shuffled(shut)[: round(loops * len(shut))]:
            squares[door] = PATH
    start = dice.pick([y * width + x for y in (1, height - 2) for x in (1, width - 2)])
    squares[start], squares[-1 - start] = START, EXIT
    rows = ["".join(squares[y * width : (y + 1) * width]) for y in range(height)]
    # An even side gets one line of walls and doors twice, which changes no route.
    if size[0] > width:
        x = _a_wall_line(width, dice)
        rows = [row[: x + 1] + row[x:] for row in rows]
    if size[1] > height:
        y = _a_wall_line(height, dice)
        rows.insert(y, rows[y])
    return Maze(tuple(rows))


def _a_wall_line(side: int, dice: Dice) -> int:
    return dice.pick(list(range(2, side - 1, 2)) or [0])
