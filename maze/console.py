"""Plays a game a line at a time, and puts its events into words."""

import os
import sys
from collections.abc import Generator
from itertools import groupby

from .commands import parse_line
from .editor import edited_lines
from .game import Command, Event, State, begin, step
from .grid import PLAYER, Direction, Maze, shortest_route
from .text import read_lines

HELP = """\
W or up, A or left, S or down, D or right: move one square. The arrow keys work too.
M or map: show the map, with you as X.  Q or quit: give up.  ? or help: this text.
Several keys may share a line, such as ssdd. Reach E to win."""
_FIXED_WORDS = {
    Event.HIT_WALL: "A wall is in the way.",
    Event.HIT_EDGE: "That is the edge of the maze.",
    Event.HELP: HELP,
}
_COLOURED_PLAYER = f"\x1b[1;7;33m{PLAYER}\x1b[0m"
_ROWS_AROUND, _COLUMNS_AROUND = 3, 10


def count_moves(count: int) -> str:
    return "1 move" if count == 1 else f"{count} moves"


def describe(event: Event, state: State, fewest: int) -> str:
    """What to say about an event. A plain move needs no words."""
    if event is Event.MAP:
        return _map(state)
    if event is Event.WON:
        return f"You won in {count_moves(state.moves)}. The fewest possible is {fewest}."
    if event is Event.QUIT:
        return f"You quit after {count_moves(state.moves)}."
    return _FIXED_WORDS.get(event, "")


def play(maze: Maze) -> None:
    state = begin(maze)
    width, height = maze.size
    _say(f"A maze of {width} by {height}. W A S D move, M shows the map, Q quits, ? helps.")
    route = shortest_route(maze, state.place)
    if route is None:
        complain("Warning: there is no route from S to E.")
    lines = _lines()
    try:
        while not state.ending:
            line = next(lines, "quit")
            if line is None:
                _say("That line is over 1 MB. Nothing moved.")
            elif (commands := parse_line(line)) is None:
                _say("That is not a command. Nothing moved. Type ? for help.")
            else:
                state = _obey(state, commands, len(route or ()))
    finally:
        lines.close()


def _obey(state: State, commands: list[Command], fewest: int) -> State:
    """Where a line holds several commands, its moves are told too."""
    walked: list[Direction] = []
    for command in commands:
        before = state.place
        state, event = step(state, command)
        if isinstance(command, Direction) and state.place != before and commands[1:]:
            walked.append(command)
        if words := describe(event, state, fewest):
            _tell_of(walked)
            _say(words)
            walked = []
        if state.ending:
            break
    _tell_of(walked)
    return state


def _tell_of(walked: list[Direction]) -> None:
    if runs := [f"{way.name.lower()} {len(list(steps))}" for way, steps in groupby(walked)]:
        _say(f"You went {', '.join(runs)}.")


def _lines() -> Generator[str | None]:
    if os.isatty(0) and os.isatty(1):
        yield from edited_lines("Move> ")
    elif sys.stdin:  # descriptor 0 may have been closed before we started
        yield from read_lines(open(0, "rb", closefd=False))  # noqa: SIM115


def _map(state: State) -> str:
    rows = state.maze.marked(state.place, PLAYER).rows
    if not os.isatty(1):
        return "\n".join(rows)
    columns, lines = os.get_terminal_size(1)  # 0 if it is not known
    text = "\n".join(rows)
    if 0 < lines <= len(rows) or 0 < columns < len(rows[0]):
        text += f"\n\n{_surroundings(rows, *state.place)}"
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return text.replace(PLAYER, _COLOURED_PLAYER)


def _surroundings(rows: tuple[str, ...], row: int, column: int) -> str:
    top, left = max(row - _ROWS_AROUND, 0), max(column - _COLUMNS_AROUND, 0)
    near = (
        text[left : column + _COLUMNS_AROUND + 1] for text in rows[top : row + _ROWS_AROUND + 1]
    )
    return "\n".join([f"Around you, at row {row + 1}, column {column + 1}:", *near])


def _say(words: str) -> None:
    print(words, flush=True)


def complain(words: str) -> None:
    """Write to stderr. If that fails, there is nowhere left to say so."""
    try:  # noqa: SIM105 - contextlib is slow to import
        os.write(2, f"{words}\n".encode(errors="backslashreplace"))
    except OSError:
        pass
