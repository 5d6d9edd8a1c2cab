"""What there is to decide, and the making and unmaking of each decision."""

import math
import re
from collections import Counter
from collections.abc import Iterator

from maze_judge.marking.decisions import Answer, Decision, Decisions
from maze_judge.marking.results import Result, Results, RuleResult
from maze_judge.spec.assignment import Question
from maze_judge.spec.catalogue import TOTAL, WHOLE_MARK

from .report import Item

ACCEPTED = "Checked by your teacher."


def items(results: Results, kept: Decisions) -> Iterator[tuple[Item, bool]]:
    """Each that was or is to be reviewed, and whether it still is. A class's question is one."""
    made: dict[str, list[Decision]] = {}
    for one in kept.decisions:
        made.setdefault(" ".join(sorted(one.student_ids)) or one.name, []).append(one)
    answered = {(one.name, one.question, one.upload) for one in kept.answers}
    asked: set[str] = set()
    for place, result in enumerate(results.submissions):
        own = made.get(" ".join(sorted(result.student_ids)) or result.name, [])
        settled = {_whole(one.rule) for one in own if not one.is_stale(result.upload)}
        waiting = {review.question for review in result.reviews}
        for question in result.questions:
            whose = (
                ("", question.id, "")
                if question.is_for_class
                else (result.name, question.id, result.upload)
            )
            if question.id not in asked and (question.id in waiting or whose in answered):
                asked.update([question.id] if question.is_for_class else [])
                yield Item(place, question.rule, question.id), whose not in answered
        rules = {_whole(one.rule) for one in own} | {
            _whole(r.rule) for r in result.reviews if not r.question
        }
        for rule in (WHOLE_MARK, *(heading.id for heading in results.rules)):
            if rule in rules:
                yield Item(place, rule), rule not in settled


def _whole(rule: str) -> str:
    return WHOLE_MARK if rule == TOTAL else rule


def question_of(result: Result, item: Item) -> Question | None:
    return next((one for one in result.questions if one.id == item.question), None)


def rule_of(result: Result, item: Item) -> RuleResult | None:
    return next((one for one in result.rules if one.id == item.rule), None)


def suggested(result: Result, item: Item) -> tuple[float, float]:
    """The judge's own marks, and the most that there can be."""
    if rule := rule_of(result, item):
        return rule.override.judged_score if rule.override else rule.score or 0, rule.max_score
    kept = result.cap.percent / 100 if result.cap else 1
    share = (result.score or 0) / result.max_score if result.max_score else 0
    return share * kept * result.max_mark, result.max_mark


def current(kept: Decisions, result: Result, item: Item) -> Decision | Answer | None:
    if item.question:
        answers = (one for one in kept.answers if one.question == item.question)
        return next((one for one in answers if one.concerns(result)), None)
    return next((d for d in kept.decisions if d.rule == item.rule and d.concerns(result)), None)


def put(kept: Decisions, result: Result, item: Item, new: Decision | Answer | None) -> None:
    old = current(kept, result, item)
    kept.decisions = [one for one in kept.decisions if one is not old]
    kept.answers = [one for one in kept.answers if one is not old]
    if isinstance(new, Decision):
        kept.decisions.append(new)
    elif new:
        kept.answers.append(new)


def answer(result: Result, question: Question, choice: str) -> Answer:
    if choice not in question.choices:
        raise ValueError("Choose one of the answers.")
    if question.is_for_class:
        return Answer(name="", question=question.id, choice=choice)
    return Answer(
        name=result.name, student_ids=result.student_ids, upload=result.upload,
        question=question.id, choice=choice,
    )  # fmt: skip


def decision(result: Result, item: Item, typed: str, reason: str) -> Decision:
    """ValueError says what to put right."""
    judged, most = suggested(result, item)
    if not re.fullmatch(r"\d*[.,]?\d+", typed.strip()) or float(typed.replace(",", ".")) > most:
        raise ValueError(f"The mark must be a number from 0 to {most:g}, not {typed!r}.")
    marks, reason = float(typed.replace(",", ".")), " ".join(reason.split())
    is_accepted = math.isclose(marks, judged, abs_tol=0.0051)
    if not is_accepted and reason.casefold() in ("", "your reason", ACCEPTED.casefold()):
        raise ValueError("Give a reason for the change. The student will read it.")
    return Decision(
        name=result.name, student_ids=result.student_ids, upload=result.upload, rule=item.rule,
        marks=judged if is_accepted else marks, reason=reason or ACCEPTED,
    )  # fmt: skip


def reasons_given(kept: Decisions, rule: str) -> list[tuple[str, float]]:
    """The commonest first, each with the marks that it last went with."""
    given = [one for one in kept.decisions if one.rule == rule and one.reason != ACCEPTED]
    marks = {one.reason: one.marks for one in given}
    return [
        (reason, marks[reason]) for reason, _ in Counter(one.reason for one in given).most_common(9)
    ]
