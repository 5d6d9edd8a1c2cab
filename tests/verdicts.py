"""Runs maze-judge on impostors, and compares its verdicts with the right ones."""

from .impostors import CAUSES
from .tools import maze_judge, named, results


def mark_impostors(impostor, names, folder, *options):
    """Each one's entry in results.json. An impostor's name is its list of switches."""
    for name in names:
        named(impostor, folder, name)
    out = folder.with_name(f"{folder.name}-out")
    done = maze_judge("--class", folder, "--out", out, *options)
    assert done.returncode in (0, 1), done.stdout[-3000:] + done.stderr[-3000:]
    return results(out)


def judge_impostors(impostor, names, folder, *options):
    entries = mark_impostors(impostor, names, folder, *options)
    return {name: entry["scenarios"] for name, entry in entries.items()}


def percent(entry):
    return 100 * entry["mark"] / entry["max_mark"]


def first_cause(entry):
    return next((cause["id"] for cause in entry["causes"] if cause["tier"] == "required"), None)


def required(outcomes, *words):
    return [o for o in outcomes if o["tier"] == "required" and o["outcome"] in words]


def mistake(outcomes, rules):
    """What is wrong with the verdict on a program that breaks these rules, if anything."""
    failed = required(outcomes, "failed", "error")
    unjust = [o for o in failed if o["rule"] not in rules or o["outcome"] == "error"]
    unjust += [] if rules else required(outcomes, "blocked")
    if unjust:
        return f"{len(unjust)} such as {unjust[0]['id']}: {unjust[0]['reason']}"
    if rules and rules[0] not in {o["rule"] for o in failed}:
        return f"{rules[0]} did not fail"
    return None


def mistakes(impostor, expected, folder, *options):
    """A fault is the last of a name's switches. It must be the first thing that is reported."""
    found = {}
    for name, entry in mark_impostors(impostor, expected, folder, *options).items():
        rules, cause = expected[name], first_cause(entry)
        is_misnamed = rules and cause != CAUSES[name.split(",")[-1]]
        unexplained = [
            o["id"] for o in entry["scenarios"] if o.get("cause", "").startswith("rule:")
        ]
        found[name] = (
            mistake(entry["scenarios"], rules)
            or (is_misnamed and f"the first cause is {cause}")
            or (unexplained and f"{unexplained[0]} has no cause")
            or (entry["review"] and "it is flagged for review")
        )
    return {name: what for name, what in found.items() if what}
