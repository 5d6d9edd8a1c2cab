"""Finds out how to get past a program's questions, type a move and read its board.

It is a best-first search. A step either gives one more answer, or tries a notation by playing a
game blind. The screen suggests which steps are likeliest, but only the board's behaviour decides.
"""

import heapq
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from maze_judge.blackbox import openings
from maze_judge.blackbox.openings import enter
from maze_judge.running.crashes import missing_module
from maze_judge.running.evidence import Evidence
from maze_judge.running.program import Program
from maze_judge.running.run import Run

from ..games import Game
from ..generated.playing import Games
from ..model import free
from ..readings.marks import shows_marks
from ..readings.wording import prompt, words
from ..style import Style, start
from . import notations
from .calibration import try_notation
from .notations import Notation

Opening = tuple[str, ...]

_MOST_STARTS, _MOST_FOR_A_BRANCH, _MOST_BRANCHES, _MOST_ANSWERS = 160, 6, 6, 9
_MOST_SECONDS_ASLEEP = 300
_ASKS_FOR_A_MOVE = re.compile(
    r"(?i)\b[01]\W+(\w+\W+)?[89]\b|\b(rows?|col|column|move|position|square|spot|cell|turn)\b"
)


@dataclass(order=True)
class _Step:
    cost: float
    number: int
    opening: Opening = field(compare=False)
    notation: Notation | None = field(compare=False)  # None to look at what the opening leads to


class Calibration:
    def __init__(self, program: Program, opening: Opening | None, moves: Notation | None) -> None:
        """The opening and the moves are an edition's, where it gives them."""
        self._program, self._opening, self._moves = program, opening, moves
        self._screens: dict[Opening, list[str]] = {}
        self._spare: tuple[Opening, Run] | None = None  # a start that is still at a question
        self._starts, self._asleep = 0.0, 0.0
        self.evidence: Evidence | None = None  # of the attempt that got furthest
        self._progress = -1.0
        self.stopped: Evidence | None = None  # of a start that asked nothing, or lacked an import
        self.fate = ""
        self.missing = ""

    def first_style(self) -> Style | None:
        known = [self._moves] if self._moves else None
        return self._search(self._opening or (), known, _MOST_STARTS)

    def other_style(self, first: Style) -> Style | None:
        """The same program with the other kind of opponent, if one of its menus leads there."""
        if self._opening is not None:
            return None
        for opening in itertools.islice(self._branches(first.opening), _MOST_BRANCHES):
            style = self._search(opening, [first.moves], _MOST_FOR_A_BRANCH)
            if style and style.against_computer != first.against_computer:
                return style
        return None

    def _branches(self, opening: Opening) -> Iterator[Opening]:
        for depth, given in enumerate(opening):
            screen = self._screens[opening[:depth]]
            offered = [word for word in openings.choices(screen) if word.upper() not in "XO"]
            # Enter took a default, which the question shows last.
            taken = given or "".join(re.findall(r"\[(\w+)\]\W*$", "\n".join(screen)))
            yield from ((*opening[:depth], word) for word in offered if word != taken)

    def _search(self, root: Opening, known: list[Notation] | None, starts: int) -> Style | None:
        numbers, seen = itertools.count(), set[object]()
        steps = [_Step(0, next(numbers), root, None)]
        most = self._starts + starts
        try:
            while steps and self._starts < most and self._asleep < _MOST_SECONDS_ASLEEP:
                step = heapq.heappop(steps)
                if step.notation:
                    if style := self._try(step.opening, step.notation):
                        return style
                elif self._look(step.opening) and (state := self._state(step.opening)) not in seen:
                    seen.add(state)
                    for cost, opening, notation in self._next_steps(step.opening, known):
                        # Earlier doubts count for less once they have led somewhere new.
                        total = step.cost * 0.6 + cost
                        heapq.heappush(steps, _Step(total, next(numbers), opening, notation))
            return None
        finally:
            self._drop_spare()

    def _state(self, opening: Opening) -> object:
        """Two openings that agree in this have led to the same question."""
        text = "\n".join(self._screens[opening]).replace(opening[-1] if opening else "\0", "")
        names = sum(answer in openings.NAMES for answer in opening)
        marks = sum(answer.upper() in ("X", "O") for answer in opening)
        return re.sub(r"\s+", " ", text) if len(opening) < 2 else words(text), names, marks

    def _next_steps(
        self, opening: Opening, known: list[Notation] | None
    ) -> Iterator[tuple[float, Opening, Notation | None]]:
        screen = self._screens[opening]
        earlier = [self._screens.get(opening[:depth], []) for depth in range(len(opening))]
        asked = "\n".join([line for line in screen if line.strip()][-1:])
        answers = openings.answers(screen, opening)
        has_board, is_question = shows_marks(screen), min(answers.values()) < 1
        signs = has_board + bool(_ASKS_FOR_A_MOVE.search(asked)) - is_question
        # The same question again means that the last answer was refused.
        repeats = Counter(map(prompt, earlier[-2:]))[prompt(screen)]
        doubt = 2.5 * repeats if earlier and prompt(screen) == prompt(earlier[-1]) else 0
        text = "\n".join(line for lines in (*earlier, screen) for line in lines).rstrip()
        for cost, notation in (
            [(0.5, one) for one in known] if known else notations.suggested_by(text)
        ):
            yield (
                doubt + max(cost, 0) + cost / 10 + (3.0, 1.5, 0.0, -0.5)[signs + 1],
                opening,
                notation,
            )
        # Once there are marks on a board, an answer has been taken for a move.
        if self._opening is None and len(opening) < _MOST_ANSWERS:
            for answer, cost in answers.items():
                is_second_name = answer == openings.NAMES[1] and cost < 1
                yield (
                    (0 if is_second_name else doubt) + cost + 1.6 * max(signs, 0),
                    (*opening, answer),
                    None,
                )

    def _look(self, opening: Opening) -> bool:
        run = self._reach(opening)
        self._starts += 0.25  # a question that repeats for ever needs no new start
        self._spare, self._screens[opening] = (opening, run), run.lines
        self._note(run.evidence(), len(opening) / 100 if run.waiting else -0.5)
        missing = "" if run.waiting else missing_module(run.lines)
        if missing or not (run.waiting or len(run.replies) > 1):
            self.stopped, self.fate, self.missing = run.evidence(), run.fate, missing
        return run.waiting

    def _try(self, opening: Opening, notation: Notation) -> Style | None:
        attempt = try_notation(lambda: self._reach(opening), opening, notation)
        style = attempt.style if attempt.style and self._holds(attempt.style) else None
        self._note(attempt.evidence, 1 + attempt.progress)
        if attempt.missing:
            self.stopped, self.missing = attempt.evidence, attempt.missing
        return style and self._without_slips(style)

    def _without_slips(self, style: Style) -> Style:
        """A last answer that left the question as it was is a move that was refused."""
        before = self._screens.get(style.opening[:-1]) if style.opening else None
        if before and prompt(style.layout.read(before).below) in style.prompts[0]:
            shorter = replace(style, opening=style.opening[:-1])
            if self._game_in(shorter).turns[1:]:
                return self._without_slips(shorter)
        return style

    def _game_in(self, style: Style) -> Game:
        self._starts += 1
        return Games(self._program, style).play(lambda referee: free(referee.board)[0])

    def _holds(self, style: Style) -> bool:
        """Whether the board can be read in another game too."""
        game = self._game_in(style)
        return bool(game.turns[1:] or game.faults) or not game.doubt

    def _reach(self, opening: Opening) -> Run:
        if self._spare and opening[: len(self._spare[0])] == self._spare[0]:
            (given, run), self._spare = self._spare, None
        else:
            self._drop_spare()
            given, run = (), start(self._program, ())
            self._starts += 1
            self._asleep += round(run.terminal.slept)
        for answer in opening[len(given) :]:
            enter(run, answer)
        return run

    def _drop_spare(self) -> None:
        if self._spare:
            self._spare[1].close()
            self._spare = None

    def _note(self, evidence: Evidence, progress: float) -> None:
        if progress > self._progress:
            self.evidence, self._progress = evidence, progress
