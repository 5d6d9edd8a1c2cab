"""The hard computer, against a plain minimax that shares none of its search."""

import functools
import random

import pytest

from parlour.tictactoe.computer import choose
from parlour.tictactoe.rules import State, lines, step


def free_squares(state):
    squares = (divmod(cell, state.size) for cell in range(state.size**2))
    return [square for square in squares if square not in state.squares]


def value(state):
    """1, 0 or -1 for the side to move."""
    mine, theirs = (frozenset(state.squares[side::2]) for side in (state.turn, 1 - state.turn))
    return minimax(state.size, state.win, mine, theirs)


@functools.cache
def minimax(size, win, mine, theirs):
    if any(theirs.issuperset(line) for line in lines(size, win)):
        return -1
    free = {divmod(cell, size) for cell in range(size**2)} - mine - theirs
    best = -1 if free else 0
    for square in free:
        if (best := max(best, -minimax(size, win, theirs, mine | {square}))) == 1:
            break
    return best


def after(size, win, squares):
    return functools.reduce(lambda state, square: step(state, square)[0], squares, State(size, win))


def keeps_the_value(state):
    return -value(step(state, choose(state, "hard", 0))[0]) == value(state)


def test_it_keeps_the_value_of_every_3x3_position():
    seen, frontier = {}, [State(3, 3)]
    for state in frontier:
        key = frozenset(state.squares[::2]), frozenset(state.squares[1::2])
        if seen.setdefault(key, state) is state and not state.over:
            assert keeps_the_value(state), state
            frontier += [step(state, square)[0] for square in free_squares(state)]
    assert len(seen) == 5478


@pytest.mark.parametrize("count", [16, pytest.param(100, marks=pytest.mark.slow)])
@pytest.mark.parametrize("win", [3, 4])
def test_it_keeps_the_value_of_sampled_4x4_positions(win, count):
    dice = random.Random(win)
    states = [after(4, win, dice.sample(free_squares(State(4, win)), 8)) for _ in range(count)]
    unfinished = [state for state in states if not state.over]
    assert len(unfinished) > count / 3
    assert [state for state in unfinished if not keeps_the_value(state)] == []


def test_as_x_it_wins_4x4_with_three_in_a_row_against_every_defence():
    frontier = [State(4, 3)]
    for state in frontier:
        state, _ = step(state, choose(state, "hard", 0))
        assert state.winner == "X" or not state.over
        replies = [] if state.over else [step(state, square)[0] for square in free_squares(state)]
        assert not any(reply.over for reply in replies)
        frontier += replies


@pytest.mark.parametrize("opponent", ["easy", "medium", "hard"])
def test_it_never_loses_a_sample_of_4x4_games(opponent):
    for seed in range(30):
        state = State(4, 4)
        while not state.over:
            level = "hard" if state.turn == seed % 2 else opponent
            state, _ = step(state, choose(state, level, seed))
        assert state.winner in (None, "XO"[seed % 2])


CORNERS = [(0, 0), (0, 19), (19, 0), (19, 19)]


def with_x_at(squares, x_to_play):
    played = [square for pair in zip(squares, CORNERS, strict=False) for square in pair]
    return after(20, 5, played if x_to_play else played[:-1])


@pytest.mark.parametrize(
    ("squares", "x_to_play", "right"),
    [
        ([(9, 5), (9, 6), (9, 8), (9, 9)], True, {(9, 7)}),
        ([(9, 5), (9, 6), (9, 8), (9, 9)], False, {(9, 7)}),
        ([(9, 6), (9, 7), (9, 8)], True, {(9, 5), (9, 9)}),
        ([(9, 6), (9, 7), (9, 8)], False, {(9, 5), (9, 9)}),
    ],
    ids=["takes a win", "blocks a loss", "makes a double threat", "stops one"],
)
def test_on_a_large_board(squares, x_to_play, right):
    assert choose(with_x_at(squares, x_to_play), "hard", 0) in right


def test_a_3x3_game_is_called_dead_just_when_no_play_can_win_it():
    known = {}

    def can_be_won(state):
        key = frozenset(state.squares[::2]), frozenset(state.squares[1::2])
        if key not in known:
            onward = [] if state.over else free_squares(state)
            known[key] = any([state.winner, *(can_be_won(step(state, s)[0]) for s in onward)])
            assert state.dead == (not known[key] and not state.over), state
        return known[key]

    assert can_be_won(State(3, 3))
