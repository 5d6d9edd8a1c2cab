"""One scenario's view of a program, and how it fails."""

from typing import NoReturn

from maze_judge.spec.assignment import Context
from maze_judge.spec.failures import Blocked, CannotTell, Cause, Failure

from . import causes
from .model import Secret
from .player import Game
from .profile import HangmanProfile

_UNPINNED = "the judge could not make the program pick a word that it can learn, so it cannot tell"


class HangmanContext(Context):
    profile: HangmanProfile
    secrets: list[Secret]  # those that the scenario is about

    def begin(self) -> None:
        super().begin()
        if self.case.rule != "starting" and not self.profile.style:
            raise Blocked("this cannot be tried until a game can be played")

    def known_words(self) -> list[Secret]:
        if not self.profile.secrets:
            raise CannotTell(_UNPINNED)
        return self.profile.secrets

    def fail(
        self, secret: Secret, game: Game, cause: Cause, reason: str, expected: str
    ) -> NoReturn:
        if not secret.is_repeatable(game):
            raise CannotTell(_UNPINNED)
        # A letter that is typed at a menu, after the game, is the judge's own doing.
        if game.trouble and secret.is_asked(secret.play(game.guesses[:-1])):
            cause, reason = causes.CRASH, f"it {game.trouble}"
        raise Failure(reason, expected, secret.evidence(game), cause=cause)
