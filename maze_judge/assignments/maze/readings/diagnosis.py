"""Finds the first key after which a game was wrong, and so the cause.

One bug then has one cause, whichever scenario meets it and however much later it shows.
"""

from dataclasses import replace

from maze_judge.spec.failures import Blocked, Cause, Unmet

from .. import causes
from ..model import Maze, beside, describe
from ..player import Event, Player
from .loading import SAFE_SIDE, not_played
from .position import Position, is_at, locate

# For each event: the cause if the program broke, and if it ended.
_STOPPED = {
    Event.WALL: (causes.CRASH_IN_GAME, causes.BUMP_ENDS),
    Event.EDGE: (causes.CRASH_AT_EDGE, causes.BUMP_ENDS),
    Event.LOOK: (causes.CRASH_IN_GAME, causes.MAP_ENDS),
    Event.SLIP: (causes.CRASH_ON_INPUT, causes.SLIP_ACTS),
    Event.SEVERAL: (causes.CRASH_ON_INPUT, causes.ONE_KEY_A_LINE),
}
_ASTRAY = {
    Event.WALL: causes.BUMP_MOVES,
    Event.EDGE: causes.LEAVES_MAP,
    Event.LOOK: causes.MAP_MOVES,
    Event.SLIP: causes.SLIP_ACTS,
    Event.SEVERAL: causes.ONE_KEY_A_LINE,
}


def expect_game_on(player: Player) -> None:
    if not player.run.waiting:
        raise diagnose(player, locate(player))


def expect_in_place(player: Player) -> None:
    position = locate(player)
    if position.in_place is None:
        raise Blocked("Where the player is cannot be seen until the map or winning works")
    if not position.in_place:
        raise diagnose(player, position)


def rule_out_straying(player: Player) -> None:
    """Before a message is blamed: the game may have gone wrong earlier, or in another way."""
    position = locate(player)
    if position.in_place is False:
        raise diagnose(player, position)


def diagnose(player: Player, position: Position) -> Unmet:
    """The verdict on a game that has stopped, or whose player is out of place."""
    right, wrong = -1, len(player.heard)
    count = wrong - 1  # the last key is the likeliest
    while right < count:
        with player.replay(count) as twin:
            seen = locate(twin)
        if seen.in_place is False:
            player, position, wrong = twin, seen, count
        else:
            right = count
        count = (right + wrong) // 2
    return _after_a_key(player, position) if wrong else _at_the_start(player, position)


def _at_the_start(player: Player, position: Position) -> Unmet:
    maze = player.maze
    has_no_map = player.known.picture is None
    if position.fate or (position.picture is None and not (has_no_map and _loads(player))):
        return not_played(player, position)
    cause = causes.WRONG_START if player.profile.directions else causes.NEVER_AT_START
    where = f"at {describe(position.shown)}" if position.shown else "somewhere else"
    reason = f"S is at {describe(maze.start)}, and the player began {where}"
    return player.fault(cause, reason, "the player on S")


def _loads(player: Player) -> bool:
    """With no map to go by: is the same maze played when S is in the usual corner?"""
    maze, corner = player.maze, (1, 1)
    if maze.start == corner or maze.at(corner) == "E":
        return False
    with Player(player.profile, maze.with_start(corner)) as control:
        return bool(locate(control).in_place)


def _after_a_key(player: Player, position: Position) -> Unmet:
    del player.actions[len(player.heard) :]
    action = player.actions[-1]
    if position.fate:
        broke, ended = _STOPPED.get(action.event, (causes.CRASH_IN_GAME, causes.ENDS_EARLY))
        cause, what = broke if position.broke else ended, f"your program {position.fate}"
    else:
        cause, what = _astray(player, position)
    if action.event is not Event.EDGE and _is_cured_by_side_walls(player):
        cause = causes.ROW_ENDS
    expected = f"the game going on, with the player at {describe(action.place)}"
    return player.fault(cause, f"{action.told}, and {what}", expected)


def _is_cured_by_side_walls(player: Player) -> bool:
    """The same keys, with a wall added to each end of each row, so that none ends in a space."""
    rows = player.maze.rows
    if player.maze.width + 2 > SAFE_SIDE or all(row == row.strip() for row in rows):
        return False
    with Player(player.profile, Maze(tuple(f"#{row}#" for row in rows))) as walled:
        for action in player.actions:
            walled.do(replace(action, place=beside(action.place, "right")))
        return bool(locate(walled).in_place)


def _astray(player: Player, position: Position) -> tuple[Cause, str]:
    action, before = player.actions[-1], player.trail[-2]
    verb = "stay at" if action.place == before else "get to"
    where = f"the player did not {verb} {describe(action.place)}"
    if position.shown and position.shown != before:
        where = f"the player went to {describe(position.shown)}"
    wall = beside(before, action.direction) if action.direction else before
    if action.event is Event.WALL and is_at(player, position, wall):
        return causes.THROUGH_WALLS, "the player went into it"
    if action.event is Event.WALL and position.shown == beside(wall, action.direction):
        return causes.THROUGH_WALLS, "the player jumped over it"
    if action.event is Event.EDGE and not position.shown:
        return causes.LEAVES_MAP, "the player left the map"
    if action.event is Event.SEVERAL:
        return causes.ONE_KEY_A_LINE, "the player did not make all those moves"
    if action.event in _ASTRAY:
        return _ASTRAY[action.event], where
    working, stayed = player.profile.directions, is_at(player, position, before)
    where = f"the player stayed at {describe(before)}" if stayed else where
    if not working:
        return causes.CANNOT_MOVE, where
    if action.place == player.maze.start and (stayed or causes.START_IS_WALL in player.charged):
        return causes.START_IS_WALL, where
    if not stayed:
        return causes.WRONG_MOVE, where
    return causes.MOVE_REFUSED if action.direction in working else causes.DEAD_KEY, where
