"""Ships, and the ways to lay them on a sea."""

import functools
import random
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

Square = tuple[int, int]  # x and y, from 0
Size = tuple[int, int]  # width and height
Design = tuple[str, int]  # a ship's name and length
CLASSIC_FLEET = (
    ("Carrier", 5),
    ("Battleship", 4),
    ("Cruiser", 3),
    ("Submarine", 3),
    ("Destroyer", 2),
)
BOAT = ("ship", 1)


@dataclass(frozen=True)
class Ship:
    name: str
    squares: frozenset[Square]


Fleet = tuple[Ship, ...]


def all_squares(size: Size) -> list[Square]:
    return [(x, y) for y in range(size[1]) for x in range(size[0])]


def row_and_column(square: Square) -> str:
    return f"{ascii_uppercase[square[1]]}{square[0] + 1}"


def berth(bow: Square, length: int, across: bool) -> frozenset[Square]:
    return frozenset(
        (bow[0] + (n if across else 0), bow[1] + (0 if across else n)) for n in range(length)
    )


@functools.cache
def berths(size: Size, length: int) -> list[frozenset[Square]]:
    """Everywhere that a ship of that length can lie."""
    sea = all_squares(size)
    every = (berth(bow, length, across) for bow in sea for across in (True, False))
    return list(dict.fromkeys(filter(set(sea).issuperset, every)))


def add_ship(fleet: Fleet, ship: Ship, size: Size) -> Fleet:
    if ship.squares not in berths(size, len(ship.squares)):
        raise ValueError(f"The {ship.name} does not fit there: {_why_not(ship, size)}.")
    for other in fleet:
        if shared := other.squares & ship.squares:
            raise ValueError(f"That overlaps the {other.name} at {row_and_column(min(shared))}.")
    return (*fleet, ship)


def _why_not(ship: Ship, size: Size) -> str:
    for x, y in sorted(ship.squares):
        edges = {"left": x < 0, "top": y < 0, "right": x >= size[0], "bottom": y >= size[1]}
        for edge in filter(edges.get, edges):
            return f"it would run off the {edge} edge"
    return "its squares are not in one line"


def random_fleet(size: Size, designs: Sequence[Design], dice: random.Random) -> Fleet:
    """Every layout is equally likely, because an overlap starts the whole fleet again."""
    while True:
        fleet = tuple(Ship(name, dice.choice(berths(size, length))) for name, length in designs)
        taken = [square for ship in fleet for square in ship.squares]
        if len(set(taken)) == len(taken):
            return fleet
