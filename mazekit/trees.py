"""Four ways to join a grid of rooms into a tree. Each gives a maze its own texture."""

import functools
import random
from collections.abc import Callable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
Door = tuple[int, int]  # the two rooms that it joins
Rooms = dict[int, list[int]]  # each room's neighbours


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


def all_doors(rooms: Rooms) -> list[Door]:
    return [(room, other) for room, others in rooms.items() for other in others if room < other]


def _grow(rooms: Rooms, dice: Dice, from_newest: bool) -> Iterator[Door]:
    """From the newest room, long winding corridors. From any room, many short dead ends."""
    growing = [dice.pick(list(rooms))]
    joined = set(growing)
    while growing:
        index = -1 if from_newest else dice.below(len(growing))
        room = growing[index]
        if fresh := [other for other in rooms[room] if other not in joined]:
            other = dice.pick(fresh)
            joined.add(other)
            growing.append(other)
            yield room, other
        else:
            del growing[index]


def _kruskal(rooms: Rooms, dice: Dice) -> Iterator[Door]:
    """Open doors in any order, but never between rooms that are joined already."""
    groups = {room: [room] for room in rooms}
    for door in dice.shuffled(all_doors(rooms)):
        smaller, larger = sorted((groups[room] for room in door), key=len)
        if smaller is not larger:
            larger += smaller
            groups.update(dict.fromkeys(smaller, larger))
            yield door


def _wilson(rooms: Rooms, dice: Dice) -> Iterator[Door]:
    """Random walks with their loops erased, which make every tree equally likely."""
    joined = {dice.pick(list(rooms))}
    for first in rooms:
        last_exit, room = {}, first
        while room not in joined:
            last_exit[room] = dice.pick(rooms[room])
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
