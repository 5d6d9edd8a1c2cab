"""Searches for the answers that lead through a menu or some questions, knowing no words."""

import re
from collections.abc import Iterator
from dataclasses import replace

from maze_judge.blackbox.openings import options
from maze_judge.running.run import Run

from ..readings.maps import find_picture
from ..readings.wording import sayings
from .calibration import MOST_STALLS
from .launcher import Launcher, Style

_MOST_ANSWERS, _MOST_TRIES = 6, 160
_WHOLE_COMMAND = "{file} {width} {height}"
_NAME = "zelig"  # none of its letters is a key of the game


def likely_openings(launcher: Launcher, style: Style, screen: list[str]) -> Iterator[Style]:
    """Each list of answers after which there seems to be a game, the shortest first."""
    seen = {(frozenset(sayings(screen)), frozenset[str]())}
    level, tries = [(style, screen)], 0
    for _ in range(_MOST_ANSWERS):
        tried = [
            (replace(parent, answers=(*parent.answers, answer)), question)
            for parent, question in level
            for answer in _answers(parent.answers, question)
        ][: _MOST_TRIES - tries]
        tries, level = tries + len(tried), []
        launcher.style = style
        maze = launcher.exit_ahead("right")
        for guess, question in tried:
            if launcher.stalls >= MOST_STALLS:
                return
            launcher.style = guess
            with launcher.probe(maze, "") as run:
                reply, said = run.lines, sayings(run.lines)
                state = frozenset(said), frozenset(a for a in guess.answers if "{" in a)
                if not run.waiting or state in seen:
                    continue
                seen.add(state)
                is_a_game = _is_a_game(launcher, run)
            if is_a_game:
                yield guess
            asked_again = said[-1:] == sayings(question)[-1:] and re.search(r"\w", "".join(said))
            if not (asked_again and "{" in guess.answers[-1]):
                level.append((guess, reply))


def _answers(given: tuple[str, ...], screen: list[str]) -> list[str]:
    used = "".join(given)
    needs_file = "{file}" not in used and "{stem}" not in used
    found = ["{file}", "{stem}"] if needs_file else []
    if "{width}" not in used:
        found += ["{width}", "{width} {height}", *([_WHOLE_COMMAND] if needs_file else [])]
    elif "{height}" not in used:
        found.append("{height}")
    # A plain answer comes first, so that the file's name is not given as the player's.
    return list(dict.fromkeys([*options(screen), "1", "y", "", *found]))


def _is_a_game(launcher: Launcher, run: Run) -> bool:
    """A quick look, with E two steps to the right: a map appears, or those steps end it."""
    maze = launcher.exit_ahead("right")
    for key in "mMddDD":
        lines = run.type(key, enter=run.terminal.reads_lines)
        if find_picture(lines, maze, maze.start):
            return True
        if not run.waiting:
            return run.ended and key in "dD"
    # Or it may have announced a win, and stayed.
    return len({tuple(sayings(reply.lines)) for reply in run.replies[-4:]}) > 2


def pause_is_a_question(launcher: Launcher) -> bool:
    """Enter gets past it, but a word that is typed there is said back, as a player's name is."""
    if not launcher.style.opening_pause:
        return False
    with launcher.launch(launcher.style.start_on(launcher.courtyard)) as run:
        return any(_NAME in line.lower() for line in run.type(_NAME))


def with_sizes_in_order(launcher: Launcher, style: Style) -> Style:
    """A square maze cannot show whether the height is asked for first. A wide one can."""

    def swap(words: tuple[str, ...]) -> tuple[str, ...]:
        fields = {"width": "{height}", "height": "{width}", "file": "{file}", "stem": "{stem}"}
        return tuple(word.format(**fields) for word in words)

    if style.shape != "square" or not any("{width}" in answer for answer in style.answers):
        return style
    for guess in (style, replace(style, answers=swap(style.answers))):
        launcher.style = replace(guess, shape="wide")
        with launcher.probe(launcher.exit_ahead("right"), "") as run:
            if run.waiting and _is_a_game(launcher, run):
                return guess
    return style
