"""Why a valid maze is not played, found by trying plainer mazes that differ in one way each."""

from collections.abc import Callable

from maze_judge.spec.failures import Cause, Unmet

from .. import causes
from ..model import SMALL_ROOMS, SMALLEST, Maze
from ..player import Player
from ..profile import MazeProfile
from .load_results import has_complained
from .position import Position, locate

# A buffer of 100 characters is too short for a row of 99 with its line end.
SAFE_SIDE = 97


def plays(profile: MazeProfile, maze: Maze) -> bool:
    with Player(profile, maze) as player:
        position = locate(player)
    return position.picture is not None or position.in_place is not False


def not_played(player: Player, position: Position) -> Unmet:
    maze = player.maze
    what = f"before any key your program {position.fate}"
    if position.broke and has_complained(player.profile, player.run):
        what = f"your program refused it, and then {position.fate}"
    what = what if position.fate else "your program began no game on that maze"
    reason = f"You gave it a valid maze of {maze.width} columns and {maze.height} rows, and {what}"
    return player.verdict(_cause(player, position), reason, "a game on that maze")


def _cause(player: Player, position: Position) -> Cause:
    maze = player.maze

    def is_played(control: Maze) -> bool:
        """It gets further than this maze did, whatever else may be wrong with it."""
        if not position.fate:
            return plays(player.profile, control)
        with Player(player.profile, control) as game:
            return game.run.waiting

    broken = causes.CRASH_LOADING if player.run.ended else causes.HANG_LOADING
    # A crash that follows a refusal is the lesser fault, and goes when that does.
    only_broke = position.broke and not has_complained(player.profile, player.run)
    if only_broke and maze.is_ordinary:
        return broken
    if is_played(Maze.room(maze.width, maze.height)):
        if not maze.is_walled:
            return causes.GAPS
        if maze.route(maze.start, maze.exit) is None:
            return causes.NO_ROUTE
        return causes.SOME_MAZES if maze.is_ordinary else causes.LARGE_MAZES
    if not is_played(SMALL_ROOMS[maze.shape]):
        return broken if only_broke else causes.SHAPE
    return _cause_of_size(is_played, maze.width, maze.height)


def _cause_of_size(is_played: Callable[[Maze], bool], width: int, height: int) -> Cause:
    larger = max(width, SMALLEST + 1), max(height, SMALLEST + 1)
    nearby = [
        (causes.SMALLEST, larger),
        (causes.WIDEST, (min(width, SAFE_SIDE), height)),
        (causes.TALLEST, (width, min(height, SAFE_SIDE))),
        (
            causes.WIDEST if width > SAFE_SIDE else causes.TALLEST,
            (min(larger[0], SAFE_SIDE), min(larger[1], SAFE_SIDE)),
        ),
    ]
    for cause, size in nearby:
        if size != (width, height) and is_played(Maze.room(*size)):
            return cause
    return causes.LARGE_MAZES
