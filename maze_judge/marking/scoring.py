"""Turns a verdict into marks."""

import functools
import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import timedelta

from maze_judge.lms.downloads import Submission
from maze_judge.spec.catalogue import TOTAL, WHOLE_MARK, Case
from maze_judge.spec.outcomes import Outcome
from maze_judge.words import plural

from .causes import cause_of, causes
from .decisions import Decision
from .results import (
    AppliedCap,
    CauseResult,
    Change,
    Result,
    Review,
    RuleOverride,
    RuleResult,
    ScenarioResult,
)
from .settings import Settings
from .verdicts import Verdict

_WORST_FIRST = ("error", "failed", "blocked", "passed", "left-out")
_DECIMALS = 4
_MOST = 0.75
Decisions = Mapping[str, Decision]  # by rule
# Most results are the same for most of a class, and a copy for each student fills the memory.
_shared_result: Callable[..., ScenarioResult] = functools.lru_cache(4096)(ScenarioResult)


@dataclass(frozen=True)
class _Tally:
    rules: list[RuleResult]
    score: float
    max_score: float
    cap: AppliedCap | None
    capped: float


def score(
    submission: Submission, verdict: Verdict, settings: Settings, decisions: Decisions
) -> Result:
    required = [outcome for outcome in verdict.scenarios if outcome.tier == "required"]
    tally = _tally(required, settings, decisions)
    max_mark = settings.edition.total or tally.max_score
    days_late = _days_late(submission, settings)
    changes = _changes(days_late, max_mark, settings, decisions)
    mark = tally.capped * max_mark / tally.max_score if tally.max_score else 0
    if whole := decisions.get(WHOLE_MARK):
        changes.insert(0, Change("override", round(whole.marks - mark, _DECIMALS), whole.reason))
    for change in changes:
        mark = max(mark + change.marks, 0)
    is_unmarked = bool(verdict.error) and not whole
    reviews = _reviews(verdict, tally, settings, decisions)
    rules = [
        replace(
            rule,
            score=None if verdict.error else round(rule.score or 0, _DECIMALS),
            review=any(review.rule == rule.id for review in reviews),
        )
        for rule in tally.rules
    ]
    cases = {case.id: case for case in settings.cases}
    return Result(
        name=submission.name,
        path=str(submission.path),
        students=list(submission.students),
        passed=whole.marks >= max_mark if whole else not verdict.error and _has_full_marks(tally),
        score=None if verdict.error else round(tally.score, _DECIMALS),
        max_score=round(tally.max_score, _DECIMALS),
        review=bool(reviews),
        program=verdict.program,
        problem=verdict.problem,
        error=verdict.error if is_unmarked else "",
        notes=verdict.notes,
        findings=verdict.findings,
        seconds=verdict.seconds,
        rules=rules,
        scenarios=[_scenario(o, cases[o.id], submission, settings) for o in verdict.scenarios],
        mark=None if is_unmarked else round(min(mark, max_mark), _DECIMALS),
        max_mark=round(max_mark, _DECIMALS),
        cap=tally.cap,
        changes=changes,
        causes=_costliest_first(causes(verdict.scenarios, settings), required, settings),
        reviews=reviews,
        warnings=verdict.warnings,
        tables=verdict.tables,
        student_ids=list(submission.student_ids),
        submitted_at=submission.submitted_at.isoformat() if submission.submitted_at else None,
        late=submission.late if days_late is None else days_late > 0,
        days_late=days_late,
        feedback_name=submission.feedback_name,
        upload=verdict.upload,
        sources=list(verdict.sources),
        line_notes=verdict.line_notes,
        questions=verdict.questions,
        details=verdict.details,
    )


def _has_full_marks(tally: _Tally) -> bool:
    if not tally.max_score:
        return all(rule.outcome in ("passed", "left-out") for rule in tally.rules)
    return math.isclose(tally.capped, tally.max_score)


def _scenario(
    outcome: Outcome, case: Case, submission: Submission, settings: Settings
) -> ScenarioResult:
    is_shown = outcome.evidence or outcome.outcome == "failed"
    make = ScenarioResult if is_shown else _shared_result
    return make(
        case.id, case.rule, outcome.tier, outcome.outcome, outcome.reason, case.title,
        outcome.expected, outcome.evidence, outcome.hint if is_shown else "",
        settings.repeat_command(submission.path, case.id) if is_shown else "",
        cause_of(outcome), outcome.in_doubt, case.id in settings.edition.hidden,
    )  # fmt: skip


def _tally(required: list[Outcome], settings: Settings, decisions: Decisions) -> _Tally:
    by_rule: dict[str, list[Outcome]] = {rule: [] for rule in settings.worth}
    for outcome in required:
        by_rule[outcome.rule].append(outcome)
    rules = [_rule(r, by_rule[r], settings.worth[r], decisions.get(r)) for r in by_rule]
    earned, most = sum(r.score or 0 for r in rules), sum(r.max_score for r in rules)
    # A teacher who gives a rule its full marks has found that it is kept.
    excused = {rule.id for rule in rules if rule.override and rule.score == rule.max_score}
    counted = [one for one in required if one.rule not in excused]
    cap = _lowest_cap(counted, settings) if earned else None
    return _Tally(rules, earned, most, cap, earned * cap.percent / 100 if cap else earned)


def _rule(
    rule: str, outcomes: list[Outcome], worth: float, decision: Decision | None
) -> RuleResult:
    words = [outcome.outcome for outcome in outcomes if outcome.outcome != "left-out"]
    suggestions = [outcome.suggestion for outcome in outcomes if outcome.suggestion]
    shares = [one.share for one in suggestions] or [float(word == "passed") for word in words]
    earned = worth * sum(shares) / len(shares) if shares else 0
    return RuleResult(
        id=rule,
        outcome=min((outcome.outcome for outcome in outcomes), key=_WORST_FIRST.index),
        scenarios=len(words),
        scenarios_passed=words.count("passed"),
        score=decision.marks if decision else earned,
        max_score=worth if shares or decision else 0,
        review=False,
        override=RuleOverride(decision.reason, round(earned, _DECIMALS)) if decision else None,
        basis=[line for one in suggestions for line in one.basis],
    )


def _lowest_cap(outcomes: list[Outcome], settings: Settings) -> AppliedCap | None:
    failures = [one for one in outcomes if one.outcome == "failed"]
    unmet = failures + [one for one in outcomes if one.outcome == "blocked" and not one.in_doubt]
    for name, cap in sorted(settings.edition.caps.items(), key=lambda pair: pair[1].percent):
        found = [
            [one.id for one in failures if one.id in group or f"cause:{one.cause}" in group]
            for group in cap.groups
        ]
        among_most = [one.id for one in unmet if one.id in cap.most]
        if found and all(found):
            return AppliedCap(name, cap.percent, cap.reason, found[0][0])
        if among_most and len(among_most) >= _MOST * len(cap.most):
            return AppliedCap(name, cap.percent, cap.reason, among_most[0])
        if 0 < cap.rules <= len({one.rule for one in unmet}):
            return AppliedCap(name, cap.percent, cap.reason, unmet[0].id)
    return None


def _costliest_first(
    found: list[CauseResult], required: list[Outcome], settings: Settings
) -> list[CauseResult]:
    """By what each fault alone would cost. Under one cap, a cause comes before its effects."""

    def kept_with_only(cause: CauseResult) -> tuple[float, float]:
        own = {*cause.failed, *cause.blocked}
        alone = [one if one.id in own else replace(one, outcome="passed") for one in required]
        tally = _tally(alone, settings, {})
        return (tally.cap.percent, 0) if tally.cap else (100, round(tally.capped, _DECIMALS))

    return sorted(found, key=lambda cause: (cause.tier != "required", kept_with_only(cause)))


def _reviews(
    verdict: Verdict, tally: _Tally, settings: Settings, decisions: Decisions
) -> list[Review]:
    """Only where a person's look could change the mark."""
    stale = [one for one in decisions.values() if one.is_stale(verdict.upload)]
    reviews = [Review(one.rule, "the upload has changed since you decided this") for one in stale]
    if WHOLE_MARK in decisions:
        return reviews
    if verdict.error:
        return [Review(WHOLE_MARK, f"the judge could not mark it: {verdict.error}")]
    is_asked = [one for one in verdict.questions if one.is_open and one.rule not in decisions]
    reviews += [Review(one.rule, one.text, question=one.id) for one in is_asked]
    asked = {one.rule for one in is_asked}
    for review in _doubts(verdict, tally, settings, decisions):
        if verdict.unplayed and TOTAL not in decisions:  # no one rule could put its mark right
            return [replace(review, rule=WHOLE_MARK), *reviews]
        is_settled = review.rule in decisions or verdict.unplayed
        if not is_settled and (review.rule not in asked or _is_referred(verdict, review.rule)):
            reviews.append(review)
    if verdict.doubtful and TOTAL not in decisions:
        why = f"the likeliest program does not work, so {verdict.program} was judged instead"
        reviews.insert(0, Review(TOTAL, why))
    return reviews


def _is_referred(verdict: Verdict, rule: str) -> bool:
    return any(one.referral for one in verdict.scenarios if one.rule == rule)


def _doubts(
    verdict: Verdict, tally: _Tally, settings: Settings, decisions: Decisions
) -> Iterator[Review]:
    required = [outcome for outcome in verdict.scenarios if outcome.tier == "required"]
    doubts = [outcome for outcome in required if outcome.in_doubt]
    if doubts and not verdict.unplayed:
        hopeful = [replace(o, outcome="passed") if o.in_doubt else o for o in required]
        if _tally(hopeful, settings, decisions).capped <= tally.capped:
            doubts = []
    for rule, worth in settings.worth.items():
        whys = {o.id: o.reason for o in doubts if o.rule == rule}
        whys |= {o.id: o.referral for o in verdict.scenarios if o.rule == rule and o.referral}
        if whys and worth:
            yield Review(rule, "; ".join(dict.fromkeys(whys.values())), list(whys))


def _days_late(submission: Submission, settings: Settings) -> int | None:
    deadline, time = settings.edition.deadline, submission.submitted_at
    if deadline is None or time is None:
        return None
    zone = deadline.time.tzinfo  # in one zone, a day ends at the same time on the clock
    local = time.astimezone(zone) if time.tzinfo else time.replace(tzinfo=zone)
    return max(0, math.ceil((local.replace(microsecond=0) - deadline.time) / timedelta(days=1)))


def _changes(
    days_late: int | None, most: float, settings: Settings, decisions: Decisions
) -> list[Change]:
    changes = []
    deadline = settings.edition.deadline
    if days_late and deadline and deadline.penalty.amount:
        days = plural(days_late, "day")
        changes.append(("late", -days_late * deadline.penalty.of(most), f"{days} late"))
    if decision := decisions.get(TOTAL):
        changes.append(("override", decision.adjustment.of(most), decision.reason))
    return [Change(kind, round(marks, _DECIMALS), reason) for kind, marks, reason in changes]
