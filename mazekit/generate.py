"""Makes a maze of an exact size from a seed.

Rooms lie at odd rows and columns, with a wall or a door between each two. A room is known by
its index in the flattened grid, so the door between two rooms is at their average.
"""

from maze.grid import EXIT, PATH, START, WALL, Maze, Size

from .trees import STYLES, Dice, Rooms, all_doors

DEFAULT_STYLE = "depth-first"


def generate(size: Size, seed: int, style: str = DEFAULT_STYLE, loops: float = 0) -> Maze:
    """`loops` is the share of the inner walls to knock through."""
    dice = Dice(seed)
    width, height = (side - 1 + side % 2 for side in size)
    rooms = _rooms(width, height)
    squares = [WALL] * (width * height)
    for room, other in STYLES[style](rooms, dice):
        squares[room] = squares[other] = squares[(room + other) // 2] = PATH
    if loops:
        walls = [door for a, b in all_doors(rooms) if squares[door := (a + b) // 2] == WALL]
        for door in dice.shuffled(walls)[: round(loops * len(walls))]:
            squares[door] = PATH
    start = dice.pick([y * width + x for y in (1, height - 2) for x in (1, width - 2)])
    squares[_far_from(start, rooms, squares, width)], squares[start] = EXIT, START
    rows = ["".join(squares[y * width : (y + 1) * width]) for y in range(height)]
    # An even side gets one line of walls and doors twice, which changes no route.
    if size[0] > width:
        x = _a_wall_line(width, dice)
        rows = [row[: x + 1] + row[x:] for row in rows]
    if size[1] > height:
        y = _a_wall_line(height, dice)
        rows.insert(y, rows[y])
    return Maze(tuple(rows))


def _rooms(width: int, height: int) -> Rooms:
    down = 2 * width
    lines = [range(y * width + 1, (y + 1) * width, 2) for y in range(1, height, 2)]
    rooms = {r: [r - down, r - 2, r + 2, r + down] for line in lines for r in line}
    rim = [*lines[0], *lines[-1], *(line[end] for line in lines for end in (0, -1))]
    for room in rim:
        rooms[room] = [other for other in rooms[room] if other in rooms]
    return rooms


def _far_from(corner: int, rooms: Rooms, squares: list[str], width: int) -> int:
    """The room with the longest route, of those in the far third as the crow flies."""
    nearest_first, seen = [corner], {corner}
    for room in nearest_first:
        for other in rooms[room]:
            if squares[(room + other) // 2] == PATH and other not in seen:
                seen.add(other)
                nearest_first.append(other)

    def distance(room: int) -> int:
        return abs(room // width - corner // width) + abs(room % width - corner % width)

    greatest = distance(len(squares) - 1 - corner)
    return next(room for room in reversed(nearest_first) if 3 * distance(room) >= 2 * greatest)


def _a_wall_line(side: int, dice: Dice) -> int:
    return dice.pick(list(range(2, side - 1, 2)) or [0])
