"""The rules, as a state machine with no input or output.

The player is always on an open square of the maze. Only a move that succeeds changes the
place or the count. Once the game is over, nothing changes it.
"""

from collections import namedtuple
from enum import Enum

from .grid import EXIT, PATH, START, WALL, Direction, Maze, Place

Request = Enum("Request", "MAP HELP QUIT")
Event = Enum("Event", "MOVED HIT_WALL HIT_EDGE WON MAP HELP QUIT")
Command = Direction | Request

_ON_REQUEST = {Request.MAP: Event.MAP, Request.HELP: Event.HELP, Request.QUIT: Event.QUIT}
_ON_SQUARE = {
    PATH: Event.MOVED,
    START: Event.MOVED,
    EXIT: Event.WON,
    WALL: Event.HIT_WALL,
    None: Event.HIT_EDGE,
}
_MOVES = (Event.MOVED, Event.WON)
_ENDINGS = (Event.WON, Event.QUIT)


class State(namedtuple("State", "maze place moves ending")):
    """A game at one moment. `ending` is the event that ended it, if one has."""

    __slots__ = ()
    maze: Maze
    place: Place
    moves: int
    ending: Event | None


def begin(maze: Maze) -> State:
    return State(maze, maze.find(START), 0, None)


def step(state: State, command: Command) -> tuple[State, Event]:
    if state.ending:
        return state, state.ending
    maze, place, moves, _ = state
    if isinstance(command, Request):
        event = _ON_REQUEST[command]
    else:
        target = command.of(place)
        event = _ON_SQUARE[maze.at(target)]
        if event in _MOVES:
            place, moves = target, moves + 1
    return State(maze, place, moves, event if event in _ENDINGS else None), event
