"""Tries one notation after one opening, by playing blind and then looking for the board."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from maze_judge.blackbox.openings import enter
from maze_judge.running.crashes import missing_module
from maze_judge.running.evidence import Evidence
from maze_judge.running.run import Run

from ..model import count, is_over
from ..readings.layouts import Fit, Trial, best_fit
from ..readings.marks import shows_marks
from ..readings.wording import prompt
from ..style import LATER_LIMITS, Style, past_pauses
from .notations import Notation

# Each is a draw between two people, and begins on an edge, where a computer seldom does.
_ORDERS = (
    (1, 4, 0, 2, 6, 3, 5, 7, 8),
    (5, 2, 6, 4, 0, 3, 1, 8, 7),
    (7, 0, 2, 8, 3, 6, 4, 5, 1),
    (3, 8, 2, 0, 4, 5, 7, 6, 1),
    (1, 6, 5, 0, 3, 4, 8, 2, 7),
)
_HITS_NEEDED = 6


@dataclass(frozen=True)
class Attempt:
    style: Style | None
    progress: int  # how many moves landed where they were aimed
    evidence: Evidence
    missing: str = ""  # an import


def try_notation(reach: Callable[[], Run], opening: tuple[str, ...], notation: Notation) -> Attempt:
    trials: list[Trial] = []
    for order in _ORDERS:
        with reach() as run:
            trials.append(_play(run, notation, order))
            evidence, missing = run.evidence(), "" if run.waiting else missing_module(run.lines)
        fit = best_fit(trials, list(opening))
        if fit is None or fit.late or fit.misses * 2 > fit.hits:
            # A short game against a computer may not show all three columns.
            if len(trials) == 1 and fit is None and _is_lively(trials[0]):
                continue
            break
        if fit.hits >= _HITS_NEEDED and fit.misses * 4 <= fit.hits:
            style = _style(fit, trials, opening, notation)
            return Attempt(style, fit.hits, evidence)
        if fit.hits < len(trials):
            break
    return Attempt(None, fit.hits if fit else 0, evidence, missing)


def _play(run: Run, notation: Notation, order: tuple[int, ...]) -> Trial:
    trial = Trial(run.lines)
    takes_keys = not run.terminal.reads_lines
    prompts = {prompt(run.lines)}
    for square in order:
        if not run.waiting or (len(trial.squares) == 3 and not _is_lively(trial)):
            break
        reply: list[str] = []
        for part, entry in enumerate(notation[square]):
            if part == 1 and len(trial.squares) < 2:
                trial.halves.append(list(reply))
            reply += enter(run, entry)
        if not trial.squares:
            trial.by_key = takes_keys and len(entry) == 1 and run.replies[-1].typed == entry
        trial.squares.append(square)
        trial.replies.append(reply + past_pauses(run, prompts))
        if len(trial.squares) == 4:
            run.limits = LATER_LIMITS
    return trial


def _is_lively(trial: Trial) -> bool:
    return len({tuple(reply) for reply in trial.replies if shows_marks(reply)}) > 1


def _style(
    fit: Fit,
    trials: list[Trial],
    opening: tuple[str, ...],
    notation: Notation,
) -> Style | None:
    typed = Counter(mark for marks in fit.marks for mark in marks)
    answered = Counter(mark for marks in fit.answers for mark in marks)
    against_computer = sum(map(bool, fit.answers)) * 2 > len(fit.answers) or (
        len(typed) == 1 and bool(set(answered) - set(typed))
    )
    if against_computer:
        mine = typed.most_common(1)[0][0]
        others = [mark for mark, _ in answered.most_common() if mark != mine]
        if not others or not any(fit.first_answers):
            return None  # a move drawn twice, or the computer's move drawn only a turn later
        players = mine, others[0]
    else:
        before = fit.layout.read(trials[0].before).boards
        if (len(typed) == 1 and fit.misses) or (before and count(before[-1]) == 1):
            return None  # the other mark was not read, or an answer was taken for a move
        both = sorted([mark for mark, _ in typed.most_common(2)], key=lambda m: m not in "Xx")
        players = both[0], both[1] if both[1:] else "O" if both[0] != "O" else "X"
    marks = frozenset({*players, *typed, *answered})
    has_labels = any(
        text.isalpha() and text not in marks for row in fit.layout.rows for text in row
    )
    layout = replace(fit.layout, marks=marks, takes_any_letter=against_computer and not has_labels)
    moves = tuple(notation[fit.symmetry.index(square)] for square in range(9))
    asking = {prompt(layout.read(trial.before).below) for trial in trials}
    for trial in trials:
        readings = [layout.read(reply) for reply in trial.replies[:4]]
        early = [
            s for s in readings if s.board and 0 < count(s.board) <= 4 and not is_over(s.board)
        ]
        asking |= {prompt(reading.below) for reading in early}
    halves = [half for trial in trials for half in trial.halves]
    prompts = frozenset(asking), frozenset(prompt(layout.read(half).below) for half in halves)
    return Style(opening, moves, layout, players, against_computer, prompts, trials[0].by_key)
