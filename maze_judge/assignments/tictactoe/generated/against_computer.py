"""Steers games against a computer towards the endings that have not been seen yet.

The computer is expected to repeat what it did in the same position. In a new one, it is expected
to win or block as often as it has so far. Each move is the one likeliest to bring a new ending.
"""

import functools
import random
from collections import Counter, defaultdict
from collections.abc import Callable

from ..games import Game
from ..model import Board, changes, free, is_over, lines_on, marked, winner, winning_squares
from ..referee import Referee
from .playing import Chooser

_ME, _IT = "X", "O"
_MOST_FRUITLESS = 14


def _plain(board: Board, mine: str) -> Board:
    return tuple(mark and (_ME if mark == mine else _IT) for mark in board)


@functools.cache
def _endings(board: Board) -> frozenset[str]:
    lines = lines_on(board)
    if not lines:
        return frozenset({"draw"})
    alone = {f"{winner(board)} {lines[0]}"} if len(lines) == 1 and not all(board) else set()
    return frozenset(alone | ({"ninth move"} if all(board) else set()))


@functools.cache
def _moves(board: Board, mark: str) -> dict[int, Board]:
    return {square: marked(board, square, mark) for square in free(board)}


@functools.cache
def _urgent(board: Board) -> list[int]:
    return winning_squares(board, _IT) or winning_squares(board, _ME)


class Opponent:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._replies: defaultdict[Board, list[int]] = defaultdict(list)
        self._urgent_moves = Counter({True: 1, False: 1})  # made, and missed
        self._seen: set[str] = set()
        self._chances: dict[tuple[Board, str], float] = {}  # by position and player to move

    def games(self, play: Callable[[Chooser], Game], most: int) -> list[Game]:
        games: list[Game] = []
        fruitless = 0
        while len(games) < most and fruitless < _MOST_FRUITLESS:
            known = len(self._seen)
            games.append(play(self._choose))
            self._learn(games[-1])
            fruitless = 0 if len(self._seen) > known else fruitless + 1
        return games

    def _choose(self, referee: Referee) -> int:
        board = _plain(referee.board, referee.mark)
        after = _moves(board, _ME)
        squares = self._random.sample(list(after), len(after))
        return max(squares, key=lambda square: round(self._chance(after[square], _IT), 3))

    def _chance(self, board: Board, mover: str) -> float:
        """Of a new ending."""
        chance = self._chances.get((board, mover))
        if chance is None:
            if is_over(board):
                chance = float(not _endings(board) <= self._seen)
            elif mover == _ME:
                chance = max(self._chance(after, _IT) for after in _moves(board, _ME).values())
            else:
                chance = self._chance_after_its_move(board)
            self._chances[board, mover] = chance
        return chance

    def _chance_after_its_move(self, board: Board) -> float:
        chances = {square: self._chance(after, _ME) for square, after in _moves(board, _IT).items()}
        guess = sum(chances.values()) / len(chances)
        if urgent := _urgent(board):
            alert = self._urgent_moves[True] / self._urgent_moves.total()
            guess += alert * (sum(chances[square] for square in urgent) / len(urgent) - guess)
        seen = self._replies.get(board, [])
        return (guess + sum(chances[square] for square in seen)) / (1 + len(seen))

    def _learn(self, game: Game) -> None:
        before: Board | None = None
        for turn in game.turns:
            after = _plain(turn.board, turn.mark)
            # The first move is taken to have been made on a board that was empty.
            asked = marked(before or ("",) * 9, turn.square, _ME)
            self._chances.pop((asked, _IT), None)
            self._chances.pop((after, _ME), None)
            if len(moved := changes(asked, after)) == 1 and not asked[moved[0]]:
                self._replies[asked].append(moved[0])
                if urgent := _urgent(asked):
                    self._urgent_moves[moved[0] in urgent] += 1
            before = after
        if before and game.is_finished and game.guesses < 2 and _endings(before) - self._seen:
            self._seen |= _endings(before)
            self._chances.clear()
