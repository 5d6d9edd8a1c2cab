"""The choices that a verdict depends on."""

import functools
import hashlib
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from step_defs import ROOT, TESTDATA

from . import PACKAGE
from .assignments.catalogue import CHAPTERS, Case
from .assignments.edition import Edition


@functools.cache
def _our_command() -> str:
    """In a clone, the command is not on PATH."""
    started_as_script = Path(sys.argv[0]).name == "maze-judge"
    return sys.argv[0] if started_as_script and not shutil.which("maze-judge") else "maze-judge"


@dataclass(frozen=True)
class Settings:
    edition: Edition
    edition_option: str  # as it was typed
    seed: int = 0
    scenarios: tuple[str, ...] = ()
    sanitize: bool = False
    sandbox: bool = False

    @functools.cached_property
    def cases(self) -> list[Case]:
        return self.edition.cases(self.scenarios)

    @functools.cached_property
    def digest(self) -> bytes:
        """Changes with any of these choices, and with the suite itself."""
        choices = self.edition, self.seed, self.scenarios, self.sanitize, self.sandbox
        digest = hashlib.sha256(repr(choices).encode())
        code = [*(ROOT / "step_defs").rglob("*.py"), *PACKAGE.glob("*.py")]
        for path in [*CHAPTERS, *sorted(code), *sorted(TESTDATA.rglob("*.txt"))]:
            digest.update(path.read_bytes())
        return digest.digest()

    def options(self) -> list[str]:
        """The same choices, as options for another run."""
        wanted = {
            f"--edition={self.edition_option}": self.edition_option != "sized",
            f"--seed={self.seed}": self.seed != 0,
            "--sanitize": self.sanitize,
            "--sandbox": self.sandbox,
        }
        return [option for option, is_wanted in wanted.items() if is_wanted]

    def repeat_command(self, path: Path, case_id: str) -> str:
        target = f"./{path}" if str(path).startswith("-") else str(path)
        return shlex.join([_our_command(), target, *self.options(), f"--scenario={case_id}"])
