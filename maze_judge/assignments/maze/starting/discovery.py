"""Tries one style after another, until the program plays a valid maze."""

from collections.abc import Iterator
from dataclasses import replace

from maze_judge.blackbox.openings import options
from maze_judge.running.run import Run

from ..model import SHAPES
from ..readings.wording import sayings
from .calibration import MOST_STALLS, Calibration
from .launcher import Launcher, Style
from .openings import likely_openings, with_sizes_in_order

_USUAL_COMMANDS = (
    ("{file}", "{width}", "{height}"),
    ("{file}",),
    ("{width}", "{height}", "{file}"),
    (),
)


def commands(asked: tuple[str, ...]) -> list[tuple[str, ...]]:
    """The arguments that the course asks for, and then those that a student may have chosen."""
    return list(dict.fromkeys([asked, *_USUAL_COMMANDS]))


def discover(launcher: Launcher, asked: tuple[str, ...]) -> Calibration | None:
    """Find a style in which the program plays, and leave the launcher set to it."""
    plain = [Style(asked, (), shape, newline) for shape in SHAPES for newline in (True, False)]
    for style in plain:
        # Each start that runs away takes seconds, so there is one more try, as unlike as can be.
        if launcher.false_starts and style != plain[-1]:
            continue
        if found := _any_command(launcher, style):
            found = _with_the_start_found(launcher, found)
            launcher.style = with_sizes_in_order(launcher, found.style)
            return found
        if launcher.stalls >= MOST_STALLS:
            break
    return None


def _any_command(launcher: Launcher, plain: Style) -> Calibration | None:
    waiting: dict[tuple[str, ...], tuple[Style, list[str]]] = {}
    for arguments in commands(plain.arguments):
        style = replace(plain, arguments=arguments)
        screen, ways = _first_look(launcher, style)
        if ways and tuple(sayings(screen)) not in waiting:
            waiting[tuple(sayings(screen))] = style, screen
            if found := _best(launcher, ways):
                return found
        if (
            launcher.stalls >= MOST_STALLS
            or style.start_on(launcher.courtyard) in launcher.false_starts
        ):
            break
    for style, screen in waiting.values():
        if options(screen):  # a menu that wants a number may have spun on our letters
            launcher.stalls = min(launcher.stalls, MOST_STALLS - 2)
        for guess in likely_openings(launcher, style, screen):
            if found := _best(launcher, _first_look(launcher, guess)[1]):
                return found
    return None


def _first_look(launcher: Launcher, style: Style) -> tuple[list[str], list[Style]]:
    """What it shows at first, and the ways of typing that are worth trying."""
    launcher.style = style
    with launcher.probe(launcher.courtyard, "") as run:
        launcher.learn_costs(run)
        if run.terminal.state.runaway and len(run.replies) == 1:
            launcher.false_starts[style.start_on(launcher.courtyard)] = run
        return run.lines, list(_ways_of_typing(style, run)) if run.waiting else []


def _ways_of_typing(style: Style, run: Run) -> Iterator[Style]:
    opening, raw_at_first = sayings(run.lines), not run.terminal.reads_lines
    after_enter = sayings(run.type(""))
    # A pause ends in words that are not its prompt. A swallowed first key is no pause.
    may_pause = run.waiting and bool(opening) and opening[-1] not in after_enter
    raw = raw_at_first or (run.waiting and not run.terminal.reads_lines)
    for pause in (False, True) if may_pause else (False,):
        for keypresses in (True, False) if raw else (False,):
            yield replace(style, keypresses=keypresses, opening_pause=pause)


def _best(launcher: Launcher, styles: list[Style]) -> Calibration | None:
    """The first style that wins, or else the first that shows a map."""
    best = None
    for launcher.style in styles:
        calibration = Calibration(launcher).try_a_game()
        paused = replace(launcher.style, opening_pause=True)
        if paused != launcher.style and paused in styles and calibration.loses_its_first_key():
            continue
        if calibration.winning_keys:
            return calibration
        best = best or (calibration if calibration.plays else None)
    return best


def _with_the_start_found(launcher: Launcher, found: Calibration) -> Calibration:
    """A program that swaps the row and column of S can still be judged where they are equal."""
    if found.winning_keys:
        return found
    again = _best(launcher, [replace(found.style, diagonal_start=True)])
    return again if again and again.winning_keys else found
