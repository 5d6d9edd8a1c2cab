"""Pictures of a maze: text for a terminal, and SVG for a printer."""

import itertools
import locale
import os
import re
import sys

from maze.grid import EXIT, PATH, START, WALL, Direction, Maze, Place

TRAIL, FOG, YOU = "trail", "fog", "you"
# Two columns a square, since a terminal's cells are twice as high as they are wide.
Glyphs = dict[str | Direction, str]
_ASCII: Glyphs = {
    WALL: "##",
    PATH: "  ",
    START: "S ",
    EXIT: "E ",
    TRAIL: ". ",
    FOG: "::",
    YOU: "@@",
}
_ASCII |= dict(zip(Direction, ("^ ", "< ", "v ", "> "), strict=True))
_UNICODE: Glyphs = _ASCII | {WALL: "██", TRAIL: "· ", FOG: "░░"}
_UNICODE |= dict(zip(Direction, ("↑ ", "← ", "↓ ", "→ "), strict=True))
_PAGE_MM = 180, 250  # fits A4 and Letter
_LARGEST_SQUARE_MM = 10


def glyphs() -> Glyphs:
    # Python quietly turns the C locale into UTF-8, which the terminal may not understand.
    coerced = sys.flags.utf8_mode and "PYTHONUTF8" not in os.environ
    names = locale.getencoding(), getattr(sys.stdout, "encoding", "")
    return _UNICODE if all(name.lower() == "utf-8" for name in names) and not coerced else _ASCII


def places_along(maze: Maze, route: list[Direction]) -> list[Place]:
    return list(itertools.accumulate(route, lambda at, way: way.of(at), initial=maze.find(START)))


def as_text(maze: Maze, trail: list[Place]) -> str:
    looks, dotted = glyphs(), set(trail[1:-1])
    return "".join(
        "".join(looks[TRAIL if (y, x) in dotted else square] for x, square in enumerate(row)) + "\n"
        for y, row in enumerate(maze.rows)
    )


def as_svg(maze: Maze, trail: list[Place]) -> str:
    width, height = maze.size
    across, down = width + 2, height + 2
    scale = min(_LARGEST_SQUARE_MM, _PAGE_MM[0] / across, _PAGE_MM[1] / down)
    walls = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(maze.rows)
        for run in re.finditer(f"{WALL}+", row)
    )
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {across} {down}"'
        f' width="{across * scale:.1f}mm" height="{down * scale:.1f}mm">',
        f"<title>A maze of {width} by {height}</title>",
        f'<rect x="-1" y="-1" width="{across}" height="{down}" fill="#fff"/>',
        f'<rect width="{width}" height="{height}" fill="none" stroke="#999" stroke-width=".04"/>',
        f'<path d="{walls}" fill="#222"/>',
    ]
    if trail:
        points = " ".join(f"{x + 0.5},{y + 0.5}" for y, x in trail)
        parts.append(
            f'<polyline points="{points}" fill="none" stroke="#d0261a" stroke-width=".25"'
            ' stroke-linejoin="round"/>'
        )
    for mark, colour in ((START, "#0b62d6"), (EXIT, "#17803a")):
        y, x = maze.find(mark)
        parts.append(f'<circle cx="{x + 0.5}" cy="{y + 0.5}" r=".48" fill="{colour}"/>')
        parts.append(
            f'<text x="{x + 0.5}" y="{y + 0.76}" font-size=".72" font-family="sans-serif"'
            f' font-weight="bold" text-anchor="middle" fill="#fff">{mark}</text>'
        )
    return "\n".join([*parts, "</svg>\n"])
