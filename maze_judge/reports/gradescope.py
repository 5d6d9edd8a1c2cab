"""One submission's result in Gradescope's format, with a test for each rule.

Where the edition hides scenarios, whatever is visible is made from a copy of the result that
lacks them, so that nothing in it can depend on how they went.
"""

import json
from collections.abc import Iterator
from typing import Any

from maze_judge.marking.results import Result, Results, RuleResult, ScenarioResult
from maze_judge.words import plural

from . import account, text
from .account import GAP, Lines, labelled, said
from .feedback import FINDINGS, WARNINGS, Feedback
from .hidden import LATER, without_hidden
from .private_paths import hide_paths, without_paths

Test = dict[str, Any]


def report(results: Results) -> bytes:
    [result] = map(without_paths, results.submissions)
    if result.error:
        return error(result.error)
    whole = Feedback(result, results)
    overview = _mark(whole) + _overview(whole)
    tests = [_rule_test(whole, rule) for rule in result.rules]
    if any(one.hidden for one in result.scenarios):
        visible = Feedback(without_hidden(result, whole.rule_names), results)
        tests = [*_split(tests, whole, visible), _unscored("Your mark", overview, hidden=True)]
        overview = said(LATER) + _overview(visible)
    tests.sort(key=lambda test: test["visibility"] != "visible")
    numbered = [test | {"number": str(number)} for number, test in enumerate(tests, 1)]
    return _json(result.mark or 0, account.plain(overview), numbered, result.seconds)


def error(reason: str) -> bytes:
    """The format wants a score even where nothing could be marked."""
    advice = "The 0 is not your mark. Submit again, and tell your teacher if this comes back."
    return _json(0, f"{text.NOT_MARKED}: {text.inert(hide_paths(reason))}\n{advice}", [], 0)


def _json(score: float, output: str, tests: list[Test], seconds: float) -> bytes:
    formats = {"output_format": "text", "test_output_format": "text"}
    report = {"score": score, "execution_time": seconds, "output": output, **formats}
    return json.dumps(report | {"stdout_visibility": "hidden", "tests": tests}, indent=1).encode()


def _mark(feedback: Feedback) -> Lines:
    result = feedback.result
    sentences = [f"Mark: {text.mark(result)}"]
    sentences += [*text.adjustments(result), feedback.provisional]
    return [line for sentence in sentences for line in said(sentence)]


def _overview(feedback: Feedback) -> Lines:
    result = feedback.result
    lines = [x for words in (result.problem, *result.notes) if words for x in (GAP, *said(words))]
    for problem in feedback.problems:
        lines += account.heading(problem) + labelled("Hint", problem.hint)
        lines += labelled("Example", f'under "{feedback.rule_names[problem.example.rule]}", below')
    lines += account.findings(FINDINGS, result.findings)
    for problem in feedback.advice:
        lines += account.heading(problem) + account.example(problem.example)
        lines += [line for why in problem.other_reasons for line in labelled("Also", why)]
    lines += account.findings(WARNINGS, result.warnings)
    return lines + [line for table in result.tables for line in account.table(table)]


def _rule_test(feedback: Feedback, rule: RuleResult) -> Test:
    is_kept = rule.override or rule.outcome in ("passed", "left-out")
    lines = said(feedback.remark_on(rule)) + account.bullets(rule.basis)
    return {
        "name": feedback.rule_names[rule.id],
        "score": rule.score,
        "max_score": rule.max_score,
        "status": "passed" if is_kept and rule.score == rule.max_score else "failed",
        "output": account.plain(_checks(feedback, rule.id, lines)),
        "visibility": "visible",
    }


def _checks(feedback: Feedback, rule: str, remarks: Lines) -> Lines:
    outcomes = [one.outcome for one in _required(feedback.result, rule)]
    judged = len(outcomes) - outcomes.count("left-out")
    lines = said(f"{outcomes.count('passed')} of {plural(judged, 'check')} passed.") + remarks
    for problem in feedback.problems:
        failures = [one for one in problem.by_rule.get(rule, []) if one.tier == "required"]
        untried = [one for one in problem.untried if one.rule == rule]
        lines += account.heading(problem) if failures or untried else []
        for first in failures[:1]:
            lines += labelled("Check", first.title) + account.example(first)
        lines += account.section("It also shows in:", account.reasons(failures[1:]))
        lines += account.section("Not tried until it is fixed:", account.reasons(untried))
    for heading, scenarios in feedback.unjudged.items():
        lines += account.section(heading, account.reasons(s for s in scenarios if s.rule == rule))
    return lines + said("Nothing could be checked: see the top." if not feedback.is_judged else "")


def _required(result: Result, rule: str) -> list[ScenarioResult]:
    return [one for one in result.scenarios if one.rule == rule and one.tier == "required"]


def _unscored(name: str, lines: Lines, passed: bool = True, hidden: bool = False) -> Test:
    return {
        "name": name,
        "score": 0,
        "max_score": 0,
        "status": "passed" if passed else "failed",
        "output": account.plain(lines),
        "visibility": "after_published" if hidden else "visible",
    }


def _split(tests: list[Test], whole: Feedback, visible: Feedback) -> Iterator[Test]:
    """A rule's marks tell of all its scenarios, so one hidden scenario hides them."""
    for test, rule in zip(tests, whole.result.rules, strict=True):
        shown = _required(visible.result, rule.id)
        if len(shown) == len(_required(whole.result, rule.id)):
            yield _rule_test(visible, rule)
            continue
        if shown:
            lines = _checks(visible, rule.id, said("Its marks are shown once they are published."))
            passed = all(one.outcome in ("passed", "left-out") for one in shown)
            yield _unscored(test["name"], lines, passed)
        name = test["name"] + (" (with its hidden checks)" if shown else "")
        yield test | {"name": name, "visibility": "after_published"}
