"""The maze, as the engine sees it."""

import shlex
import sys
from pathlib import Path

from maze_judge.assignments.assignment import Assignment
from maze_judge.assignments.edition import Edition
from maze_judge.assignments.evidence import Evidence
from maze_judge.assignments.program import Program

from .. import BIN, FEATURES, TESTDATA
from . import causes, drawing
from .context import MazeContext
from .edition import MazeEdition
from .profile import MazeProfile, advice_on_test_script
from .steps import playing, starting

_HERE = Path(__file__).parent
_FINDS_TEST_SCRIPTS = [_HERE.parent / "maze_plan" / name for name in ("__init__.py", "finding.py")]


class MazeAssignment(Assignment):
    def own_program(self, edition: Edition) -> Program:
        options = [] if isinstance(edition, MazeEdition) and edition.sized else ["--auto-size"]
        # This interpreter, because a version manager's shim can add 100 ms to every start.
        command = sys.executable, str(BIN / "maze"), *options
        return Program(command, shlex.join(["bin/maze", *options]))

    def draw(self, evidence: Evidence) -> str:
        return drawing.draw(evidence)

    def advice_on_unusable(self, folder: Path) -> list[str]:
        return advice_on_test_script(folder)


ASSIGNMENT = MazeAssignment(
    name="maze",
    title="Maze",
    features=tuple(sorted((FEATURES / "maze").glob("*.feature"))),
    editions={path.stem: path for path in (_HERE / "editions").glob("*.toml")},
    default_edition="sized",
    steps=(starting, playing),
    causes=tuple(causes.IN_ORDER),
    edition_type=MazeEdition,
    profile_type=MazeProfile,
    context_type=MazeContext,
    materials=(_HERE, *_FINDS_TEST_SCRIPTS, TESTDATA / "mazes", TESTDATA / "inputs"),
    first_rule="valid-mazes",
    source_names=("maze", "main"),
    source_words=("maze",),
)
