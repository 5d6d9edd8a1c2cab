"""What is kept about one submission before any marks are given."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from maze_judge.building.sanitizers import Finding
from maze_judge.spec.assignment import Note, Question, Table
from maze_judge.spec.outcomes import Outcome

from .settings import Settings

FORMAT = 1
_NO_PROGRAM = "Nothing in your upload could be run."


@dataclass(frozen=True)
class Verdict:
    scenarios: list[Outcome]
    format: int = FORMAT
    program: str = ""  # where in the upload it came from
    problem: str = ""  # why there is nothing to run
    error: str = ""  # the machine's fault
    doubtful: bool = False  # the likeliest program did not build or work, so another was judged
    notes: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    details: dict[str, Any] = field(default_factory=dict)
    unplayed: bool = False  # it ran, but the judge could not get it to do the assignment
    questions: list[Question] = field(default_factory=list)
    answers: dict[str, str] = field(default_factory=dict)  # the teacher's, to those questions
    line_notes: list[Note] = field(default_factory=list)
    sources: dict[str, str] = field(default_factory=dict)
    seconds: float = 0
    by_silence: bool = False
    upload: str = ""  # the fingerprint of the files that were marked


def answers_to(questions: list[Question], answers: Mapping[str, str]) -> dict[str, str]:
    return {one.id: answers[one.id] for one in questions if one.id in answers}


def _all(settings: Settings, outcome: str, reason: str) -> list[Outcome]:
    tier = settings.edition.tier
    return [Outcome(case.id, case.rule, tier(case), outcome, reason) for case in settings.cases]


def error(settings: Settings, reason: str) -> Verdict:
    return Verdict(_all(settings, "error", reason.partition("\n")[0]), error=reason)


def unusable(settings: Settings, problem: str) -> Verdict:
    """One scenario fails, and that blocks the rest. It is the same one under --scenario."""
    edition, rule = settings.edition, settings.assignment.first_rule
    first = min(edition.cases(), key=lambda c: (edition.tier(c) != "required", c.rule != rule))
    cause: Any = {"cause": "no-program", "headline": _NO_PROGRAM}
    failure: Any = {"outcome": "failed", "reason": problem, "expected": "a program to run"}
    outcomes = [
        replace(outcome, **cause, **(failure if outcome.id == first.id else {}))
        for outcome in _all(settings, "blocked", problem.partition("\n")[0].rstrip(":"))
    ]
    return Verdict(outcomes, problem=problem)


def unfinished(settings: Settings, reached: list[Outcome], program: str = "") -> Verdict:
    """Where things stand, should the time run out now."""
    done = {outcome.id: outcome for outcome in reached}
    waiting = _all(settings, "blocked", "the time allowed for marking ran out before this")
    outcomes = [done.get(one.id) or replace(one, in_doubt=True) for one in waiting]
    rules = dict.fromkeys(one.rule for one in waiting if one.id not in done)
    names = "; ".join(settings.edition.catalogue.rule_names[rule] for rule in rules)
    note = f"Marking ran out of time, so please tell your teacher. Not reached: {names}."
    return Verdict(outcomes, program=program, notes=[note] if rules else [])
