"""Where the classic fleet most probably lies, given only the results of the shots.

Every way in which some of the ships could explain the hits is listed. Each way is weighted by
the room that it leaves for the other ships, which are treated as independent of each other.
A set of squares is the bits of one number.
"""

import functools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from .fleets import CLASSIC_FLEET, Square, all_squares, berths
from .rules import Shot

SIZE = 10, 10
_SQUARES = all_squares(SIZE)
_BIT = {square: 1 << number for number, square in enumerate(_SQUARES)}
_MOST_WAYS = 600  # bounds the time for a shot among many touching ships
_MOST_HITS_AFLOAT = max(length for _, length in CLASSIC_FLEET) - 1
_PATTERN_BONUS = 1.25


@functools.cache
def _berths(length: int) -> list[int]:
    return [sum(map(_BIT.__getitem__, squares)) for squares in berths(SIZE, length)]


def likeliest(shots: Sequence[Shot]) -> list[Square]:
    hits = tried = 0
    sinkings: dict[str, tuple[int, int]] = {}
    for shot in shots:
        tried |= _BIT[shot.square]
        hits |= _BIT[shot.square] if shot.hit else 0
        if shot.sunk:
            sinkings[shot.sunk] = _BIT[shot.square], hits
    wrecks, struck, untouched = [], {}, {}
    for name, length in CLASSIC_FLEET:
        if name in sinkings:
            last, hits_then = sinkings[name]
            wrecks.append([b for b in _berths(length) if b & last and not b & ~hits_then])
        else:
            clear = [b for b in _berths(length) if not b & tried & ~hits]
            struck[name] = [b for b in clear if b & hits and b & ~hits]
            untouched[name] = [b for b in clear if not b & hits]
    density = _density(_ways(hits, wrecks, struck, untouched), untouched)
    if hits.bit_count() == sum(length for name, length in CLASSIC_FLEET if name in sinkings):
        _favour_a_pattern(density, shots, min(n for name, n in CLASSIC_FLEET if name in untouched))
    untried = {s: value for s, value in zip(_SQUARES, density, strict=True) if not _BIT[s] & tried}
    best = max(untried.values())
    return [square for square, value in untried.items() if value >= best * 0.999]


Way = tuple[int, frozenset[str]]  # the squares that it fills, and the ships that it leaves out


def _ways(
    hits: int,
    wrecks: list[list[int]],
    struck: dict[str, list[int]],
    untouched: dict[str, list[int]],
) -> list[Way]:
    """Explanations with the fewest ships afloat come first, being much the likeliest."""

    def cover(filled: int, spare: frozenset[str], ships: int) -> Iterator[Way]:
        if not (unexplained := hits & ~filled):
            if not ships and all(untouched[name] for name in spare):
                yield filled, spare
        elif unexplained.bit_count() <= ships * _MOST_HITS_AFLOAT:
            for name in sorted(spare):
                for squares in by_hit(name, unexplained & -unexplained):
                    if not squares & filled:
                        yield from cover(filled | squares, spare - {name}, ships - 1)

    @functools.cache
    def by_hit(name: str, hit: int) -> list[int]:
        return [squares for squares in struck[name] if squares & hit]

    layouts = [0]
    for wreck in wrecks:
        layouts = [filled | b for filled in layouts for b in wreck if not filled & b]
    ways: list[Way] = []
    for ships in range(len(struck) + 1):
        for way in (way for filled in layouts for way in cover(filled, frozenset(struck), ships)):
            ways.append(way)
            if len(ways) == _MOST_WAYS:
                return ways
    return ways


def _density(ways: Iterable[Way], untouched: dict[str, list[int]]) -> list[float]:
    density = [0.0] * len(_SQUARES)
    weights: dict[int, float] = defaultdict(float)
    for spare, group in _by_spare_ships(ways).items():
        room = math.prod(len(untouched[name]) for name in spare)
        for filled in group:
            weights[filled] += room
        for name in sorted(spare):
            share = room * len(group) / len(untouched[name])
            for squares in untouched[name]:
                weights[squares] += share
    for squares, weight in weights.items():
        while squares:
            number = squares.bit_length() - 1
            density[number] += weight
            squares ^= 1 << number
    return density


def _by_spare_ships(ways: Iterable[Way]) -> dict[frozenset[str], list[int]]:
    groups: dict[frozenset[str], list[int]] = {}
    for filled, spare in ways:
        groups.setdefault(spare, []).append(filled)
    return groups


def _favour_a_pattern(density: list[float], shots: Sequence[Shot], smallest: int) -> None:
    """One diagonal in every `smallest` meets every ship. Keep to the set most fired at."""
    fired = Counter(sum(shot.square) % smallest for shot in shots if not shot.hit)
    for pattern, _ in fired.most_common(1):
        for number, square in enumerate(_SQUARES):
            if sum(square) % smallest == pattern:
                density[number] *= _PATTERN_BONUS
