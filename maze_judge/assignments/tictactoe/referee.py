"""Follows one game, and compares each board that is drawn with the one that the rules give."""

from dataclasses import replace

from maze_judge.spec.failures import Cause

from . import causes
from .games import Fault, Game, Turn, pictured
from .model import SQUARES, Board, changes, count, free, is_over, marked, winner, winning_squares
from .player import Player
from .style import spelt


class Referee:
    def __init__(self, player: Player) -> None:
        self.player, self.style, self.run = player, player.style, player.run
        self.game = Game(self.run.evidence(), player.opening)
        self.board = player.first_board
        self.mark = ""  # of the player to move, once that is known
        self.is_playing = self.run.waiting and not player.is_astray

    def move(self, square: int) -> None:
        player = self.player
        asked, was_asked = player.reading.text, player.is_asked
        said = player.type(*self.style.moves[square]).text
        shown = player.shown
        mark = self.mark or self._first_mark(square)
        turn = Turn(square, mark, asked, said, marked(self.board, square, mark))
        if shown and shown[square] and count(shown) > count(self.board):
            compare = self._with_the_computer if self.style.against_computer else self._between_two
            compare(turn, shown)
        elif not was_asked or (shown and count(shown) < count(self.board) - 1):
            self.is_playing, self.game.stopped = False, True  # at the move before
            return
        elif mark and shown in (None, self.board):
            self._not_drawn(turn)
        else:
            self._not_marked(turn, shown)
        if self.is_playing and not self.run.waiting:
            self._ended()
        self.is_playing &= not is_over(self.board)

    def see_whether_it_stops(self) -> None:
        """At the end of a game, try one more move."""
        player, game = self.player, self.game
        if not self.run.waiting:
            self._ended()
            return
        board = max(self.board, player.shown or self.board, key=count)
        # A menu may end with the same words as a request for a move.
        has_menu = any(line.lstrip("([")[:1].isdigit() for line in player.reading.below)
        is_asked = player.is_asked and not player.sees_a_new_game and not has_menu
        is_worded, game.stopped = bool(player.question), True
        if is_asked or free(board):
            player.type(*self.style.moves[next(iter(free(board)), 4)])
            marks = count(player.shown or board)
            is_sure = is_worded or bool(self.run.waiting and player.shown)
            game.stopped = not (
                marks > count(board) or (marks == count(board) and is_asked and is_sure)
            )

    def _first_mark(self, square: int) -> str:
        """Either may be drawn by lot, but a board with only the computer's has lost mine."""
        shown, (mine, its) = self.player.shown, self.style.players
        if shown and self.style.against_computer and set(shown) == {"", its}:
            return mine
        return shown[square] if shown else ""

    def _between_two(self, turn: Turn, shown: Board) -> None:
        others = changes(turn.board, shown)
        if is_over(turn.board) or not others:
            self._accept(turn)
        elif others == free(turn.board) and len(others) == 1:  # it fills the last square itself
            self._accept(replace(turn, board=shown))
        elif others == [turn.square]:
            mark = shown[turn.square]
            reason = f"{mark} had just moved, and the next move was {mark}'s too"
            self._spoil(replace(turn, mark=mark), causes.TURN_KEPT, reason, f"{turn.mark} to move")
        else:
            self._changed_too(turn, next(other for other in others if other != turn.square))

    def _with_the_computer(self, turn: Turn, shown: Board) -> None:
        others = changes(turn.board, shown)
        if strays := [square for square in others if shown[square] in ("", turn.mark)]:
            self._changed_too(turn, strays[0])
        elif taken := [square for square in others if turn.board[square]]:
            reason = f"the computer put {shown[taken[0]]} on my {SQUARES[taken[0]]} square"
            self._spoil(turn, causes.COMPUTER_OVERWRITES, reason, "a free square", taken[0])
        elif is_over(turn.board):
            self._accept(turn)
            if others:
                self._moved_late(turn, shown, others[0])
        else:
            allowed = 1 + (self.player.is_unsure and not self.game.turns)
            self._accept(replace(turn, board=shown))
            self._count_the_computers_moves(turn, others, allowed)

    def _moved_late(self, turn: Turn, shown: Board, square: int) -> None:
        reason = f"I completed a line, and the computer then marked the {SQUARES[square]} square"
        self._fault(causes.COMPUTER_LATE, reason, "no move after a win", square)
        if all(shown) or winner(tuple("" if mark == turn.mark else mark for mark in shown)):
            self.game.doubt = "the computer's late move gave the game a second result"

    def _count_the_computers_moves(self, turn: Turn, squares: list[int], allowed: int) -> None:
        if len(squares) > allowed:
            names = " and the ".join(SQUARES[square] for square in squares)
            reason = f"after one move of mine, the computer marked the {names} squares"
            self._fault(causes.COMPUTER_REPEATS, reason, "one move", squares[-1])
        elif squares:
            return
        elif self.player.is_asked and not (count(self.board) > 3 and self.player.sees_a_new_game):
            reason = f"after {self._typed(turn)}, it was my turn again, with no new mark of its own"
            self._fault(causes.COMPUTER_SKIPS, reason, "one move by the computer", turn.square)
        else:
            self._infer_the_computers_move()

    def _not_drawn(self, turn: Turn) -> None:
        """A game's last board is often not drawn, or is drawn without its last move."""
        player, is_unchanged = self.player, bool(self.player.shown)
        was_asked, is_new = player.is_asked, player.sees_a_new_game and count(self.board) > 3
        if was_asked and is_unchanged:
            self._not_marked(turn, self.board)
        elif is_over(turn.board) or is_new or not self.run.waiting:
            self._accept(turn)
            self._infer_the_computers_move()
        elif self._stays_free(turn.square):
            self._not_marked(turn, self.board)
        elif was_asked or (player.shown and count(player.shown) > count(self.board)):
            self._doubt(f"no board could be read after {self._typed(turn)}")
        else:
            self._accept(turn)
            self._infer_the_computers_move()
            self.is_playing, self.game.stopped = False, True

    def _stays_free(self, square: int) -> bool:
        """With no board to look at, another move will bring one."""
        self.player.type(*self.style.moves[next(s for s in free(self.board) if s != square)])
        shown = self.player.shown
        return bool(shown and not shown[square] and count(shown) > count(self.board))

    def _infer_the_computers_move(self) -> None:
        if not self.style.against_computer or is_over(self.board):
            return
        turn = self.game.turns[-1]
        theirs = next((mark for mark in self.board if mark not in ("", turn.mark)), "")
        squares = winning_squares(self.board, theirs) if theirs else []
        squares = squares or (free(self.board) if count(self.board) == 8 else [])
        if squares and not self.run.trouble:
            self.game.guesses = len(squares)
            self._accept(
                replace(self.game.turns.pop(), board=marked(self.board, squares[0], theirs))
            )

    def _not_marked(self, turn: Turn, shown: Board | None) -> None:
        typed, expected = self._typed(turn), f"a mark on the {SQUARES[turn.square]} square"
        if trouble := self.run.trouble:
            self._spoil(turn, causes.CRASH_IN_PLAY, f"after {typed}, it {trouble}", expected)
        elif self.player.is_unsure and not self.game.turns:
            self._doubt("the computer may have moved first, and no board was drawn")
        elif shown and (elsewhere := changes(self.board, shown)):
            reason = f"after {typed}, the {SQUARES[elsewhere[0]]} square changed instead"
            self._spoil(turn, causes.WRONG_SQUARE, reason, expected)
        elif shown or (self.run.waiting and self._stays_free(turn.square)):
            self._spoil(turn, causes.WRONG_SQUARE, f"after {typed}, it was still free", expected)
        else:
            self._doubt(f"no board could be read after {typed}")

    def _changed_too(self, turn: Turn, other: int) -> None:
        reason = f"after {self._typed(turn)}, the {SQUARES[other]} square changed too"
        self._spoil(turn, causes.WRONG_SQUARE, reason, "one new mark")

    def _ended(self) -> None:
        game = self.game
        self.is_playing, game.stopped, game.exited = False, True, True
        game.trouble = self.run.trouble or ""
        if game.trouble and not is_over(self.board):
            reason = f"after {self._typed(game.turns[-1])}, it {game.trouble}"
            self._fault(causes.CRASH_IN_PLAY, reason, "the game to go on", game.turns[-1].square)

    def _typed(self, turn: Turn) -> str:
        return f"{spelt(self.style.moves[turn.square])} for the {SQUARES[turn.square]} square"

    def _accept(self, turn: Turn) -> None:
        self.game.turns.append(turn)
        self.board = turn.board
        self.mark = turn.mark if self.style.against_computer else self.style.other(turn.mark)

    def _fault(self, cause: Cause, reason: str, expected: str, square: int) -> None:
        board = self.player.shown or self.board
        evidence = pictured(self.run.evidence(), board, self.game.turns, square)
        self.game.faults.append(Fault(cause, reason, expected, square, evidence))

    def _spoil(
        self, turn: Turn, cause: Cause, reason: str, expected: str, square: int | None = None
    ) -> None:
        self.game.turns.append(replace(turn, board=self.board))
        self._fault(cause, reason, expected, turn.square if square is None else square)
        self.is_playing = False

    def _doubt(self, why: str) -> None:
        self.game.doubt, self.is_playing = why, False
