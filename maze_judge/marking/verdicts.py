"""What is kept about one submission before any marks are given, as JSON."""

from dataclasses import asdict
from typing import Any

from ..assignments.outcomes import Outcome
from ..settings import Settings

FORMAT = 1
Json = dict[str, Any]


def judged(program: str, outcomes: list[Outcome], notes: list[str], findings: list[Json]) -> Json:
    errors = [outcome.reason for outcome in outcomes if outcome.outcome == "error"]
    return {
        "format": FORMAT,
        "program": program,
        "problem": "",
        "error": errors[0] if errors else "",
        "doubtful": False,  # the likeliest program did not build, so another was judged
        "notes": notes,
        "findings": findings,
        "scenarios": [asdict(outcome) for outcome in outcomes],
        "seconds": 0,
        "by_silence": False,
    }


def _all(settings: Settings, outcome: str, reason: str) -> list[Outcome]:
    tier = settings.edition.tier
    return [Outcome(case.id, case.rule, tier(case), outcome, reason) for case in settings.cases]


def error(settings: Settings, reason: str) -> Json:
    return judged("", _all(settings, "error", reason.partition("\n")[0]), [], []) | {
        "error": reason
    }


def unusable(settings: Settings, problem: str) -> Json:
    """Like a program that plays no maze: one scenario fails, and that blocks the rest."""
    outcomes = _all(settings, "blocked", problem.partition("\n")[0].rstrip(":"))
    first = min(outcomes, key=lambda one: (one.tier != "required", one.rule != "valid-mazes"))
    failed = Outcome(first.id, first.rule, first.tier, "failed", problem, "a program to run")
    outcomes[outcomes.index(first)] = failed
    return judged("", outcomes, [], []) | {"problem": problem}
