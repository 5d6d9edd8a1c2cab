"""Results of any shape, with no program run."""

from dataclasses import replace

from maze_judge.marking.results import (
    CauseResult,
    Result,
    Results,
    RuleHeading,
    RuleResult,
    ScenarioResult,
)
from maze_judge.reports import all_files
from maze_judge.running.evidence import Evidence
from maze_judge.spec.assignment import Assignment

ASSIGNMENT = Assignment("game", "Game", (), {}, "ours")


def evidence(rows=3, width=9, keys=2):
    picture = ["#" * width] * rows
    dialogue = ["<< m", *(f"   {f'row{n}':.<{width}}end{n}" for n in range(rows)), "[it ended]"]
    return Evidence(
        "./game map.txt", ["w"] * keys, dialogue, arguments=["map.txt"], input="w\n" * keys,
        files={"map.txt": "\n".join(picture)}, picture=picture,
    )  # fmt: skip


def scenario(name, outcome="passed", tier="required", **more):
    rule = name.partition("/")[0]
    facts = {
        "reason": (f"{name} went wrong" if outcome != "passed" else ""),
        "title": f"Title of {name}",
    }
    facts |= {"cause": rule} if outcome == "failed" else {}
    return ScenarioResult(name, rule, tier, outcome, **facts | more)


def result(scenarios, name="student-1", **more):
    rules = [
        _rule(rule, [s.outcome for s in scenarios if s.rule == rule and s.tier == "required"])
        for rule in dict.fromkeys(s.rule for s in scenarios if s.tier == "required")
    ]
    failures = sorted((s for s in scenarios if s.outcome == "failed"), key=lambda s: s.hidden)
    causes = [
        _cause(cause, [s for s in failures if s.cause == cause], scenarios)
        for cause in dict.fromkeys(s.cause for s in failures)
    ]
    score, most = sum(r.score for r in rules), sum(r.max_score for r in rules)
    made = Result(
        name, f"/uploads/{name}", [], score == most, score, most, bool(more.get("reviews")),
        "game.c", "", "", [], [], 0, rules, scenarios, score, most, causes=causes,
    )  # fmt: skip
    return replace(made, **more)


def _rule(rule, outcomes):
    worst = min(outcomes, key=["error", "failed", "blocked", "passed", "left-out"].index)
    judged, passed = len(outcomes) - outcomes.count("left-out"), outcomes.count("passed")
    return RuleResult(
        rule, worst, judged, passed, passed / (judged or 1), min(judged, 1), False, None
    )


def _cause(cause, failed, scenarios):
    blocked = [s.id for s in scenarios if s.outcome == "blocked" and s.cause == cause]
    first, names = failed[0], [s.id for s in failed]
    return CauseResult(cause, f"Headline of {cause}.", first.hint, first.tier, names, blocked)


def results(*submissions, **more):
    rules = [RuleHeading(r.id, f"Name of {r.id}", 1) for r in submissions[0].rules]
    return replace(Results("ours", 0, True, rules, list(submissions), title="Game"), **more)


def files(made):
    return dict(all_files.files(made, ASSIGNMENT))
