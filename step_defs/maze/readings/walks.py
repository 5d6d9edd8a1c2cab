"""Readings of a whole walk. It is typed many keys a write, and one at a time only if that fails."""

from collections.abc import Collection, Sequence

from maze_judge.assignments.failures import Blocked, Cause, Unmet

from .. import causes
from ..player import Deed, Player, Repeat, deed_of
from ..starting.launcher import MAZE_FILE
from .diagnosis import expect_game_on, rule_out_straying
from .endings import no_win
from .messages import expect_warning
from .showing import expect_map, map_fault
from .witnesses import ask_the_map, has_won

LOOK = "map"
_UNHURRIED_STEPS = 6


def sails_through(player: Player, steps: Sequence[str], warned: Collection[Deed] = ()) -> bool:
    """True if all is well. The steps end with a look or on E, and one bump a look is heard."""
    speech, listening = player.speech, True
    for step in steps:
        deed = Deed.LOOK if step == LOOK else deed_of(player.maze, player.place, step)
        if deed is Deed.LOOK:
            player.look()
            listening = True
            if not player.run.waiting or map_fault(player):
                return False
        elif deed is Deed.EXIT:
            player.step(step)
            return has_won(player)
        elif listening and deed in warned:
            player.step(step)
            listening = False
            if not player.run.waiting or not speech.warning_in(player.heard[-1], speech.chatter):
                return False
        elif speech.is_unhurried:
            player.step(step)
        else:
            player.step_ahead(step)
    return player.run.waiting


def expect_walk(player: Player, steps: Sequence[str], warned: Collection[Deed] = ()) -> None:
    """The same walk, a key at a time, to find out what is wrong with it if anything is."""
    speech = player.speech
    expect_game_on(player)
    for step in steps:
        if step == LOOK:
            player.look()
            expect_map(player)
            expect_game_on(player)
            continue
        player.step(step)
        deed = player.actions[-1].deed
        if deed is Deed.EXIT:
            if not has_won(player):
                raise no_win(player)
            return
        expect_game_on(player)
        if deed in warned and not speech.warning_in(player.heard[-1], speech.chatter):
            expect_warning(player)


def expect_playable(player: Player) -> None:
    """The maze is walked: to E if that can win, or else as far as the working keys go."""
    expect_game_on(player)
    route, wins = _route(player)
    if wins and sails_through(player, route):
        return
    with player.replay(0) as walker:
        try:
            expect_walk(walker, route)
            if not wins:
                rule_out_straying(walker)
        except Unmet as fault:
            if not _belongs_to_a_later_rule(player, fault.cause):
                raise fault.as_failure() if isinstance(fault, Repeat) else fault from None


def _route(player: Player) -> tuple[tuple[str, ...], bool]:
    maze = player.maze
    route = maze.route(maze.start, maze.exit, player.profile.directions) or ()
    wins = bool(route) and route[-1] in player.known.winning_keys
    if not route:
        *_, (_, route) = maze.routes(maze.start, player.profile.directions)
    elif not wins:
        route = route[:-1]
    if player.speech.is_unhurried and len(route) > _UNHURRIED_STEPS:
        return route[:_UNHURRIED_STEPS], False
    return route, wins


def _belongs_to_a_later_rule(player: Player, cause: Cause | None) -> bool:
    """The maze was loaded, and what went wrong is no matter of its size or its shape."""
    if cause in (causes.WRONG_START, causes.NEVER_AT_START):
        return True
    if cause not in (causes.ENDS_EARLY, causes.LARGE_MAZES):
        return False
    with player.replay(0) as twin:
        twin.go(_route(player)[0])
        said = player.speech.said(twin.run.lines)
        stopped_short = twin.run.ended and not twin.run.trouble and not twin.heard_everything
    return stopped_short and bool(twin.heard) and bool(player.speech.win_lines.intersection(said))


def expect_same_play(player: Player, clean: Player) -> None:
    """Whatever works on the control, saved as the program likes, must work on this file."""
    route, wins = _route(clean)
    if not clean.run.waiting:
        raise Blocked("The same maze is not played when it is saved the usual way either")
    if player.file == clean.run.files[MAZE_FILE]:
        return
    shown = ask_the_map(clean)
    wins = wins and _wins(clean, route)
    if not shown and not wins:
        raise Blocked("The same maze is not played when it is saved the usual way either")
    if not player.run.waiting:
        what = f"before any key your program {player.run.fate}"
    elif shown and not ask_the_map(player):
        what = "M did not show the whole maze"
    elif wins and not _wins(player, route):
        what = "walking to E did not win"
    else:
        return
    cause, told = _way_of_saving(player.file)
    if player.run.trouble and cause is not causes.OTHER_EDITOR and not player.heard:
        cause = causes.CRASH_LOADING if player.run.ended else causes.HANG_LOADING
    raise player.verdict(cause, f"You gave it a valid maze {told}, and {what}", "the usual game")


def _wins(player: Player, route: Sequence[str]) -> bool:
    with player.replay(0) as twin:
        twin.go(route)
        return has_won(twin)


def _way_of_saving(file: bytes) -> tuple[Cause, str]:
    if b"\r" in file:
        return causes.OTHER_EDITOR, "with Windows line ends"
    if file.endswith(b"\n\n"):
        return causes.OTHER_EDITOR, "with empty lines after it"
    if file.endswith(b"\n"):
        return causes.FINAL_NEWLINE, "whose last row ends in a newline"
    return causes.NO_FINAL_NEWLINE, "with no newline after its last row"
