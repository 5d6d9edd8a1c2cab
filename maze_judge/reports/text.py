"""The words that the reports share. Whatever came from a submission goes through inert()."""

import unicodedata
from collections.abc import Iterable
from datetime import datetime

from maze_judge.building.sanitizers import Finding
from maze_judge.marking.results import Absent, Change, Result, RuleResult, ScenarioResult
from maze_judge.words import plural

NOT_MARKED = "Not marked, through no fault of the submission"
_MOST_TITLES = 3
_KEPT = "\n\u200c\u200d"  # Persian and Indic names are spelt with the two joiners


def inert(text: str) -> str:
    """The text with controls, direction marks and stray bytes spelt out. Newlines stay."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(
        c if c.isprintable() or c in _KEPT or unicodedata.category(c) == "Zs" else ascii(c)[1:-1]
        for c in text
    )


def one_line(text: str) -> str:
    return inert(text).replace("\n", "\\n")


def in_brief(remark: str) -> str:
    """Its first line, and the compiler's first error if one follows."""
    first, *rest = remark.split("\n")
    errors = [line.strip() for line in rest if "error" in line.lower()]
    return f"{first} {errors[0][:120]}" if errors else first.rstrip(":")


def is_list(words: str) -> bool:
    """Several sentences, one a line, as against a sentence that quotes a tool or a program."""
    first, *rest = words.split("\n")
    return bool(rest) and not first.endswith(":") and all(line[:1].isalnum() for line in rest)


def number(marks: float | None) -> str:
    return "" if marks is None else f"{marks:.2f}".rstrip("0").rstrip(".")


def mark(result: Result) -> str:
    return _out_of(result.mark, result.max_mark)


def score(scored: Result | RuleResult) -> str:
    return _out_of(scored.score, scored.max_score)


def _out_of(marks: float | None, most: float) -> str:
    return "not marked" if marks is None else f"{number(marks)} of {number(most)}"


def label(result: Result) -> str:
    """The name, with the students' where it does not hold them already."""
    students = ", ".join(name for name in result.students if name not in result.name)
    return one_line(f"{result.name} ({students})" if students else result.name)


def standing(result: Result) -> str:
    return "error" if result.error else "passed" if result.passed else "failed"


def left_to_fix(result: Result) -> str:
    if result.error:
        return "not marked"
    if result.passed:
        return "full marks"
    if result.problem:
        return "does not build" if "does not build" in result.problem else "nothing could be run"
    if any(rule.basis for rule in result.rules):
        return f"{plural(len(result.causes), 'thing')} to improve"
    costly = sum(cause.tier == "required" for cause in result.causes)
    return f"{plural(costly, 'problem')} to fix" if costly else "not all judged"


def absence(absent: Absent) -> str:
    ids = f" ({', '.join(absent.student_ids)})" if absent.student_ids else ""
    return one_line(f"{absent.name}{ids}: {absent.reason}")


def lateness(result: Result) -> str:
    if result.days_late:
        return f"{plural(result.days_late, 'day')} late"
    return "late" if result.late else ""


def submitted(result: Result) -> str:
    time = result.submitted_at and datetime.fromisoformat(result.submitted_at)
    when = f"{time:%Y-%m-%d %H:%M %Z}".strip() if time else ""
    return ", ".join(filter(None, [when, lateness(result)]))


def by_reason(scenarios: Iterable[ScenarioResult]) -> dict[str, str]:
    """Each reason once, with the scenarios that share it."""
    titles: dict[str, list[str]] = {}
    for scenario in scenarios:
        titles.setdefault(scenario.reason, []).append(scenario.title)
    return {
        reason: "; ".join(group[:_MOST_TITLES])
        + (f"; and {len(group) - _MOST_TITLES} more" if len(group) > _MOST_TITLES else "")
        for reason, group in titles.items()
    }


def decision(rule: RuleResult) -> str:
    if not rule.override:
        return ""
    was = number(rule.override.judged_score)
    if was == number(rule.score):
        return inert(f"confirmed: {rule.override.reason}")
    return inert(f"teacher's override (the judge gave {was}): {rule.override.reason}")


def change(made: Change) -> str:
    amount = f"{'-' if made.marks < 0 else '+'}{number(abs(made.marks))}"
    if made.kind == "late":
        return f"{made.reason} ({amount})"
    return inert(f"teacher's override ({amount if made.marks else 'no change'}): {made.reason}")


def decisions(result: Result) -> list[str]:
    """Each of the teacher's, with the rule that it is on."""
    on_rules = [f"{rule.id}: {decision(rule)}" for rule in result.rules if rule.override]
    return on_rules + [f"total: {change(c)}" for c in result.changes if c.kind == "override"]


def cap(result: Result) -> str:
    if not result.cap or result.error:
        return ""
    reason = result.cap.reason.rstrip(".")
    return inert(f"The mark is scaled to {number(result.cap.percent)}%, because {reason}.")


def adjustments(result: Result) -> list[str]:
    """Why the mark is not simply the score."""
    changes = [f"Change to the mark: {change(made)}" for made in result.changes]
    said = [] if result.error else [*filter(None, [cap(result)]), *changes]
    return (
        [f"The rules gave {score(result)}.", *said] if said or score(result) != mark(result) else []
    )


def finding(found: Finding) -> str:
    return inert(f"{found.file}:{found.line}: {found.message}" if found.line else found.message)


def remarks(result: Result) -> list[str]:
    """What is said about the submission as a whole."""
    said = [f"{NOT_MARKED}: {result.error}"] if result.error else []
    said += [result.problem] if result.problem else []
    said += result.notes + [f"Sanitizer: {finding(found)}" for found in result.findings]
    return [inert(remark) for remark in said]
