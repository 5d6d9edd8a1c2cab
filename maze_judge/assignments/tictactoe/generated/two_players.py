"""The games that two people play, which between them reach every kind of ending."""

import functools
import itertools
from collections.abc import Callable

from ..games import Game
from ..model import EMPTY, LINES, Board, Line, lines_on, marked

Plan = tuple[int, ...]  # the squares, in the order in which they are played

_MOST_REPLAYS = 30  # so that a fair coin picks one starter every time for 1 program in 50 million
# On a row, on a diagonal, and on two lines at once.
NINTH_MOVE_WINS = (
    (0, 3, 1, 4, 5, 7, 6, 8, 2),
    (0, 1, 4, 2, 5, 3, 7, 6, 8),
    (1, 0, 3, 2, 5, 6, 7, 8, 4),
)


def _in_turn(first: tuple[int, ...], second: tuple[int, ...]) -> Plan:
    pairs = itertools.zip_longest(first, second)
    return tuple(square for pair in pairs for square in pair if square is not None)


def _has_line(squares: tuple[int, ...]) -> bool:
    board: Board = functools.reduce(
        lambda board, square: marked(board, square, "X"), squares, EMPTY
    )
    return bool(lines_on(board))


def win(line: Line, by_starter: bool) -> Plan:
    """The starter's win leaves an earlier line empty, which some checks take for three alike."""
    others = [square for square in reversed(range(9)) if square not in line]
    if by_starter:
        parallels = [other for other in LINES.values() if not set(other) & set(line)]
        return _in_turn(line, parallels[-1][1:] if parallels else (others[0], others[1]))
    losing = next(
        three for three in itertools.combinations(others[::-1], 3) if not _has_line(three)
    )
    return _in_turn(losing, (line[2], line[0], line[1]))


def draws() -> list[Plan]:
    """All sixteen drawn boards, to show up any three squares that are mistaken for a line."""
    fives = itertools.combinations(range(9), 5)
    sides = ((five, tuple(sorted(set(range(9)) - set(five)))) for five in fives)
    return [_in_turn(*both) for both in sides if not any(map(_has_line, both))]


def between_two_people(play: Callable[[Plan], Game]) -> list[Game]:
    games: list[Game] = []
    for line in LINES.values():
        wins = [play(win(line, by_starter)) for by_starter in (True, False)]
        games += _until_both_win(play, win(line, by_starter=True), wins)
    ninths = [play(plan) for plan in NINTH_MOVE_WINS]
    if len({game.turns[0].mark for game in games if game.turns}) > 1:
        ninths = _until_both_win(play, NINTH_MOVE_WINS[0], ninths)
    return games + [play(plan) for plan in draws()] + ninths


def _until_both_win(play: Callable[[Plan], Game], plan: Plan, wins: list[Game]) -> list[Game]:
    """Where the starter is drawn by lot, one mark may have won them all."""
    while len(wins) < _MOST_REPLAYS and all(game.winner == wins[0].winner != "" for game in wins):
        wins = [*wins, play(plan)]
    return wins
