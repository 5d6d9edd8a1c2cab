import hashlib
from functools import partial
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from maze.game import Event, begin, step
from maze.grid import START, shortest_route
from maze.reader import find_faults, parse
from maze_judge.assignments.maze import model
from mazekit.drawing import as_svg
from mazekit.flaws import FLAWS, flawed_rows
from mazekit.generate import generate
from mazekit.trees import STYLES

SIZES = st.tuples(st.integers(5, 100), st.integers(5, 100))
SEEDS = st.integers(0, 10**6)
CAUSES = {
    "short-row": "were trailing spaces stripped",
    "long-row": "wide, not",
    "trailing-space": "trailing spaces were added",
    "blank-line": "an empty line inside",
    "typed-newline": "a typed-out",
    "bad-character": "'?' is not allowed",
    "tab": "a tab",
    "no-break-space": "a no-break space",
    "lower-case": "a lower-case s",
    "no-start": "no start",
    "no-exit": "no exit",
    "two-starts": "a second start",
    "two-exits": "a second exit",
    "size-line": "a size line",
    "empty": "is empty",
    "too-narrow": "is 4 wide",
    "too-wide": "is 101 wide",
    "too-short": "and 4 high",
    "too-tall": "and 101 high",
}


def saved(rows):
    return "".join(f"{row}\n" for row in rows).encode()


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("size", "loops"), [((5, 5), 0), ((6, 5), 1), ((31, 18), 0.1), ((100, 100), 0)]
)
def test_a_new_maze_is_checked_solved_and_won(style, size, loops):
    check_solve_and_win(style, size, 0, loops)


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
@given(SIZES, SEEDS, st.sampled_from([0, 0.1, 1]))
def test_so_is_one_of_any_size(style, size, seed, loops):
    check_solve_and_win(style, size, seed, loops)


def check_solve_and_win(style, size, seed, loops):
    maze = parse(saved(generate(size, seed, style, loops).rows), "new", size)
    state, rules = begin(maze), model.Maze(maze.rows)
    for direction in shortest_route(maze, maze.find(START)):
        state, _ = step(state, direction)
    assert state.ending is Event.WON
    assert state.moves == len(rules.route(rules.start, rules.exit))
    apart = sum(abs(a - b) for a, b in zip(rules.start, rules.exit, strict=True))
    assert apart >= sum(size) - 8


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("loops", "extra_doors"), [(0, 0), (0.5, 18), (1, 36)])
def test_loops_are_a_share_of_the_walls_that_a_tree_leaves(style, loops, extra_doors):
    rooms = 10 * 5
    squares = "".join(generate((21, 11), 1, style, loops).rows)
    assert len(squares) - squares.count("#") == rooms + (rooms - 1) + extra_doors


@pytest.mark.parametrize("flaw", FLAWS)
@settings(max_examples=8)
@given(SIZES, SEEDS)
@example((5, 5), 0)
@example((5, 100), 0)
def test_each_flaw_is_refused_for_its_own_cause_alone(flaw, size, seed):
    rows = flawed_rows(flaw, size, partial(generate, seed=seed), seed)
    [fault] = find_faults(saved(rows))
    assert CAUSES[flaw] in fault.cause
    assert CAUSES[flaw] in next(find_faults(saved(rows), size)).cause


def test_a_seed_gives_the_maze_that_it_always_has():
    mazes = b"".join(saved(generate((40, 31), 7, style, 0.1).rows) for style in STYLES)
    assert hashlib.sha256(mazes).hexdigest()[:16] == "58020ef3753fb363"


def test_an_svg_is_well_formed_and_fits_a_page():
    picture = ElementTree.fromstring(as_svg(generate((100, 100), 0), []))
    assert (picture.get("width"), picture.get("height")) == ("180.0mm", "180.0mm")
