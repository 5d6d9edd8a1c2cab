"""Reads how games ended. An announcement is text that ordinary moves do not bring."""

from collections import Counter
from functools import cached_property

from maze_judge.blackbox.openings import NAMES
from maze_judge.blackbox.wording import tokens

from ..causes import COMPUTER_OVERWRITES, COMPUTER_REPEATS, COMPUTER_SKIPS
from ..games import Game
from ..model import count
from .wording import shape, words

_NO_LINE_YET = 4  # marks on the board


class Endings:
    def __init__(self, games: list[Game], against_computer: bool) -> None:
        self.games, self._against_computer = games, against_computer
        # What a computer that cheats did with a move that was not drawn is anybody's guess.
        faults = {fault.cause for game in games for fault in game.faults}
        self.has_cheated = bool(faults & {COMPUTER_OVERWRITES, COMPUTER_REPEATS, COMPUTER_SKIPS})
        finished = [g for g in games if g.is_finished and not (g.guesses and self.has_cheated)]
        self.wins = [game for game in finished if game.winner and not all(game.board)]
        self.ninth_move_wins = [game for game in finished if game.winner and all(game.board)]
        self.draws = [game for game in finished if not game.winner]

    @cached_property
    def _ordinary(self) -> set[str]:
        early: set[str] = set()
        midway, last = Counter[str](), Counter[str]()
        for game in self.games:
            early.update(map(shape, game.opening))
            for turn in game.turns:
                shapes = set(map(shape, turn.said))
                if turn is game.turns[-1]:
                    last.update(shapes)
                elif count(turn.board) <= _NO_LINE_YET:
                    early |= shapes
                else:
                    midway.update(shapes)
        return early | {"", *(one for one in midway if midway[one] >= last[one])}

    def unusual(self, lines: list[str]) -> list[str]:
        """With any line that one of them introduces, as in "The winner is:"."""
        is_new = [shape(line) not in self._ordinary for line in lines]
        return [
            line
            for number, line in enumerate(lines)
            if is_new[number]
            or (number and is_new[number - 1] and lines[number - 1].endswith((":", "...")))
        ]

    def announcement(self, game: Game) -> list[str]:
        return self.unusual(game.turns[-1].said)

    def shapes(self, game: Game) -> set[str]:
        return set(map(shape, self.announcement(game)))

    def wording(self, game: Game) -> set[str]:
        return set(map(words, self.announcement(game)))

    def announced(self, games: list[Game]) -> list[Game]:
        return [game for game in games if self.announcement(game)]

    @cached_property
    def winning_shapes(self) -> set[str]:
        return {one for game in self.wins for one in self.shapes(game)}

    def labels(self, game: Game, mark: str) -> set[str]:
        """What the program called that player in that game."""
        return {mark, mark.upper()} | (set() if self._against_computer else _called(game, mark))

    def named(self, game: Game) -> tuple[bool, bool]:
        """Whether the announcement names the winner, and whether it names the loser."""
        loser = next(mark for mark in game.board if mark not in ("", game.winner))
        said = tokens(self.announcement(game)) - self._in_every_win
        return bool(said & self.labels(game, game.winner)), bool(said & self.labels(game, loser))

    @cached_property
    def naming_lines(self) -> set[str]:
        """The lines that come with only some wins, and always name the winner."""
        wins = self.announced(self.wins)
        said = [(game, line) for game in wins for line in set(self.announcement(game))]
        times = Counter(line for _, line in said)
        others = {
            line for game, line in said if not tokens([line]) & self.labels(game, game.winner)
        }
        return {line for line in times if times[line] < len(wins)} - others

    @cached_property
    def _in_every_win(self) -> set[str]:
        """The O of "O jogador venceu" is nobody's mark."""
        wins = self.announced(self.wins)
        if len({game.winner for game in wins}) < 2:
            return set()
        return set.intersection(*(tokens(self.announcement(game)) for game in wins))


def _called(game: Game, mark: str) -> set[str]:
    """The names, and such as "Player 1", with which only that player was asked to move."""
    own = [turn.asked for turn in game.turns if turn.mark == mark]
    others = [turn.asked for turn in game.turns if turn.mark != mark]
    for depth in range(1, 5):
        first, second = (
            _always(one, other, depth) for one, other in ((own, others), (others, own))
        )
        if first and second:
            return first
    return set()


def _always(own: list[list[str]], others: list[list[str]], depth: int) -> set[str]:
    names = {name.lower() for name in NAMES}
    found = set.intersection(*(tokens(lines[-depth:]) for lines in own))
    found -= {token for lines in others for token in tokens(lines[-depth:])}
    return {token for token in found if token in names or " " in token}
