"""Tic-tac-toe, as the engine sees it."""

import sys
from pathlib import Path

from maze_judge.paths import FEATURES, SPEC
from maze_judge.running.evidence import Evidence
from maze_judge.running.program import Program
from maze_judge.spec.assignment import Assignment
from maze_judge.spec.edition import Edition

from . import drawing
from .causes import CAUSES
from .context import TicTacToeContext
from .edition import TicTacToeEdition
from .profile import TicTacToeProfile

_HERE = Path(__file__).parent


class TicTacToeAssignment(Assignment):
    def own_program(self, edition: Edition) -> Program:
        return Program((sys.executable, str(SPEC / "bin" / "tictactoe")), "bin/tictactoe")

    def draw(self, evidence: Evidence) -> str:
        return drawing.as_svg(evidence)


ASSIGNMENT = TicTacToeAssignment(
    name="tictactoe",
    title="Tic-tac-toe",
    features=tuple(sorted((FEATURES / "tictactoe").glob("*.feature"))),
    editions={path.stem: path for path in (_HERE / "editions").glob("*.toml")},
    default_edition="standard",
    causes=CAUSES,
    edition_type=TicTacToeEdition,
    profile_type=TicTacToeProfile,
    context_type=TicTacToeContext,
    materials=(_HERE,),
    source_names=("tictactoe", "tic_tac_toe", "tic-tac-toe", "ttt", "main", "game"),
    source_words=("tic", "board"),
    pins_randomness=True,
)
