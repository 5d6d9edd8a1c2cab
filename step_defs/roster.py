"""The programs being judged, and their outcomes. maze-judge exchanges both as JSON files."""

import json
import traceback
from dataclasses import asdict, dataclass
from pathlib import Path

from .harness.catalogue import Case
from .harness.edition import Edition
from .harness.habits import Habits
from .harness.program import Program
from .harness.verdicts import Blocked, Evidence, Failure, Verdict


@dataclass(frozen=True)
class Outcome:
    id: str
    rule: str
    tier: str  # required or advised
    outcome: str  # passed, failed, blocked or error
    reason: str = ""
    expected: str = ""
    evidence: Evidence | None = None


class Entrant:
    """A submission, which may have built into several programs. One of them is its game."""

    def __init__(
        self, programs: list[Program], edition: Edition, report: Path | None = None
    ) -> None:
        self.outcomes: list[Outcome] = []
        self._programs, self._edition, self._report = programs, edition, report
        self._habits: Habits | None = None

    @property
    def habits(self) -> Habits:
        if self._habits is None:
            candidates = [Habits(program, self._edition) for program in self._programs]
            playing = (habits for habits in candidates if not habits.unplayable)
            self._habits = next(playing, candidates[0])
        return self._habits

    def record(self, case: Case, problem: Exception | None) -> Outcome:
        known = case.id, case.rule, self._edition.tier(case)
        if problem is None:
            outcome = Outcome(*known, "passed")
        elif isinstance(problem, Verdict):
            word = "blocked" if isinstance(problem, Blocked) else "failed"
            outcome = Outcome(*known, word, problem.reason, problem.expected, problem.evidence)
        else:
            outcome = Outcome(*known, "error", "".join(traceback.format_exception_only(problem)))
        if isinstance(problem, Failure) and "brief" in case.scenario.tags:
            self.habits.failed_rules.add(case.rule)
        self.outcomes.append(outcome)
        return outcome

    def hand_in(self) -> None:
        """Write the outcomes where the roster asked for them, whole or not at all."""
        assert self._report is not None
        launcher = self._habits.launcher if self._habits else None
        report = {
            "program": launcher.program.label if launcher else "",
            "logs": list(dict.fromkeys(launcher.logs)) if launcher else [],
            "scenarios": [asdict(outcome) for outcome in self.outcomes],
        }
        draft = self._report.with_suffix(".part")
        draft.write_text(json.dumps(report))
        draft.replace(self._report)
        self.outcomes, self._habits = [], None


def write_roster(path: Path, entries: dict[Path, list[Program]]) -> None:
    """List each submission's programs under the file that is to receive its outcomes."""
    path.write_text(json.dumps({str(k): [asdict(p) for p in v] for k, v in entries.items()}))


def read_roster(path: Path, edition: Edition) -> list[Entrant]:
    return [
        Entrant([Program(**fields) for fields in programs], edition, Path(report))
        for report, programs in json.loads(path.read_text()).items()
    ]
