"""mazekit play: the loop between the keyboard, the expedition and the view."""

import itertools
import time
from collections.abc import Iterator

from maze.commands import DIRECTION_KEYS
from maze.game import Event
from maze.grid import SIDES, Direction, Maze, Size

from .expedition import Aid, Expedition, Remark, advance, set_out
from .generate import DEFAULT_STYLE, generate
from .keyboard import Keyboard, full_screen
from .view import HELP, View, win_panel

_COMMANDS: dict[str, Direction | Aid] = {"u": Aid.UNDO, "h": Aid.HINT} | DIRECTION_KEYS
_NOTES: dict[Event | Remark | None, str] = {
    Event.HIT_WALL: "A wall is in the way.",
    Event.HIT_EDGE: "That is the edge of the maze.",
    Remark.NOTHING_TO_UNDO: "There is nothing to undo.",
    Remark.NO_ROUTE: "There is no route to the exit.",
}


def play(first: Maze | None, size: Size | None, seed: int, style: str, fog: bool) -> None:
    with full_screen() as window:
        view, keyboard = View(window, fog), Keyboard()

        def mazes() -> Iterator[tuple[Maze, str]]:
            if first:
                yield first, "{}x{}".format(*first.size)
            for number in itertools.count(seed + bool(first)):
                width, height = first.size if first else size or _fitting(view.room)
                title = f"{width}x{height} seed {number}" + (
                    f" {style}" if style != DEFAULT_STYLE else ""
                )
                yield generate((width, height), number, style), title

        for maze, title in mazes():
            if not _explore(maze, title, view, keyboard):
                return


def _fitting(room: Size) -> Size:
    """Odd sides, which need no doubled wall."""
    sides = [max(SIDES[0], min(side, SIDES[-1])) for side in room]
    width, height = (side - 1 + side % 2 for side in sides)
    return width, height


def _explore(maze: Maze, title: str, view: View, keyboard: Keyboard) -> bool:
    """Play one maze. True if the player wants another."""
    trip, helping = set_out(maze), False
    note = "" if trip.fewest else _NOTES[Remark.NO_ROUTE]
    while True:
        panel = HELP if helping else win_panel(trip) if trip.state.ending else ()
        view.paint(trip, title, note, panel, time.monotonic())
        for key in keyboard.wait(_until_next_tick(trip)):
            # N and R would throw a game away at one slip, so they work only from a panel.
            on_a_panel = helping or trip.state.ending
            if key == "q" or (key == "n" and on_a_panel):
                return key == "n"
            if view.too_small:
                continue
            if key == "r" and on_a_panel:
                trip, note = set_out(maze), ""
            elif key in _COMMANDS and not helping:
                trip, event = advance(trip, _COMMANDS[key], time.monotonic())
                note = _NOTES.get(event, "")
            helping = key == "?" and not helping


def _until_next_tick(trip: Expedition) -> float | None:
    running = trip.began is not None and trip.ended is None
    return 1 - trip.seconds(time.monotonic()) % 1 if running else None
