"""Runs maze-judge on impostors, and compares its verdicts with the right ones."""

from .tools import maze_judge, named, results


def judge_impostors(impostor, names, folder, *options):
    """Each one's scenarios. An impostor's name is its list of switches."""
    for name in names:
        named(impostor, folder, name)
    out = folder.with_name(f"{folder.name}-out")
    done = maze_judge("--class", folder, "--out", out, *options)
    assert done.returncode in (0, 1), done.stdout[-3000:] + done.stderr[-3000:]
    return {name: entry["scenarios"] for name, entry in results(out).items()}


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
    verdicts = judge_impostors(impostor, expected, folder, *options)
    found = {name: mistake(verdicts[name], rules) for name, rules in expected.items()}
    return {name: what for name, what in found.items() if what}
