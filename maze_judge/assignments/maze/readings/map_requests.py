"""Readings of the map: what it shows, and when it is shown."""

from maze_judge.spec.failures import Cause

from .. import causes
from ..model import describe
from ..player import Event, Player
from .diagnosis import expect_game_on, rule_out_straying
from .maps import find_picture
from .position import latest_picture


def map_fault(player: Player) -> tuple[Cause, str] | None:
    """What is wrong with the map that was just asked for."""
    picture = latest_picture(player)
    if picture is None:
        return causes.NO_MAP, "your program did not show the whole maze"
    if picture.player is None:
        marks = f"{len(picture.marks)} X marks" if picture.marks else "no X"
        return causes.WRONG_MARK, f"the map has {marks}"
    if picture.player != player.place:
        return causes.WRONG_MARK, f"the map has its X at {describe(picture.player)}"
    return None if picture.shows_exit else (causes.NO_MAP, "the map does not show E")


def expect_map(player: Player) -> None:
    if not player.heard_everything or player.run.trouble:
        expect_game_on(player)
    if fault := map_fault(player):
        cause, what = fault
        if cause is causes.NO_MAP and _toggles(player):
            cause, what = causes.MAP_TOGGLES, "this time your program showed nothing"
        expected = f"the whole maze, with one X at {describe(player.place)}"
        verdict = player.fault(cause, f"{player.actions[-1].told}, and {what}", expected)
        rule_out_straying(player)
        raise verdict


def _toggles(player: Player) -> bool:
    with player.replay(0) as twin:
        shown = []
        for _ in range(4):
            twin.look()
            shown.append(latest_picture(twin) is not None)
    return shown == [True, False, True, False]


def expect_hidden_map(player: Player, after_any: bool) -> None:
    expect_game_on(player)
    shown = []
    for action, lines in zip(player.actions, player.heard, strict=True):
        if action.event is Event.MOVE:
            picture = find_picture(lines, player.maze, action.place)
            # On a redrawn screen, a map that was asked for earlier may simply still be there.
            stale = picture and player.run.redrawn and action.place not in picture.marks
            shown.append(bool(picture) and not stale)
    if any(shown) if after_any else all(shown):
        which = "every one" if all(shown) else f"{sum(shown)} of them"
        reason = f"You made {len(shown)} moves, and your program showed the map after {which}"
        raise player.fault(causes.MAP_UNASKED, reason, "no map until M is typed")
