"""Hangman, as the engine sees it."""

import sys
from pathlib import Path

from maze_judge.building.seeding import for_any_python
from maze_judge.paths import FEATURES, SPEC
from maze_judge.running.program import Program
from maze_judge.spec.assignment import Assignment
from maze_judge.spec.edition import Edition

from .causes import CAUSES
from .context import HangmanContext
from .edition import HangmanEdition
from .profile import HangmanProfile

_HERE = Path(__file__).parent


class HangmanAssignment(Assignment):
    def own_program(self, edition: Edition) -> Program:
        command = (sys.executable, str(SPEC / "bin" / "hangman"))
        return for_any_python(Program(command, "bin/hangman"))


ASSIGNMENT = HangmanAssignment(
    name="hangman",
    title="Hangman",
    features=tuple(sorted((FEATURES / "hangman").glob("*.feature"))),
    editions={path.stem: path for path in (_HERE / "editions").glob("*.toml")},
    default_edition="standard",
    causes=CAUSES,
    edition_type=HangmanEdition,
    profile_type=HangmanProfile,
    context_type=HangmanContext,
    materials=(_HERE,),
    source_names=("hangman", "run", "main", "game"),
    source_words=("guess", "word"),
    pins_randomness=True,
)
