"""How one scenario ended."""

import traceback
from dataclasses import dataclass, field

from maze_judge.running.evidence import Evidence

from .catalogue import Case
from .failures import Blocked, CannotTell, NotApplicable, Unmet


@dataclass(frozen=True)
class Suggestion:
    """A share of a rule's marks, from a formula."""

    share: float
    basis: list[str] = field(default_factory=list)  # the evidence and the sum, a line each


@dataclass(frozen=True, slots=True)
class Outcome:
    id: str
    rule: str
    tier: str  # required or advised
    outcome: str  # passed, failed, blocked, left-out or error
    reason: str = ""
    expected: str = ""
    evidence: Evidence | None = None
    cause: str = ""
    headline: str = ""
    hint: str = ""
    in_doubt: bool = False  # blocked by the judge's own doubt, and not by a failure
    referral: str = ""  # why a teacher must look, whatever the outcome
    suggestion: Suggestion | None = None


def outcome_of(case: Case, tier: str, problem: BaseException | None) -> Outcome:
    if problem is None:
        return Outcome(case.id, case.rule, tier, "passed")
    if not isinstance(problem, Unmet):
        reason = "".join(traceback.format_exception_only(problem)).strip()
        for frame in traceback.extract_tb(problem.__traceback__)[-1:]:
            reason += f" (at {frame.filename.rpartition('/')[2]}:{frame.lineno})"
        return Outcome(case.id, case.rule, tier, "error", reason)
    word = "blocked" if isinstance(problem, Blocked) else "failed"
    cause = problem.cause
    return Outcome(
        case.id,
        case.rule,
        tier,
        "left-out" if isinstance(problem, NotApplicable) else word,
        problem.reason,
        problem.expected,
        problem.evidence,
        cause.id if cause else "",
        cause.headline if cause else "",
        problem.hint or (cause.hint if cause else case.hint),
        isinstance(problem, CannotTell),
    )
