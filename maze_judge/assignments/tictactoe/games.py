"""The record of one game: what was played, what was said, and the first thing that went wrong."""

from dataclasses import dataclass, field, replace

from maze_judge.running.evidence import Evidence
from maze_judge.spec.failures import Cause, Failure

from . import drawing
from .model import EMPTY, Board, is_over, winner


@dataclass(frozen=True)
class Turn:
    square: int
    mark: str
    asked: list[str]  # the text that came before it
    said: list[str]  # the text that came after it
    board: Board  # afterwards, with any move of the computer's


@dataclass(frozen=True)
class Fault:
    cause: Cause
    reason: str
    expected: str
    square: int
    evidence: Evidence


@dataclass
class Game:
    evidence: Evidence
    opening: list[str] = field(default_factory=list)  # the text before the first move
    turns: list[Turn] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    doubt: str = ""  # why it could not be followed to its end
    stopped: bool = False  # the program took no more moves
    exited: bool = False
    trouble: str = ""  # a crash or a runaway at its end
    guesses: int = 0  # how many squares the computer's last move could be, if it was not drawn

    @property
    def board(self) -> Board:
        return self.turns[-1].board if self.turns else EMPTY

    @property
    def winner(self) -> str:
        return winner(self.board)

    @property
    def is_finished(self) -> bool:
        return is_over(self.board) and not self.doubt

    def pictured(self, moves: int | None = None) -> Evidence:
        turns = self.turns[:moves]
        return pictured(self.evidence, turns[-1].board if turns else EMPTY, turns)

    def failure(self, cause: Cause, reason: str, expected: str, hint: str = "") -> Failure:
        return Failure(reason, expected, self.pictured(), cause=cause, hint=hint)


def pictured(
    evidence: Evidence, board: Board, turns: list[Turn], ring: int | None = None
) -> Evidence:
    """With the board and the moves, and a ring round the culprit or the last move."""
    moves = [(turn.mark, turn.square) for turn in turns]
    ring = turns[-1].square if ring is None and turns else ring
    extra = {"board": list(board), "moves": [list(move) for move in moves], "ring": ring}
    return replace(evidence, picture=drawing.as_text(board, moves), extra=extra)
