"""One submission's result in Gradescope's format, with a test for each rule."""

import json

from ..marking.json_forms import Json
from . import text


def report(results: Json) -> bytes:
    [entry] = results["submissions"]
    advice = text.by_reason(text.having(entry, "advised", "failed"))
    output = text.remarks(entry)
    output += [f"Advice: {titles}: {text.inert(why)}" for why, titles in advice.items()]
    rules = [] if entry["error"] else zip(entry["rules"], results["rules"], strict=True)
    report = {
        "score": entry["score"],
        "execution_time": entry["seconds"],
        "output": "\n".join(output),
        "output_format": "text",
        "test_output_format": "text",
        "tests": [
            {
                "name": about["name"],
                "number": str(number),
                "score": rule["score"],
                "max_score": rule["max_score"],
                "status": "passed"
                if rule["score"] == rule["max_score"]
                and (rule["override"] or rule["outcome"] == "passed")
                else "failed",
                "output": _output(entry, rule),
                "visibility": "visible",
            }
            for number, (rule, about) in enumerate(rules, 1)
        ],
    }
    return json.dumps(report, indent=1).encode()


def _output(entry: Json, rule: Json) -> str:
    parts = [f"{rule['scenarios_passed']} of {rule['scenarios']} scenarios passed."]
    parts += [text.decision(rule)] if rule["override"] else []
    for scenario in text.having(entry, "required", "failed", rule["id"]):
        parts.append(f"Failed: {scenario['title']}\n{text.account(scenario)}")
    for why, titles in text.by_reason(
        text.having(entry, "required", "blocked", rule["id"])
    ).items():
        parts.append(f"Blocked, for the teacher's review: {titles}: {text.inert(why)}")
    return "\n\n".join(parts)
