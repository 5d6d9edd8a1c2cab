"""One submission's result, arranged as a student reads it: causes first, not scenarios."""

from dataclasses import dataclass

from maze_judge.marking.results import CauseResult, Result, Results, RuleResult, ScenarioResult
from maze_judge.words import plural

from . import text

FINDINGS = "Where your code goes wrong, in any of the checks"
WARNINGS = "The compiler's warnings, which cost no marks"
_WORDS = {"blocked": "untried", "left-out": "n/a"}


@dataclass(frozen=True)
class Problem:
    """One bug, or one piece of advice."""

    label: str  # such as "Problem 2"
    headline: str
    hint: str
    failures: list[ScenarioResult]  # the best example first
    untried: list[ScenarioResult]

    @property
    def example(self) -> ScenarioResult:
        return self.failures[0]

    @property
    def other_reasons(self) -> dict[str, str]:
        """What else went wrong, with the scenarios in which it did."""
        return text.by_reason(one for one in self.failures if one.reason != self.example.reason)

    @property
    def by_rule(self) -> dict[str, list[ScenarioResult]]:
        groups: dict[str, list[ScenarioResult]] = {}
        for failure in self.failures:
            groups.setdefault(failure.rule, []).append(failure)
        return groups

    @property
    def extent(self) -> str:
        failed, untried = len(self.failures), len(self.untried)
        said = f"It shows in {plural(failed, 'check')}"
        said += f", and {untried} more cannot be tried until it is fixed" if untried else ""
        return f"{said}." if failed + untried > 1 else ""


class Feedback:
    def __init__(self, result: Result, results: Results) -> None:
        self.result = result
        self.rule_names = {rule.id: rule.name for rule in results.rules}
        self.is_judged = not (result.error or result.problem)
        self.is_suggested = any(rule.basis for rule in result.rules)
        unmet = {one.id: one for one in result.scenarios if one.outcome != "passed"}
        self._unmet = unmet if self.is_judged else {}
        causes = result.causes if self.is_judged else []
        costly = [one for one in causes if one.tier == "required"]
        self.problems = [self._problem(one, f"Problem {n}") for n, one in enumerate(costly, 1)]
        # Where a formula gives the marks, following the advice may raise them.
        label = "Improve" if self.is_suggested else "Advice"
        self.advice = [self._problem(one, label) for one in causes if one.tier != "required"]
        explained = {name for cause in causes for name in cause.blocked}
        counted = [one for one in self._unmet.values() if one.tier == "required"]
        blocked = [one for one in counted if one.outcome == "blocked"]
        self.doubts = [one for one in blocked if one.in_doubt]
        self.untried = [one for one in blocked if not one.in_doubt and one.id not in explained]
        self.left_out = [one for one in counted if one.outcome == "left-out"]

    def _problem(self, cause: CauseResult, label: str) -> Problem:
        failures = [self._unmet[name] for name in cause.failed]
        blocked = (self._unmet[name] for name in cause.blocked)
        untried = [one for one in blocked if one.tier == "required" and not one.in_doubt]
        return Problem(label, cause.headline, cause.hint, failures, untried)

    @property
    def advice_heading(self) -> str:
        return "What to improve" if self.is_suggested else "Advice, which costs no marks"

    @property
    def unjudged(self) -> dict[str, list[ScenarioResult]]:
        """The scenarios that neither passed nor failed, under their headings."""
        groups = {
            "The judge could not tell whether these pass": self.doubts,
            "Not tried, because something else must work first": self.untried,
            "Left out of the total, because they cannot happen here": self.left_out,
        }
        return {heading: group for heading, group in groups.items() if group}

    def word_for(self, rule: RuleResult) -> str:
        if rule.outcome == "blocked" and any(one.rule == rule.id for one in self.doubts):
            return "unsure"
        return _WORDS.get(rule.outcome, rule.outcome)

    def remark_on(self, rule: RuleResult) -> str:
        return text.decision(rule) or ("your teacher will check this" if rule.review else "")

    @property
    def provisional(self) -> str:
        said = "The mark may change: your teacher has still to look at part of this."
        return said if self.result.review else ""

    @property
    def next_step(self) -> str:
        if self.result.error:
            return "try again, and tell your teacher if it happens again."
        if self.result.problem:
            return "put that right first, since nothing else can be checked until then."
        if self.problems and self.result.cap:
            return "fix problem 1, then check again. The mark rises most once that is gone."
        if self.problems:
            return "fix problem 1, then check again."
        if self.doubts or self.untried:
            return "read what could not be judged, and ask your teacher if it looks right to you."
        if self.advice and self.is_suggested:
            return "make the first improvement above, then check again."
        if self.advice or self.result.warnings or self.result.findings:
            return "every rule is kept; the advice above would make your work better still."
        return "nothing to fix."
