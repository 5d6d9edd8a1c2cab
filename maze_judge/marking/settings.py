"""The choices that a verdict depends on."""

import functools
import hashlib
import shlex
import shutil
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import termdriver
from maze_judge.paths import PACKAGE, STEP_DEFS
from maze_judge.spec.assignment import Assignment
from maze_judge.spec.catalogue import Case
from maze_judge.spec.edition import Edition
from maze_judge.spec.loading import DEFAULT, Suite

DRIVER = Path(termdriver.__file__).parent
_ENGINE = ("spec", "runner", "running", "blackbox", "building", "marking")


@functools.cache
def our_command() -> str:
    """In a clone or a kit, the command is not on PATH."""
    if Path(sys.argv[0]).name == "check":
        return sys.argv[0]
    started_as_script = Path(sys.argv[0]).name == "maze-judge"
    return sys.argv[0] if started_as_script and not shutil.which("maze-judge") else "maze-judge"


def files_under(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        found = sorted(path.rglob("*")) if path.is_dir() else [path]
        yield from (file for file in found if file.is_file() and "__pycache__" not in file.parts)


@dataclass(frozen=True)
class Settings:
    suite: Suite
    assignment_option: str = DEFAULT  # these two as they were typed
    edition_option: str | None = None
    seed: int = 0
    scenarios: tuple[str, ...] = ()
    sanitize: bool = False
    sandbox: bool = True
    stop_at_a_failure: bool = False

    @property
    def assignment(self) -> Assignment:
        return self.suite.assignment

    @property
    def edition(self) -> Edition:
        return self.suite.edition

    @functools.cached_property
    def cases(self) -> list[Case]:
        return self.edition.cases(self.scenarios)

    @functools.cached_property
    def worth(self) -> dict[str, float]:
        """The marks of each rule that has a required scenario."""
        required = (case for case in self.cases if self.edition.tier(case) == "required")
        return {case.rule: self.edition.marks.get(case.rule, 1) for case in required}

    @property
    def most_marks(self) -> float:
        return self.edition.total or sum(self.worth.values())

    @functools.cached_property
    def digest(self) -> bytes:
        """Changes with any of these choices, and with the assignment and the engine."""
        choices = (
            self.stop_at_a_failure,
            self.edition,
            self.seed,
            self.scenarios,
            self.sanitize,
            self.sandbox,
        )
        digest = hashlib.sha256(repr(choices).encode())
        engine = [DRIVER, STEP_DEFS / "ready_made", *(PACKAGE / name for name in _ENGINE)]
        for path in files_under(
            [*self.edition.catalogue.paths, *self.assignment.materials, *engine]
        ):
            digest.update(path.name.encode(errors="replace") + path.read_bytes())
        return digest.digest()

    def options(self) -> list[str]:
        """The same choices, as options for another run."""
        wanted = {
            f"--assignment={self.assignment_option}": self.assignment_option != DEFAULT,
            f"--edition={self.edition_option}": self.edition_option
            not in (None, self.assignment.default_edition),
            f"--seed={self.seed}": self.seed != 0,
            "--sanitize": self.sanitize,
            "--no-sandbox": not self.sandbox,
        }
        return [option for option, is_wanted in wanted.items() if is_wanted]

    def repeat_command(self, path: Path, case_id: str) -> str:
        target = f"./{path}" if str(path).startswith("-") else str(path)
        return shlex.join([our_command(), target, *self.options(), f"--scenario={case_id}"])
