"""The planned games are what they claim to be."""

import pytest

from maze_judge.assignments.tictactoe.generated import two_players
from maze_judge.assignments.tictactoe.model import EMPTY, LINES, is_over, lines_on, marked, winner


def played(plan):
    board = EMPTY
    for number, square in enumerate(plan):
        assert not is_over(board) and not board[square]
        board = marked(board, square, "XO"[number % 2])
    return board


@pytest.mark.parametrize("name", LINES)
def test_each_player_wins_on_each_line(name):
    boards = [played(two_players.win(LINES[name], by_starter)) for by_starter in (True, False)]
    assert [(winner(board), lines_on(board)) for board in boards] == [
        ("X", (name,)),
        ("O", (name,)),
    ]


def test_the_draws_and_the_ninth_move_wins_fill_the_board():
    draws, wins = (
        [*map(played, some)] for some in (two_players.draws(), two_players.NINTH_MOVE_WINS)
    )
    assert len(set(draws)) == 16
    assert all(map(all, draws + wins))
    assert {winner(board) for board in draws} == {""}
    assert [len(lines_on(board)) for board in wins] == [1, 1, 2]
