"""The hard computer beside easyAI on 3x3, and against OpenSpiel's MCTS on 9x9."""

import statistics
import sys
import time

import pyspiel
from easyAI import AI_Player, Negamax, TranspositionTable
from easyAI.games import TicTacToe

from parlour.tictactoe.computer import choose
from parlour.tictactoe.rules import State, step
from parlour.tictactoe.solver import Solver

from .measure import side_by_side, status, target

GAMES, SIZE, WIN, SIMULATIONS = 20, 9, 5, 10_000


class TabledTicTacToe(TicTacToe):  # type: ignore[misc]
    def ttentry(self) -> tuple[int, ...]:
        return (*self.board, self.current_player)


def solve_with_easyai() -> None:
    search = Negamax(9, tt=TranspositionTable())
    search(TabledTicTacToe([AI_Player(search), AI_Player(search)]))
    assert search.alpha == 0


def solve_with_ours() -> None:
    solver = Solver(State(3, 3))
    assert max(solver.value_after(divmod(cell, 3)) for cell in range(9)) == 0


def play_mcts(number: int, times: list[list[float]]) -> float:
    """Our score in one game: 1 for a win and a half for a draw."""
    game = pyspiel.load_game("mnk", {"m": SIZE, "n": SIZE, "k": WIN})
    rollouts = pyspiel.RandomRolloutEvaluator(1, number)
    bot = pyspiel.MCTSBot(game, rollouts, 2.0, SIMULATIONS, 1000, True, number, False)
    theirs, ours, our_side = game.new_initial_state(), State(SIZE, WIN), number % 2
    while not theirs.is_terminal():
        began, is_ours = time.perf_counter(), ours.turn == our_side
        row, column = choose(ours, "hard", number) if is_ours else divmod(bot.step(theirs), SIZE)
        times[is_ours].append(time.perf_counter() - began)
        theirs.apply_action(row * SIZE + column)
        ours, _ = step(ours, (row, column))
    assert ours.over
    return float(theirs.returns()[our_side] + 1) / 2


def slowest_move(size: int, win: int) -> float:
    state, slowest = State(size, win), 0.0
    while not state.over:
        began = time.perf_counter()
        state, _ = step(state, choose(state, "hard", 0))
        slowest = max(slowest, time.perf_counter() - began)
    return slowest


def main() -> int:
    peer, ours = side_by_side(9, solve_with_easyai, solve_with_ours)
    print(f"solving 3x3: easyAI {peer * 1000:.1f} ms, ours {ours * 1000:.1f} ms")
    target("times faster than easyAI", peer / ours, least=5)
    boards = [(4, 4), (5, 4), (7, 4), (9, 5), (15, 5), (20, 3), (20, 4), (20, 5), (20, 6), (20, 20)]
    target("slowest move in self-play, seconds", max(slowest_move(*b) for b in boards), most=1)
    times: list[list[float]] = [[], []]
    scores = [play_mcts(number, times) for number in range(GAMES)]
    peer, ours = map(statistics.mean, times)
    print(f"won {scores.count(1)}, drew {scores.count(0.5)}, lost {scores.count(0)}")
    print(f"a move: MCTS {peer:.2f} s, ours {ours:.3f} s, our slowest {max(times[1]):.2f} s")
    target("score against MCTS, per cent", 100 * statistics.mean(scores), least=90)
    target("our time a move over MCTS's", ours / peer, most=1)
    return status()


if __name__ == "__main__":
    sys.exit(main())
