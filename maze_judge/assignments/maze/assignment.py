"""The maze, as the engine sees it."""

import shlex
import sys
from pathlib import Path

from maze_judge.paths import FEATURES, SPEC, STEP_DEFS, TESTDATA
from maze_judge.running.evidence import Evidence
from maze_judge.running.program import Program
from maze_judge.spec.assignment import Assignment
from maze_judge.spec.catalogue import judged_chapters
from maze_judge.spec.edition import Edition

from . import causes, drawing
from .edition import MazeEdition
from .game import JudgedGame
from .profile import MazeProfile, advice_on_test_script

_HERE = Path(__file__).parent
_STEP_HELPERS = [STEP_DEFS / "maze" / name for name in ("interface.py", "model.py")]


class MazeAssignment(Assignment):
    def own_program(self, edition: Edition) -> Program:
        options = [] if isinstance(edition, MazeEdition) and edition.sized else ["--auto-size"]
        # This interpreter, because a version manager's shim can add 100 ms to every start.
        command = sys.executable, str(SPEC / "bin" / "maze"), *options
        return Program(command, shlex.join(["bin/maze", *options]))

    def draw(self, evidence: Evidence) -> str:
        return drawing.draw(evidence)

    def advice_on_unusable(self, folder: Path) -> list[str]:
        return advice_on_test_script(folder)


ASSIGNMENT = MazeAssignment(
    name="maze",
    title="Maze",
    features=judged_chapters(FEATURES / "maze"),
    editions={path.stem: path for path in (_HERE / "editions").glob("*.toml")},
    default_edition="sized",
    causes=causes.IN_ORDER,
    edition_type=MazeEdition,
    profile_type=MazeProfile,
    context_type=JudgedGame,
    materials=(_HERE, TESTDATA / "mazes", TESTDATA / "inputs", *_STEP_HELPERS),
    first_rule="valid-mazes",
    is_thread_safe=True,
    source_names=("maze", "main"),
    source_words=("maze",),
)
