"""Readings of a whole walk. It is typed many keys a write, and one at a time only if that fails."""

import functools
from collections.abc import Collection, Sequence

from maze_judge.spec.failures import Cause, Unmet

from .. import causes
from ..evidence import fate_of
from ..model import STEPS, Maze, beside
from ..player import Action, Event, Player, Repeat, move
from .diagnosis import expect_game_on, rule_out_straying
from .endings import no_win
from .map_requests import expect_map, map_fault
from .position import has_won
from .warnings import expect_warning

LOOK = "map"
_STEPS_IF_IT_SLEEPS = 6


def passes_quickly(player: Player, steps: tuple[str, ...], warned: Collection[Event] = ()) -> bool:
    """True if all is well. The steps end with a look or on E, and one bump a look is heard."""
    messages, listening = player.messages, True
    keys = tuple((step, player.profile.key(step)) for step in (*STEPS, LOOK))
    ahead: list[Action] = []
    for action in _planned(player.maze, steps, keys):
        is_heard = action.event in (Event.LOOK, Event.EXIT) or (
            listening and action.event in warned
        )
        if not is_heard and not messages.sleeps_after_moves:
            ahead.append(action)
            continue
        player.type_ahead(ahead)
        player.do(action)
        ahead = []
        if action.event is Event.EXIT:
            return has_won(player)
        if not player.run.waiting:
            return False
        if action.event is Event.LOOK:
            listening = True
            if map_fault(player):
                return False
        elif is_heard:
            listening = False
            if not messages.warning_in(player.heard[-1], messages.after_moves):
                return False
    return True


@functools.lru_cache(maxsize=128)
def _planned(maze: Maze, steps: tuple[str, ...], keys: tuple[tuple[str, str], ...]) -> list[Action]:
    """A class is given the same walks, so each is worked out once."""
    place, letters, actions = maze.start, dict(keys), []
    for step in steps:
        looks = Action(letters[step], Event.LOOK, place)
        actions.append(looks if step == LOOK else move(maze, place, step, letters[step]))
        place = actions[-1].place
    return actions


def expect_walk(player: Player, steps: Sequence[str], warned: Collection[Event] = ()) -> None:
    """The same walk, a key at a time, to find out what is wrong with it if anything is."""
    messages = player.messages
    expect_game_on(player)
    for step in steps:
        if step == LOOK:
            player.look()
            expect_map(player)
            expect_game_on(player)
            continue
        player.step(step)
        event = player.actions[-1].event
        if event is Event.EXIT:
            if not has_won(player):
                raise no_win(player)
            return
        expect_game_on(player)
        if event in warned and not messages.warning_in(player.heard[-1], messages.after_moves):
            expect_warning(player)


def expect_playable(player: Player) -> None:
    """The maze is walked: to E if that can win, or else as far as the working keys go."""
    route, wins = fair_route(player)
    if wins and passes_quickly(player, route):
        return
    with player.replay(0) as walker:
        try:
            expect_walk(walker, route)
            if not wins:
                rule_out_straying(walker)
        except Unmet as fault:
            if not _belongs_to_a_later_rule(player, fault.cause):
                raise fault.as_failure() if isinstance(fault, Repeat) else fault from None


def fair_route(player: Player) -> tuple[tuple[str, ...], bool]:
    maze = player.maze
    route = maze.route(maze.start, maze.exit, player.profile.directions) or ()
    wins = bool(route) and route[-1] in player.known.winning_keys
    if not route:
        *_, (_, route) = maze.routes(maze.start, player.profile.directions)
    elif not wins:
        route = route[:-1]
    if player.messages.sleeps_after_moves and len(route) > _STEPS_IF_IT_SLEEPS:
        return route[:_STEPS_IF_IT_SLEEPS], False
    return route, wins


def _belongs_to_a_later_rule(player: Player, cause: Cause | None) -> bool:
    """The maze was loaded, and what went wrong is no matter of its size or its shape."""
    if cause in (causes.WRONG_START, causes.NEVER_AT_START):
        return True
    if cause not in (causes.ENDS_EARLY, causes.LARGE_MAZES):
        return False
    with player.replay(0) as twin:
        twin.go(fair_route(player)[0])
    if not twin.run.ended or twin.run.trouble or not twin.heard:
        return False
    is_beside_exit = player.maze.exit in (beside(twin.trail[len(twin.heard)], way) for way in STEPS)
    win_lines = player.messages.win_lines.intersection(player.messages.said(twin.run.lines))
    return is_beside_exit or (bool(win_lines) and not twin.heard_everything)


def expect_no_later_crash(player: Player) -> None:
    """An overflowed buffer may do its harm at the next key, or only as the program ends."""
    if player.run.trouble or not player.heard_everything:
        expect_game_on(player)
    told, before = player.actions[-1].told, len(player.actions) - 1
    if _breaks_playing_on(player):
        with player.replay(before) as control:
            if not _breaks_playing_on(control):
                reason = f"{told} and played on, and your program {fate_of(player.run)}"
                raise player.fault(causes.CRASH_ON_INPUT, reason, "the game going on")


def _breaks_playing_on(player: Player) -> bool:
    player.look()
    for direction in (
        player.maze.route(player.place, player.maze.exit, player.profile.directions) or ()
    ):
        player.step(direction)
    return bool(player.run.trouble)
