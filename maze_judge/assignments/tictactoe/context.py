"""One scenario's view of the games that were played."""

import functools
from collections.abc import Callable
from typing import NoReturn

from maze_judge.running.program import Program
from maze_judge.running.run import Run
from maze_judge.spec.assignment import Context
from maze_judge.spec.failures import Blocked, CannotTell, Cause, Failure, NotApplicable

from .games import Fault, Game
from .generated.playing import MOST_TRIES
from .player import Player
from .profile import TicTacToeProfile
from .readings.endings import Endings
from .referee import Referee
from .style import Style


class TicTacToeContext(Context):
    profile: TicTacToeProfile
    style: Style
    games: list[Game]  # those that the scenario is about
    subject = ""  # what its When has done: square, play, win, both-win, draw, ninth or slip
    square: int
    slip: Callable[[], None]

    def begin(self) -> None:
        """Only a game that cannot be played blocks everything. Other failures spoil some games."""
        self.games = []
        if self.case.rule != "starting" and not self.profile.styles:
            self.block("this cannot be tried until a game can be played")

    def choose_opponent(self, against_computer: bool | None = None) -> None:
        styles = [s for s in self.profile.styles if against_computer in (None, s.against_computer)]
        if not styles:
            kind = "against a computer" if against_computer else "between two people"
            raise NotApplicable(f"no game {kind} was found")
        self.style = styles[0]

    @property
    def endings(self) -> Endings:
        return self.profile.endings(self.style)

    def faults(self, *causes: Cause) -> list[Fault]:
        return [
            fault for game in self.endings.games for fault in game.faults if fault.cause in causes
        ]

    def fail_on(self, faults: list[Fault]) -> None:
        for fault in faults:
            raise Failure(fault.reason, fault.expected, fault.evidence, cause=fault.cause)

    def consider(self, subject: str, games: list[Game], what: str) -> None:
        """Go on with these games, or say why there are none."""
        self.subject, self.games, self.started = subject, games, None
        if games:
            return
        played = self.endings.games
        if self.style.against_computer and any(game.is_finished for game in played):
            raise NotApplicable(f"in {len(played)} games, the computer never allowed {what}")
        if self.earlier:
            self.block(f"an earlier failure kept the games from reaching {what}")
        game = next((game for game in played if not game.is_finished), played[0])
        reason = f"no game could be followed as far as {what}"
        raise CannotTell(reason + (f": {game.doubt}" if game.doubt else ""), "", game.pictured())

    def replay(self, game: Game) -> Player:
        """A fresh start that has come to the same board. Luck may take it elsewhere at first."""
        for _ in range(MOST_TRIES):
            referee = Referee(player := self._new_game())
            for turn in game.turns:
                if referee.is_playing and not referee.board[turn.square]:
                    player.heard_before = len(player.run.replies)
                    referee.move(turn.square)
            if referee.board == game.board:
                return player
        raise NotApplicable("the same game could not be played again")

    def running(self) -> Run:
        """The ready-made steps go on from the game that the scenario has come to."""
        if not self.started and hasattr(self, "style"):
            player = self.replay(self.games[0]) if self.games else self._new_game()
            self.started = player.run
            self.acted(player.run, player.heard_before)
        return super().running()

    @functools.cached_property
    def _program(self) -> Program:
        return self.profile.program

    def _new_game(self) -> Player:
        player = Player(self._program, self.style)
        self.to_close.enter_context(player.run)
        return player

    def announced(self, games: list[Game]) -> list[Game]:
        """Those of the games that had a result at all. The others have failed already."""
        found = self.endings.announced(games)
        if not found:
            self.block("this cannot be tried until the program announces that result")
        return found

    def block(self, reason: str) -> NoReturn:
        first = next((failure for failure in self.earlier if failure.cause), None)
        raise Blocked(
            reason, cause=Cause(first.cause, first.headline, first.hint) if first else None
        )
