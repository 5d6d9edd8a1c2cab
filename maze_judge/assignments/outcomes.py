"""A program being judged, and the outcome of each scenario so far."""

import traceback
from dataclasses import dataclass

from step_defs.maze.profile import Profile

from .catalogue import Case
from .edition import Edition
from .failures import Blocked, Evidence, Failure, Unmet
from .program import Program


@dataclass(frozen=True)
class Outcome:
    id: str
    rule: str
    tier: str  # required or advised
    outcome: str  # passed, failed, blocked or error
    reason: str = ""
    expected: str = ""
    evidence: Evidence | None = None


class Candidate:
    def __init__(self, program: Program, edition: Edition) -> None:
        self.profile = Profile(program, edition)
        self.outcomes: list[Outcome] = []

    def record(self, case: Case, problem: Exception | None) -> Outcome:
        known = case.id, case.rule, self.profile.edition.tier(case)
        if problem is None:
            outcome = Outcome(*known, "passed")
        elif isinstance(problem, Unmet):
            word = "blocked" if isinstance(problem, Blocked) else "failed"
            outcome = Outcome(*known, word, problem.reason, problem.expected, problem.evidence)
        else:
            outcome = Outcome(*known, "error", "".join(traceback.format_exception_only(problem)))
        if isinstance(problem, Failure) and "brief" in case.scenario.tags:
            self.profile.failed_rules.add(case.rule)
        self.outcomes.append(outcome)
        return outcome
