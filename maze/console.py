"""Plays a game a line at a time, and puts its events into words."""

import os
import sys
from collections.abc import Iterator

from .commands import parse_line
from .game import Command, Event, Request, State, begin, step
from .grid import PLAYER, Maze, shortest_route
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


def count_moves(count: int) -> str:
    return f"{count} move{'s' * (count != 1)}"


def describe(event: Event, state: State, fewest: int, player: str = PLAYER) -> str | None:
    """What to say about an event. A plain move needs no words."""
    if event is Event.MAP:
        return "\n".join(state.maze.marked(state.place, player).rows)
    if event is Event.WON:
        return f"You won in {count_moves(state.moves)}. The fewest possible is {fewest}."
    if event is Event.QUIT:
        return f"You quit after {count_moves(state.moves)}."
    return _FIXED_WORDS.get(event)


def play(maze: Maze) -> None:
    state = begin(maze)
    on_terminal = os.isatty(1)
    in_colour = on_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    player = _COLOURED_PLAYER if in_colour else PLAYER
    width, height = maze.size
    _say(f"A maze of {width} by {height}. W A S D move, M shows the map, Q quits, ? helps.")
    route = shortest_route(maze, state.place)
    if route is None:
        complain("Warning: there is no route from S to E.")
    for command in _commands("Move> " if on_terminal and os.isatty(0) else ""):
        state, event = step(state, command)
        if words := describe(event, state, len(route or ()), player):
            _say(words)
        if state.ending:
            return


def _commands(prompt: str) -> Iterator[Command]:
    """All that the player types, and then a quit when the input ends."""
    # Descriptor 0 may have been closed before we started.
    lines = read_lines(open(0, "rb", closefd=False)) if sys.stdin else iter(())  # noqa: SIM115
    _say(prompt, end="")
    for line in lines:
        if line is None:
            _say("That line is over 1 MB. Nothing moved.")
        elif (commands := parse_line(line)) is None:
            _say("That is not a command. Nothing moved. Type ? for help.")
        else:
            yield from commands
        if prompt:
            _say(prompt, end="")
    if prompt:
        _say("")
    yield Request.QUIT


def _say(words: str, end: str = "\n") -> None:
    print(words, end=end, flush=True)


def complain(words: str) -> None:
    """Write to stderr. If that fails, there is nowhere left to say so."""
    try:  # noqa: SIM105 - contextlib is slow to import
        os.write(2, f"{words}\n".encode(errors="backslashreplace"))
    except OSError:
        pass
