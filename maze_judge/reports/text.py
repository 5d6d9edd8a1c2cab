"""The words that the reports share. Whatever came from a submission goes through inert()."""

import unicodedata

from ..assignments.evidence import Evidence
from ..marking.json_forms import Json, from_data


def inert(text: str) -> str:
    """The text with controls, direction marks and stray bytes spelt out. Newlines stay."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(
        c if c.isprintable() or c == "\n" or unicodedata.category(c) == "Zs" else ascii(c)[1:-1]
        for c in text
    )


def one_line(text: str) -> str:
    return inert(text).replace("\n", "\\n")


def in_brief(remark: str) -> str:
    """Its first line, and the compiler's first error if one follows."""
    first, *rest = remark.split("\n")
    errors = [line.strip() for line in rest if "error" in line.lower()]
    return f"{first} {errors[0][:120]}" if errors else first.rstrip(":")


def number(marks: float | None) -> str:
    return "" if marks is None else f"{marks:.2f}".rstrip("0").rstrip(".")


def total(entry: Json) -> str:
    if entry["score"] is None:
        return "not marked"
    return f"{number(entry['score'])} of {number(entry['max_score'])}"


def label(entry: Json) -> str:
    students = f" ({', '.join(entry['students'])})" if entry["students"] else ""
    return one_line(entry["name"] + students)


def having(entry: Json, tier: str, outcome: str, rule: str | None = None) -> list[Json]:
    return [
        scenario
        for scenario in entry["scenarios"]
        if (scenario["tier"], scenario["outcome"]) == (tier, outcome)
        and rule in (None, scenario["rule"])
    ]


def by_reason(scenarios: list[Json]) -> dict[str, str]:
    """Each reason once, with the scenarios that share it."""
    titles: dict[str, list[str]] = {}
    for scenario in scenarios:
        titles.setdefault(scenario["reason"], []).append(scenario["title"])
    return {
        reason: "; ".join(group[:3]) + (f"; and {len(group) - 3} more" if group[3:] else "")
        for reason, group in titles.items()
    }


def account(scenario: Json) -> str:
    """A failure, as a bug report."""
    if not scenario.get("evidence"):
        return inert(scenario["reason"])
    lines = [
        str(from_data(scenario["evidence"], Evidence)),
        f"Happened:  {scenario['reason']}",
        f"Expected:  {scenario['expected']}",
        f"Hint:      {scenario['hint']}",
        f"Repeat:    {scenario['repeat']}",
    ]
    return inert("\n".join(lines))


def decision(rule: Json) -> str:
    override = rule["override"]
    was = number(override["judged_score"])
    return inert(f"teacher's override (the judge gave {was}): {override['reason']}")


def finding(found: Json) -> str:
    return inert(f"{found['file']}:{found['line']}: {found['message']}")


def remarks(entry: Json) -> list[str]:
    """What is said about the submission as a whole."""
    said = [f"Not marked, through no fault of the submission: {entry['error']}"] * bool(
        entry["error"]
    )
    said += [entry["problem"]] * bool(entry["problem"])
    said += entry["notes"] + [f"Sanitizer: {finding(found)}" for found in entry["findings"]]
    return [inert(remark) for remark in said]
