"""Tic-tac-toe, as the engine sees it."""

import sys
from pathlib import Path

from maze_judge.assignments.assignment import Assignment
from maze_judge.assignments.edition import Edition
from maze_judge.assignments.evidence import Evidence
from maze_judge.assignments.program import Program

from .. import BIN, FEATURES
from . import drawing, steps
from .causes import CAUSES
from .context import TicTacToeContext
from .edition import TicTacToeEdition
from .profile import TicTacToeProfile

_HERE = Path(__file__).parent


class TicTacToeAssignment(Assignment):
    def own_program(self, edition: Edition) -> Program:
        return Program((sys.executable, str(BIN / "tictactoe")), "bin/tictactoe")

    def draw(self, evidence: Evidence) -> str:
        return drawing.as_svg(evidence)


ASSIGNMENT = TicTacToeAssignment(
    name="tictactoe",
    title="Tic-tac-toe",
    features=tuple(sorted((FEATURES / "tictactoe").glob("*.feature"))),
    editions={path.stem: path for path in (_HERE / "editions").glob("*.toml")},
    default_edition="standard",
    steps=(steps,),
    causes=CAUSES,
    edition_type=TicTacToeEdition,
    profile_type=TicTacToeProfile,
    context_type=TicTacToeContext,
    materials=(_HERE,),
    source_names=("tictactoe", "tic_tac_toe", "tic-tac-toe", "ttt", "main", "game"),
    source_words=("tic", "board"),
)
