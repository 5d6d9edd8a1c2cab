import random
import statistics
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.battleships.computer import aim
from parlour.battleships.fleets import (
    BOAT,
    CLASSIC_FLEET,
    Ship,
    add_ship,
    all_squares,
    berth,
    random_fleet,
)
from parlour.battleships.rules import HUNT, RANKS, Event, Shot, State, step

SEEDS = st.integers(0, 10**6)
SEAS = [((10, 10), CLASSIC_FLEET), *((size, [BOAT] * ships) for size, ships in RANKS.values())]


def assert_well_placed(fleet, size):
    squares = [square for ship in fleet for square in ship.squares]
    assert len(set(squares)) == len(squares)
    assert all(0 <= x < size[0] and 0 <= y < size[1] for x, y in squares)


@given(st.sampled_from(SEAS), SEEDS)
def test_random_ships_never_overlap_or_leave_the_board(sea, seed):
    size, designs = sea
    fleet = random_fleet(size, designs, random.Random(seed))
    assert [(ship.name, len(ship.squares)) for ship in fleet] == list(designs)
    assert_well_placed(fleet, size)


@given(st.lists(st.tuples(st.integers(-1, 10), st.integers(-1, 10), st.booleans()), max_size=20))
def test_nor_do_ships_placed_by_hand(attempts):
    fleet = ()
    for x, y, across in attempts:
        try:
            fleet = add_ship(fleet, Ship("Battleship", berth((x, y), 4, across)), (10, 10))
        except ValueError as refusal:
            assert "overlaps" in str(refusal) or "does not fit" in str(refusal)
    assert_well_placed(fleet, (10, 10))


def play_out(state, level, dice):
    while not state.ending:
        state, event = step(state, aim(level, state.size, state.known_to(state.turn), dice))
        assert event in (Event.MISS, Event.HIT, Event.SUNK)
    return state


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("games", [3, pytest.param(30, marks=pytest.mark.slow)])
def test_the_computer_never_repeats_a_shot(level, games):
    for dice in map(random.Random, range(games)):
        fleets = tuple(random_fleet((10, 10), CLASSIC_FLEET, dice) for _ in range(2))
        state = play_out(State("classic", (10, 10), fleets), level, dice)
        assert 17 in (state.hits(0), state.hits(1))
        assert len({shot.square for shot in state.shots[1::2]}) == len(state.shots[1::2])


@pytest.mark.slow
def test_density_sinks_a_fleet_that_is_packed_together():
    fleet = tuple(
        Ship(name, berth((3, 3 + y), n, True)) for y, (name, n) in enumerate(CLASSIC_FLEET)
    )
    start = State("classic", (10, 10), (fleet, fleet))
    games = [play_out(start, "hard", random.Random(seed)) for seed in range(5)]
    assert statistics.mean(len(game.known_to(0)) for game in games) < 45


@given(st.integers(5, 20), SEEDS)
def test_in_the_hunt_neither_side_repeats_the_other(side, seed):
    dice = random.Random(seed)
    fleet = random_fleet((side, side), [BOAT] * 5, dice)
    state = play_out(State(HUNT, (side, side), (fleet, fleet)), "easy", dice)
    assert len({shot.square for shot in state.shots}) == len(state.shots)
    assert len(state.shots) == 14 or state.hits(0) + state.hits(1) == 5


def test_the_hunt_ends_early_once_every_ship_is_found():
    fleet = tuple(Ship("ship", frozenset({(x, 0)})) for x in range(5))
    state = State(HUNT, (5, 5), (fleet, fleet))
    for x in range(5):
        state, _ = step(state, (x, 0))
    assert (state.ending.name, step(state, (1, 1))[1]) == ("WIN", Event.OVER)


def test_the_computer_can_hit_any_square():
    dice = random.Random(0)
    first_shots = Counter(aim("easy", (20, 5), [], dice) for _ in range(2000))
    assert set(first_shots) == set(all_squares((20, 5)))


def hits(*squares):
    return [Shot(square, True) for square in squares]


@pytest.mark.parametrize(
    ("shots", "right"),
    [
        (hits((3, 3), (4, 3), (5, 3)), {(2, 3), (6, 3)}),
        (hits((3, 1), (3, 0)), {(3, 2)}),
        ([*hits((3, 3), (4, 3)), Shot((5, 3), False)], {(2, 3)}),
        ([*hits((0, 0), (1, 0)), Shot((2, 0), False)], {(0, 1), (1, 1)}),
        ([*hits((0, 0), (1, 0)), Shot((1, 1), True, "Destroyer")], {(0, 1)}),
    ],
    ids=["either end", "an edge", "turns back", "two ships side by side", "the one still afloat"],
)
def test_medium_follows_a_line_of_hits(shots, right):
    assert {aim("medium", (10, 10), shots, random.Random(seed)) for seed in range(20)} == right
