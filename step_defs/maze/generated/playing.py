"""Plays generated games against the model, and reports the first failure, shrunk."""

import functools
import shlex
from collections.abc import Callable, Iterable, Iterator

from maze_judge.assignments.evidence import Evidence
from maze_judge.assignments.failures import Blocked, Failure

from ..model import Maze
from ..player import Player
from ..profile import MazeProfile
from ..readings.messages import expect_warning, expect_win
from ..readings.refusals import expect_refusal
from ..readings.witnesses import map_fault
from ..readings.wording import news
from ..run import MAZE_FILE
from .games import LOOK, Course, Flaw, Game, flaws, games
from .shrinking import Example, shrink, simpler_flaws, simpler_games

_PLAYING_RULES = {"valid-mazes", "start", "moving", "walls", "edges", "map", "winning"}
_REFUSING_RULES = {"valid-mazes", "characters", "rectangle", "start-and-exit"}


def play_random_games(profile: MazeProfile, seed: int) -> None:
    course = _course(profile)
    if {"map", "winning"} <= course.failed or not course.directions:
        raise Blocked('nothing shows where the player is (rules "moving", "map" and "winning")')
    attempt = functools.partial(_attempt_game, profile, course)
    _try_all(games(seed, course), attempt, simpler_games, profile.failed_rules & _PLAYING_RULES)


def offer_flawed_mazes(profile: MazeProfile, seed: int) -> None:
    course = _course(profile)
    examples = flaws(seed, course) if course.directions else []
    if not examples:
        raise Blocked("every rule that this relies on has failed, or is not required")
    attempt = functools.partial(_attempt_flaw, profile, course)
    _try_all(examples, attempt, simpler_flaws, profile.failed_rules & _REFUSING_RULES)


def _course(profile: MazeProfile) -> Course:
    """Keep clear of the rules that have failed, and of those the edition does not require."""
    brief = [
        case
        for case in profile.edition.catalogue.cases
        if {"brief"} == case.tags & {"brief", "sized"}
    ]
    waived = {case.rule for case in brief if profile.edition.tier(case) != "required"}
    avoided = (profile.failed_rules | waived) & (_PLAYING_RULES | _REFUSING_RULES)
    return Course(
        frozenset(avoided),
        tuple(profile.directions),
        profile.launcher.dialect.shape,
        profile.is_unhurried,
    )


def _try_all(
    examples: Iterable[Example],
    attempt: Callable[[Example], Failure | None],
    simpler: Callable[[Example], Iterator[Example]],
    suspects: set[str],
) -> None:
    for example in examples:
        if failure := attempt(example):
            failure = shrink(example, failure, simpler, attempt)
            if not suspects:
                raise failure
            reason = f'{failure.reason}; this may be the fault in rule "{min(suspects)}" again'
            raise Blocked(reason, failure.expected, failure.evidence)


def _attempt_game(profile: MazeProfile, course: Course, game: Game) -> Failure | None:
    steps = _steps(course, game)
    if steps is None:
        return None
    with Player(profile, game.maze, "any-maze") as player:
        try:
            _play(player, course, steps)
        except Blocked:
            return None
        except Failure as failure:
            return _with_command(profile, failure, game.maze)
    return None


@functools.lru_cache(maxsize=512)
def _steps(course: Course, game: Game) -> tuple[str, ...] | None:
    """Everything to type, or None if shrinking has made a game that is not a fair one."""
    maze, place = game.maze, game.maze.start
    for step in game.walk:
        if step != LOOK:
            if not course.allows_step(maze, place, step):
                return None
            place = maze.after(place, step)
            if place == maze.exit:
                return None
    route = maze.route(place, maze.exit, course.directions)
    if not route or not course.allows_maze(maze):
        return None
    last = () if "winning" in course.failed else route[-1:]
    steps = (*game.walk, *route[:-1], LOOK, *last)
    return tuple(step for step in steps if step != LOOK or "map" not in course.failed)


def _play(player: Player, course: Course, steps: tuple[str, ...]) -> None:
    profile = player.profile
    player.expect_game_on()
    for step in steps:
        if step == LOOK:
            player.look()
            player.expect_game_on()
            if fault := map_fault(player):
                row, column = player.place
                raise player.verdict(fault, f"one X, at row {row + 1}, column {column + 1}")
            continue
        player.step(step)
        rule = player.actions[-1].rule
        if rule == "winning":
            expect_win(player)
        elif "winning" in course.failed and player.run.ended and not player.run.trouble:
            return  # a win too early, which has been charged
        else:
            player.expect_game_on()
            if rule != "moving" and not news(profile.said(player.heard[-1]), profile.chatter):
                expect_warning(player)


def _attempt_flaw(profile: MazeProfile, course: Course, flaw: Flaw) -> Failure | None:
    maze, launcher = flaw.maze, profile.launcher
    if not course.allows_maze(maze):
        return None
    flawed = maze.with_character(flaw.place, flaw.text)
    arguments = profile.edition.command_line(MAZE_FILE, maze.width, maze.height)
    with launcher.launch(arguments, flawed.file(launcher.dialect.final_newline)) as run:
        try:
            expect_refusal(profile, run)
        except Failure as failure:
            return _with_command(profile, failure, flawed)
    return None


def _with_command(profile: MazeProfile, failure: Failure, maze: Maze) -> Failure:
    evidence = failure.evidence or Evidence("")
    text = maze.file(profile.launcher.dialect.final_newline).decode()
    keys = "".join(f"{key}\\n" for key in [*evidence.keys, profile.key("quit")])
    pattern = text.replace("%", "%%").replace("\n", "\\n")
    # head, because most programs flood once their input ends.
    evidence.by_hand = (
        f"printf -- {shlex.quote(pattern)} > repeat.txt; printf '{keys}' | "
        f"{evidence.command.replace(MAZE_FILE, 'repeat.txt')} | head -n 2000"
    )
    return failure
