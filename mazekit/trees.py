"""Four ways to join a grid of rooms into a tree. Each gives a maze its own texture."""

import functools
import random
from collections.abc import Callable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
Door = tuple[int, int]  # the two rooms that it joins


class Rooms:
    """Rooms lie at odd rows and columns, and each is known by its index in the flattened grid."""

    def __init__(self, width: int, height: int) -> None:
        rows = range(width, width * height, 2 * width)
        self.all = [room for row in rows for room in range(row + 1, row + width, 2)]
        self.steps = -2 * width, -2, 2, 2 * width
        # 1 at each room. The spare rows at the end serve a step off the top or the bottom.
        self.map = [0] * (width * (height + 2))
        for row in rows:
            self.map[row + 1 : row + width : 2] = [1] * (width // 2)

    def beside(self, room: int) -> list[int]:
        return [room + step for step in self.steps if self.map[room + step]]

    def doors(self) -> list[Door]:
        return [(room, other) for room in self.all for other in self.beside(room) if room < other]


class Dice:
    """Of the random module, only random() is promised to be the same in every Python."""

    def __init__(self, seed: int) -> None:
        self.fraction = random.Random(seed).random

    def below(self, count: int) -> int:
        return int(self.fraction() * count)

    def pick(self, items: list[Item]) -> Item:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: list[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.fraction())


def _grow(rooms: Rooms, dice: Dice, from_newest: bool) -> Iterator[Door]:
    """From the newest room, long winding corridors. From any room, many short dead ends."""
    up, left, right, down = rooms.steps
    # This loop is most of the time, so the steps into fresh rooms are looked up, four bits at once.
    choices = [[s for bit, s in enumerate(rooms.steps) if bits >> bit & 1] for bits in range(16)]
    fresh, fraction = rooms.map.copy(), dice.fraction
    growing = [dice.pick(rooms.all)]
    fresh[growing[0]] = 0
    while growing:
        index = -1 if from_newest else dice.below(len(growing))
        room = growing[index]
        bits = fresh[room + up] + 2 * fresh[room + left] + 4 * fresh[room + right]
        if steps := choices[bits + 8 * fresh[room + down]]:
            other = room + steps[int(fraction() * len(steps))]
            fresh[other] = 0
            growing.append(other)
            yield room, other
        else:
            del growing[index]


def _kruskal(rooms: Rooms, dice: Dice) -> Iterator[Door]:
    """Open doors in any order, but never between rooms that are joined already."""
    groups = {room: [room] for room in rooms.all}
    for door in dice.shuffled(rooms.doors()):
        smaller, larger = sorted((groups[room] for room in door), key=len)
        if smaller is not larger:
            larger += smaller
            groups.update(dict.fromkeys(smaller, larger))
            yield door


def _wilson(rooms: Rooms, dice: Dice) -> Iterator[Door]:
    """Random walks with their loops erased, which make every tree equally likely."""
    joined = {dice.pick(rooms.all)}
    for first in rooms.all:
        last_exit, room = {}, first
        while room not in joined:
            last_exit[room] = dice.pick(rooms.beside(room))
            room = last_exit[room]
        room = first
        while room not in joined:
            joined.add(room)
            yield room, last_exit[room]
            room = last_exit[room]


STYLES: dict[str, Callable[[Rooms, Dice], Iterator[Door]]] = {
    "depth-first": functools.partial(_grow, from_newest=True),
    "prim": functools.partial(_grow, from_newest=False),
    "kruskal": _kruskal,
    "wilson": _wilson,
}
