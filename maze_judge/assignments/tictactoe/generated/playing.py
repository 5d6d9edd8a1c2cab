"""Plays one game after another, each in a fresh start of the program."""

from collections.abc import Callable

from maze_judge.running.program import Program
from termdriver.terminal import State

from ..games import Game
from ..model import count
from ..player import Player
from ..referee import Referee
from ..style import LATER_LIMITS, LIMITS_AFTER_A_SPIN, OPENING_LIMITS, Style

Chooser = Callable[[Referee], int]
MOST_TRIES = 16  # at a first move, since the questions may depend on the toss of a coin


class Games:
    def __init__(self, program: Program, style: Style) -> None:
        self._program, self._style = program, style
        self._has_spun = False

    def play(self, choose: Chooser) -> Game:
        for _ in range(MOST_TRIES):
            game = self._play_once(choose)
            if game.turns:
                break
            game.doubt = game.doubt or "the opening answers did not lead to a game"
        return game

    def _play_once(self, choose: Chooser) -> Game:
        player = Player(self._program, self._style)
        with player.run as run:
            referee = Referee(player)
            while referee.is_playing:
                marks = count(referee.board)
                run.limits = (
                    OPENING_LIMITS
                    if marks < 3
                    else LIMITS_AFTER_A_SPIN
                    if self._has_spun
                    else LATER_LIMITS
                )
                referee.move(choose(referee))
            if referee.game.is_finished and not referee.game.stopped:
                referee.see_whether_it_stops()
            referee.game.evidence = run.evidence()
            self._has_spun |= run.terminal.state is State.SPINNING
        return referee.game
