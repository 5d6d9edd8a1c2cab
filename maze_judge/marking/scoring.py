"""Turns a verdict into marks: one entry of results.json."""

from ..assignments.catalogue import rule_names
from ..intake.submissions import Submission
from ..settings import Settings
from .overrides import Overrides
from .verdicts import Json

_WORST_FIRST = ("error", "failed", "blocked", "passed")
_DECIMALS = 4


def worth_of_rules(settings: Settings) -> dict[str, float]:
    """The marks of each rule that has a required scenario."""
    edition = settings.edition
    required = (case for case in settings.cases if edition.tier(case) == "required")
    return {case.rule: edition.marks.get(case.rule, 1) for case in required}


def describe_rules(settings: Settings) -> list[Json]:
    names, worth = rule_names(), worth_of_rules(settings)
    return [{"id": rule, "name": names[rule], "max_score": worth[rule]} for rule in worth]


def score(submission: Submission, verdict: Json, settings: Settings, overrides: Overrides) -> Json:
    cases = {case.id: case for case in settings.cases}
    scenarios = []
    for outcome in verdict["scenarios"]:
        case = cases[outcome["id"]]
        scenario = {key: outcome[key] for key in ("id", "rule", "tier", "outcome", "reason")}
        scenario["title"] = case.title
        if outcome["evidence"] or outcome["outcome"] == "failed":
            scenario |= outcome | {"hint": case.hint}
            scenario["repeat"] = settings.repeat_command(submission.path, case.id)
        scenarios.append(scenario)
    required = [scenario for scenario in scenarios if scenario["tier"] == "required"]
    rules, total = [], 0.0
    for rule, worth in worth_of_rules(settings).items():
        outcomes = [scenario["outcome"] for scenario in required if scenario["rule"] == rule]
        earned = worth * outcomes.count("passed") / len(outcomes)
        decision = overrides.get((submission, rule))
        marks = decision.marks if decision else earned
        total += marks
        rules.append(
            {
                "id": rule,
                "outcome": min(outcomes, key=_WORST_FIRST.index),
                "scenarios": len(outcomes),
                "scenarios_passed": outcomes.count("passed"),
                "score": None if verdict["error"] else round(marks, _DECIMALS),
                "max_score": worth,
                "review": "blocked" in outcomes and not decision,
                "override": decision
                and {"reason": decision.reason, "judged_score": round(earned, _DECIMALS)},
            }
        )
    return {
        "name": submission.name,
        "path": str(submission.path),
        "students": list(submission.students),
        "passed": not verdict["error"] and all(rule["outcome"] == "passed" for rule in rules),
        "score": None if verdict["error"] else round(total, _DECIMALS),
        "max_score": round(sum(rule["max_score"] for rule in rules), _DECIMALS),
        "review": verdict["doubtful"] or any(rule["review"] for rule in rules),
        **{key: verdict[key] for key in ("program", "problem", "error", "notes", "findings")},
        "seconds": verdict["seconds"],
        "rules": rules,
        "scenarios": scenarios,
    }
