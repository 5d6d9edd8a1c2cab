"""Plays generated games against the model, and reports the first new fault, shrunk."""

import functools
from collections.abc import Collection

from maze_judge.blackbox.shrinking import shrink
from maze_judge.spec.failures import Blocked, Cause, Failure, Unmet

from .. import bad_starts, causes
from ..bad_starts import BadStart
from ..flaws import with_text
from ..model import LARGEST, SHAPES, SMALL_ROOMS, SMALLEST
from ..player import Event, Player
from ..profile import MazeProfile
from ..readings.load_results import Outcome, load_result
from ..readings.loading import SAFE_SIDE, plays
from ..readings.refusals import expect_refusal
from ..readings.walks import expect_walk, passes_quickly
from .games import Allowed, Flaw, Game, flaws, games, steps_of
from .shrinking import simpler_flaws, simpler_games

# The faults that make a event unsafe to do, and those that make its warning unsafe to expect.
_SHUNNED = {
    Event.WALL: {causes.THROUGH_WALLS, causes.BUMP_MOVES, causes.BUMP_ENDS},
    Event.EDGE: {causes.CRASH_AT_EDGE, causes.LEAVES_MAP, causes.BUMP_ENDS},
    Event.LOOK: {
        causes.NO_MAP,
        causes.MAP_TOGGLES,
        causes.WRONG_MARK,
        causes.MAP_MOVES,
        causes.MAP_ENDS,
    },
}
_SILENT = {Event.WALL: causes.SILENT_WALL, Event.EDGE: causes.SILENT_EDGE}
# For each kind of generated flaw, the faults that may already account for a miss.
_ACCOUNTS = {
    causes.SOME_STRAYS: {causes.SOME_STRAYS, causes.NO_CHARACTER_CHECK, causes.CARRIES_ON},
    causes.UNEVEN_ROW: {causes.UNEVEN_ROW, causes.NO_SHAPE_CHECK, causes.CARRIES_ON},
    causes.START_OR_EXIT_MISSING: {causes.START_OR_EXIT_MISSING, causes.CARRIES_ON},
}


def allowed_for(profile: MazeProfile, charged: Collection[Cause]) -> Allowed:
    """Keep clear of just what is known to go wrong."""
    known = profile.known
    if not profile.directions:
        raise Blocked("The player must be able to move first", cause=causes.CANNOT_MOVE)
    shunned = {event for event, faults in _SHUNNED.items() if faults.intersection(charged)}
    shapes = [s for s in SHAPES if causes.SHAPE not in charged or plays(profile, SMALL_ROOMS[s])]
    return Allowed(
        smallest=SMALLEST + (causes.SMALLEST in charged),
        widest=SAFE_SIDE if causes.WIDEST in charged else LARGEST,
        tallest=SAFE_SIDE if causes.TALLEST in charged else LARGEST,
        shapes=tuple(shapes),
        walled_in=any(c in charged for c in (causes.GAPS, causes.ROW_ENDS, causes.WRONG_START)),
        directions=tuple(profile.directions),
        winning_directions=tuple(sorted(known.winning_keys)),
        shunned=frozenset(shunned if known.picture else shunned | {Event.LOOK}),
        shuns_the_start=causes.START_IS_WALL in charged,
        warned=frozenset(event for event, fault in _SILENT.items() if fault not in charged),
        short=profile.messages.sleeps_after_moves,
    )


def play_random_games(profile: MazeProfile, charged: Collection[Cause]) -> None:
    """A fault that is known but cannot be steered round blocks; it is never a pass."""
    allowed = allowed_for(profile, charged)
    fair = [game for game in games(profile.seed, allowed) if steps_of(allowed, game)]
    goes_wrong = functools.partial(_goes_wrong, profile, allowed)
    obstacle: Unmet | None = None
    for game in filter(goes_wrong, fair):
        fault = _fault_in(profile, allowed, charged, game)
        if isinstance(fault, Failure):
            smaller = _fault_in(profile, allowed, charged, shrink(game, simpler_games, goes_wrong))
            # A smaller maze may show that size had nothing to do with it.
            is_alike = smaller and fault.cause in (smaller.cause, causes.LARGE_MAZES)
            raise smaller if smaller and is_alike else fault
        obstacle = obstacle or fault
    if obstacle or not fair:
        raise obstacle or Blocked(
            "Where the player is cannot be seen until the map or winning works"
        )


def _goes_wrong(profile: MazeProfile, allowed: Allowed, game: Game) -> bool:
    steps = steps_of(allowed, game)
    if steps is None:
        return False
    with Player(profile, game.maze) as player:
        return not passes_quickly(player, steps, allowed.warned)


def _fault_in(
    profile: MazeProfile, allowed: Allowed, charged: Collection[Cause], game: Game
) -> Unmet | None:
    with Player(profile, game.maze, charged) as player:
        try:
            expect_walk(player, steps_of(allowed, game) or (), allowed.warned)
        except Unmet as fault:
            return fault
    return None


def start_on_flawed_mazes(profile: MazeProfile, charged: Collection[Cause]) -> None:
    allowed = allowed_for(profile, charged)
    examples = flaws(profile.seed, allowed)

    def is_missed(flaw: Flaw) -> bool:
        return (
            allowed.allows_maze(flaw.maze) and _miss(profile, _bad_start(profile, flaw)) is not None
        )

    def is_new(flaw: Flaw) -> bool:
        return is_missed(flaw) and not _is_accounted_for(profile, charged, flaw)

    for flaw in filter(is_new, examples):
        smallest = shrink(flaw, simpler_flaws, is_new)
        failure = _miss(profile, _bad_start(profile, smallest))
        assert failure
        if _is_refused(profile, _in_a_small_maze(smallest)):
            failure.cause = causes.PATCHY_CHECKS
        raise failure
    if all(map(is_missed, examples)):
        raise Blocked("Your program must first refuse these faults in small mazes")


def _bad_start(profile: MazeProfile, flaw: Flaw) -> BadStart:
    return bad_starts.of_file(profile.launcher.style, with_text(flaw.maze, flaw.place, flaw.text))


def _is_refused(profile: MazeProfile, flaw: Flaw) -> bool:
    return load_result(profile, _bad_start(profile, flaw).start).outcome is Outcome.REFUSED


def _miss(profile: MazeProfile, bad_start: BadStart) -> Failure | None:
    try:
        expect_refusal(profile, [bad_start])
    except Failure as failure:
        return failure
    except Blocked:
        pass  # the maze breaks it with no flaw at all, which the random walks will have found
    return None


def _is_accounted_for(profile: MazeProfile, charged: Collection[Cause], flaw: Flaw) -> bool:
    """A check of that kind has failed, and the size of this maze has nothing to do with it."""
    if not _ACCOUNTS[_bad_start(profile, flaw).cause].intersection(charged):
        return False
    return not all(_is_refused(profile, _in_a_small_maze(flaw, shape)) for shape in SHAPES)


def _in_a_small_maze(flaw: Flaw, shape: str = "square") -> Flaw:
    """The same flaw, as near to the same sides."""
    maze, small = flaw.maze, SMALL_ROOMS[shape]
    if flaw.place in (maze.start, maze.exit):
        return Flaw(small, small.start if flaw.place == maze.start else small.exit, flaw.text)
    y, x = (
        0 if at == 0 else side - 1 if at == was - 1 else side - 3
        for at, was, side in zip(
            flaw.place, (maze.height, maze.width), (small.height, small.width), strict=True
        )
    )
    return Flaw(small, (y, x), flaw.text)
