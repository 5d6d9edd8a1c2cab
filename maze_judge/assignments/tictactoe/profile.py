"""What is learnt about one program: how it is played, and the games that all scenarios share."""

import functools
from typing import Any

from maze_judge.running.program import Program
from maze_judge.spec.assignment import Profile
from maze_judge.spec.failures import CannotTell, Failure

from . import causes
from .edition import TicTacToeEdition
from .generated import two_players
from .generated.against_computer import Opponent
from .generated.playing import Games
from .readings.endings import Endings
from .starting.discovery import Calibration
from .style import Style, spelt

_GAMES_IF_ONLY_OPPONENT, _GAMES_IF_A_CHOICE = 60, 10
_UNREAD = (
    "If the game works when you play it, your teacher will need to look. It helps to print the "
    "whole board after every move, and to say in the prompt what to type."
)
_JUNK = (
    "It printed bytes that are not text, shown here with \\x. If they are on the board, give "
    "every square a value before the game begins."
)


class TicTacToeProfile(Profile):
    edition: TicTacToeEdition

    @property
    def program(self) -> Program:
        """Each caller gets the series of seeds from its beginning, whoever asked before."""
        return super().program.with_varied_luck()

    @functools.cached_property
    def _calibration(self) -> Calibration:
        return Calibration(self.program, self.edition.opening, self.edition.moves)

    @functools.cached_property
    def _first_style(self) -> Style | None:
        return self._calibration.first_style()

    @functools.cached_property
    def styles(self) -> list[Style]:
        """Two people come first, since they can reach every ending."""
        first = self._first_style
        found = [first, self._calibration.other_style(first)] if first else []
        return sorted(filter(None, found), key=lambda style: style.against_computer)

    @functools.cached_property
    def _played(self) -> dict[Style, Endings]:
        return {}

    def endings(self, style: Style) -> Endings:
        """The same games, whichever scenario asks first."""
        if style not in self._played:
            table = Games(self.program, style)
            if style.against_computer:
                most = _GAMES_IF_ONLY_OPPONENT if len(self.styles) == 1 else _GAMES_IF_A_CHOICE
                games = Opponent(self.seed).games(table.play, most)
            else:
                games = two_players.between_two_people(
                    lambda plan: table.play(lambda referee: plan[len(referee.game.turns)])
                )
            self._played[style] = Endings(games, style.against_computer)
        return self._played[style]

    def probe(self) -> Failure | None:
        if self._first_style:
            return None
        problem = self.why_unplayable()
        return problem if isinstance(problem, Failure) else Failure(problem.reason)

    def why_unplayable(self) -> Failure | CannotTell:
        found, expected = self._calibration, "a board that shows each move"
        if found.missing:
            reason = f"it imports {found.missing}, which is not installed"
            hint = f"Do without {found.missing}, or ask whether your course allows it."
            return Failure(reason, expected, found.stopped, cause=causes.MISSING_IMPORT, hint=hint)
        if found.stopped:
            reason = f"before it had asked for anything, it {found.fate}"
            return Failure(reason, expected, found.stopped, cause=causes.NO_GAME)
        return CannotTell(
            "the judge found no way to make moves and see them on a 3 by 3 board",
            expected,
            found.evidence,
            hint=_JUNK if "\\x" in str(found.evidence) else _UNREAD,
        )

    def notes(self) -> list[str]:
        return [_described(style) for style in self.styles]

    def details(self) -> dict[str, Any]:
        played = [
            {
                "opponent": "computer" if style.against_computer else "person",
                "opening": list(style.opening),
                "moves": [list(move) for move in style.moves],
                "marks": list(style.players),
            }
            for style in self.styles
        ]
        return {"played": played}


def _described(style: Style) -> str:
    who = "against the computer" if style.against_computer else "as two people"
    opening = f"answering {spelt(style.opening)}, and " if style.opening else ""
    corners = (
        f"{spelt(style.moves[0])} for the top left and {spelt(style.moves[8])} for the bottom right"
    )
    return f"It was played {who}, {opening}typing {corners}."
