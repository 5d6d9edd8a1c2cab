"""The file reader and the state machine, against the suite's own model."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze.commands import parse_line
from maze.game import Event, Request, begin, step
from maze.grid import Direction, Maze, shortest_route
from maze.reader import INVALID, RefusedError, find_faults, parse
from maze_judge.assignments.maze import model


@st.composite
def mazes(draw):
    width, height = draw(st.integers(5, 12)), draw(st.integers(5, 12))
    dice = draw(st.randoms(use_true_random=True))
    squares = dice.choices("#  ", k=width * height)
    start, finish = dice.sample(range(len(squares)), 2)
    squares[start], squares[finish] = "S", "E"
    return Maze(tuple("".join(squares[y * width : (y + 1) * width]) for y in range(height)))


ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
COMMANDS = st.sampled_from([*Direction] * 8 + [*Request])


@given(
    mazes(),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(ENCODINGS),
    st.integers(0, 2),
    st.integers(0, 3),
    st.booleans(),
)
def test_a_maze_reads_the_same_however_it_is_saved(maze, end, encoding, before, after, sized):
    data = (end * before + end.join(maze.rows) + end * after).encode(encoding)
    assert parse(data, "maze.txt", maze.size if sized else None) == maze


@given(mazes(), st.characters(codec="utf-8", exclude_characters="# SE\r\n\0\ufeff"), st.data())
def test_a_stray_character_is_found_where_it_is(maze, stray, data):
    row = data.draw(st.integers(0, maze.size[1] - 1))
    column = data.draw(st.integers(0, maze.size[0] - 1))
    file = "\n".join(maze.marked((row, column), stray).rows).encode()
    first = next(find_faults(file, maze.size))
    if first.kind != "size-line":  # a lone number in an empty first row may well be one
        assert (first.kind, first.line, first.column) == ("character", row + 1, column + 1)


@given(st.binary(max_size=80) | st.text("# SE\n\r\t7x\\n", max_size=80).map(str.encode))
def test_junk_is_refused_in_words_that_are_safe_to_print(data):
    with pytest.raises(RefusedError) as refusal:
        parse(data, "junk", (50, 50))
    assert refusal.value.status == INVALID
    assert str(refusal.value).replace("\n", "").isprintable()


@given(mazes(), st.lists(COMMANDS, max_size=60))
def test_the_state_machine_follows_the_model(maze, commands):
    rules = model.Maze(maze.rows)
    state, place, moves, over = begin(maze), rules.start, 0, False
    for command in commands:
        state, _ = step(state, command)
        if not over and isinstance(command, Direction):
            target = rules.after(place, command.name.lower())
            place, moves = target, moves + (target != place)
        over = over or place == rules.exit or command is Request.QUIT
        assert (state.place, state.moves, bool(state.ending)) == (place, moves, over)
        assert state.maze == maze


@given(mazes())
def test_the_shortest_route_is_shortest_and_wins(maze):
    rules, state = model.Maze(maze.rows), begin(maze)
    route, expected = shortest_route(maze, state.place), rules.route(rules.start, rules.exit)
    assert (route is None) == (expected is None)
    for direction in route or ():
        state, _ = step(state, direction)
    assert (state.ending, state.moves) == ((Event.WON, len(expected)) if expected else (None, 0))


@given(st.text("wasdWASD ,"), st.sampled_from("xz1!é"), st.text("wasd "))
def test_one_stray_character_spoils_the_whole_line(before, stray, after):
    assert len(parse_line(before)) == sum(map(str.isalpha, before))
    assert parse_line(before + stray + after) is None
