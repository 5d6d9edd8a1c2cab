"""Works out how a program lays out its board, from its replies to moves typed blind.

Every three by three lattice that passes through a mark is a guess. The best guess is the one on
which the moves land where they were aimed, give or take a turn or a flip of the board.
"""

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from maze_judge.blackbox.grids import CUTTERS, Cutter, at_bars, at_columns, tidied

from ..model import EMPTY, SYMMETRIES, Board, changes, count, is_over
from .boards import Layout, mark_in, rulings_at
from .marks import drawn, likely_marks

_TALLEST_ROW, _MOST_COLUMNS = 6, 12


@dataclass
class Trial:
    """Squares aimed at, in the notation's own order, and what came back."""

    before: list[str]
    squares: list[int] = field(default_factory=list)
    replies: list[list[str]] = field(default_factory=list)
    halves: list[list[str]] = field(default_factory=list)  # replies to the first part of a move
    by_key: bool = False  # the first move needed no Enter


@dataclass
class Fit:
    layout: Layout
    symmetry: tuple[int, ...]
    hits: int = 0
    misses: int = 0
    late: bool = False  # the first move went nowhere, so something else was being asked
    marks: list[list[str]] = field(default_factory=list)  # of the hits, trial by trial
    answers: list[list[str]] = field(default_factory=list)  # other marks that came with each hit
    first_answers: list[bool] = field(default_factory=list)  # whether any came with a trial's first

    @property
    def score(self) -> tuple[int, int]:
        return self.hits - self.misses, sum(map(bool, self.answers))

    @property
    def is_plain(self) -> bool:
        """Two marks, and every move where it belongs."""
        marks = {mark for marks in (*self.marks, *self.answers) for mark in marks}
        return len(marks) == 2 and self.hits >= 3 and not self.misses


def best_fit(trials: list[Trial], typed: list[str]) -> Fit | None:
    best: Fit | None = None
    for marks in likely_marks([trial.replies for trial in trials], typed):
        fits = [fit for layout in _guesses(trials, marks) for fit in _fits(layout, trials)]
        best = max([best, *fits] if best else fits, key=lambda fit: fit.score, default=None)
        if best and best.is_plain:
            break
    return best


def _fits(layout: Layout, trials: list[Trial]) -> Iterator[Fit]:
    seen = [_boards(layout, trial) for trial in trials]
    if any(len(set(boards) - {None}) > 2 for boards in seen):
        for symmetry in SYMMETRIES:
            fit = Fit(layout, symmetry)
            for trial, boards in zip(trials, seen, strict=True):
                _follow(fit, trial.squares, boards)
            yield fit


def _guesses(trials: list[Trial], marks: frozenset[str]) -> Iterator[Layout]:
    replies = [tidied(reply) for trial in trials for reply in trial.replies]
    for cut in CUTTERS:
        tried: set[Layout] = set()
        for columns in _column_triples(cut, replies, marks):
            for lines, step in itertools.product(replies[:2], range(1, _TALLEST_ROW + 1)):
                for top in range(len(lines) - 2 * step):
                    layout = _layout_at(lines, top, step, cut, columns, marks)
                    if layout and layout not in tried:
                        tried.add(layout)
                        yield layout


def _column_triples(
    cut: Cutter, replies: list[list[str]], marks: frozenset[str]
) -> Iterator[tuple[int, int, int]]:
    uses = Counter(
        column
        for lines in replies
        for line in lines
        for column, text in enumerate(cut(drawn(line) if cut is at_columns else line))
        if mark_in(text, marks)
    )
    columns = sorted(column for column, _ in uses.most_common(_MOST_COLUMNS))
    for left, middle, right in itertools.combinations(columns, 3):
        if middle - left == right - middle or (cut is at_columns and len(columns) == 3):
            yield left, middle, right


def _layout_at(
    lines: list[str],
    top: int,
    step: int,
    cut: Cutter,
    columns: tuple[int, int, int],
    marks: frozenset[str],
) -> Layout | None:
    rows = tuple(cut(lines[top + n * step])[: columns[2] + 1] for n in range(3))
    if any(len(row) <= columns[2] for row in rows):
        return None
    squares = [row[column] for row in rows for column in columns]
    blanks = {square for square in squares if not mark_in(square, marks)}
    if not 1 <= sum(bool(mark_in(square, marks)) for square in squares) <= 3:
        return None
    layout = Layout(cut, columns, step, rows, rulings_at(lines, top, step), marks)
    if len(blanks) > 1:
        # Free squares are alike or are labelled. A mixture is junk from memory that was never set.
        is_labelled = len(blanks) == sum(square in blanks for square in squares)
        return layout if is_labelled or cut is at_bars else None
    # All free squares look alike, so the marked ones did too.
    (blank,) = blanks
    cleared = [[blank if c in columns else text for c, text in enumerate(row)] for row in rows]
    return replace(layout, rows=tuple(map(tuple, cleared)))


def _boards(layout: Layout, trial: Trial) -> list[Board | None]:
    start = next(reversed(layout.read(trial.before).boards), EMPTY)
    boards = [layout.read(reply).board for reply in trial.replies]
    return [start if count(start) <= 1 else EMPTY, *boards]


def _follow(fit: Fit, squares: list[int], boards: list[Board | None]) -> None:
    board, ignored = boards[0] or EMPTY, 0
    marks: list[str] = []
    for number, (aimed, shown) in enumerate(zip(squares, boards[1:], strict=True)):
        square, after = fit.symmetry[aimed], shown or board
        if is_over(board) or count(after) < count(board):
            break
        if board[square]:
            pass
        elif after[square]:
            # Moves ignored at the end are no misses: the game may have been over.
            fit.hits, fit.misses, ignored = fit.hits + 1, fit.misses + ignored, 0
            marks.append(after[square])
            fit.answers.append([after[s] for s in changes(board, after) if s != square])
            fit.first_answers += [bool(fit.answers[-1])] if len(marks) == 1 else []
        else:
            fit.late |= number == 0
            ignored += after == board
            fit.misses += after != board
        board = after
    fit.marks.append(marks)
