"""Paints the full-screen game with curses."""

import contextlib
import curses
import os

from maze.grid import EXIT, PATH, START, Direction, Place, Size

from .drawing import FOG, TRAIL, YOU, glyphs
from .expedition import Expedition

SMALLEST = 30, 10  # columns and rows
_BARS = 2  # a line above the maze, and one below
_KEYS = "Arrows or WASD move   U undo   H hint   ? help   Q quit"
_FEWER_KEYS = "? help   Q quit"
HELP = (
    "Take @@ to the exit, E.",
    "Arrows, WASD  move",
    "U             undo a move",
    "H             hint a move",
    "R             start again",
    "N             another maze",
    "Q             quit",
    "Any other key goes back.",
)


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def win_panel(trip: Expedition) -> tuple[str, ...]:
    perfect = " A perfect route." if trip.state.moves == trip.fewest else ""
    return (
        f"You won!{perfect}",
        "",
        f"Moves {trip.state.moves}, fewest possible {trip.fewest}",
        f"Time {clock(trip.seconds(0))}   Hints {trip.hints}",
        "",
        "N another  R again  Q quit",
    )


class View:
    def __init__(self, window: curses.window, fog: bool) -> None:
        self._window, self._fog = window, fog
        self._glyphs, self._inks = glyphs(), _inks()
        self._corner = 0, 0
        with contextlib.suppress(curses.error):
            curses.curs_set(0)

    @property
    def room(self) -> Size:
        """How many squares of maze fit."""
        rows, columns = self._window.getmaxyx()
        return columns // 2, rows - _BARS

    @property
    def too_small(self) -> bool:
        rows, columns = self._window.getmaxyx()
        return columns < SMALLEST[0] or rows < SMALLEST[1]

    def paint(
        self, trip: Expedition, title: str, note: str, panel: tuple[str, ...], now: float
    ) -> None:
        rows, columns = self._window.getmaxyx()
        self._window.erase()
        if self.too_small:
            for row, words in enumerate(("Window", "too small:", "need {}x{}".format(*SMALLEST))):
                self._put(row, 0, words)
        else:
            self._paint_maze(trip)
            status = f"Moves {trip.state.moves}   Time {clock(trip.seconds(now))}"
            self._put(0, 0, status, curses.A_BOLD)
            keys = _KEYS if len(_KEYS) < columns else _FEWER_KEYS
            self._put(rows - 1, 0, note or keys, curses.A_BOLD if note else 0)
            if len(status) + len(title) + 2 < columns:
                self._put(0, columns - len(title) - 1, title)
            elif not note and len(keys) + len(title) + 2 < columns:
                self._put(rows - 1, columns - len(title) - 1, title)
            self._paint_panel(panel)
        self._window.refresh()

    def _paint_maze(self, trip: Expedition) -> None:
        maze, place = trip.state.maze, trip.state.place
        (width, height), (across, down) = maze.size, self.room
        top = _scrolled(self._corner[0], place[0], height, down)
        left = _scrolled(self._corner[1], place[1], width, across)
        self._corner = top, left
        overlay: dict[Place, str | Direction] = {
            state.place: TRAIL for state in trip.history if maze.at(state.place) == PATH
        }
        if trip.hint:
            overlay[trip.hint.of(place)] = trip.hint
        overlay[place] = YOU
        for y in range(max(top, 0), min(top + down, height)):
            for x in range(max(left, 0), min(left + across, width)):
                hidden = self._fog and (y, x) not in trip.seen
                look = FOG if hidden else overlay.get((y, x), maze.rows[y][x])
                self._window.addstr(
                    1 + y - top, 2 * (x - left), self._glyphs[look], self._inks.get(look, 0)
                )

    def _paint_panel(self, lines: tuple[str, ...]) -> None:
        rows, columns = self._window.getmaxyx()
        padded = ("", *lines, "") if lines else ()
        width = max(map(len, lines), default=0)
        margin = " " * min(3, max(columns - width, 0) // 2)
        for row, line in enumerate(padded, (rows - len(padded)) // 2):
            words = margin + line.ljust(width) + margin
            self._put(row, max(columns - len(words), 0) // 2, words)

    def _put(self, row: int, column: int, words: str, ink: int = 0) -> None:
        # curses reports an error for the last cell of the screen, and for any beyond it.
        with contextlib.suppress(curses.error):
            self._window.addnstr(row, column, words, self._window.getmaxyx()[1] - column, ink)


def _scrolled(first: int, player: int, length: int, room: int) -> int:
    """The first square in view. The view holds still until the player nears its edge."""
    if length <= room:
        return (length - room) // 2
    margin = room // 3
    first = min(max(first, player + margin + 1 - room), player - margin)
    return min(max(first, 0), length - room)


def _inks() -> dict[str | Direction, int]:
    """Walls keep the terminal's own colours, so they suit a light or a dark one."""
    marked = curses.A_BOLD | curses.A_REVERSE
    inks: dict[str | Direction, int] = {YOU: curses.A_BOLD, EXIT: marked, FOG: curses.A_DIM}
    inks |= dict.fromkeys((START, *Direction), curses.A_BOLD)
    if curses.has_colors() and not os.environ.get("NO_COLOR"):
        colours: dict[str | Direction, int] = {YOU: curses.COLOR_RED, EXIT: curses.COLOR_GREEN}
        colours |= dict.fromkeys((TRAIL, START, *Direction), curses.COLOR_MAGENTA)
        with contextlib.suppress(curses.error):
            curses.start_color()
            curses.use_default_colors()
            for pair, (look, colour) in enumerate(colours.items(), 1):
                curses.init_pair(pair, colour, -1)
                inks[look] = inks.get(look, 0) | curses.color_pair(pair)
    return inks
