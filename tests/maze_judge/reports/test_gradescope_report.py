"""The result for Gradescope, and what it keeps back until marks are published."""

import json
from dataclasses import replace

import pytest

from maze_judge.marking.results import AppliedCap
from maze_judge.marking.verdicts import Finding
from maze_judge.reports import gradescope
from maze_judge.spec.assignment import Table

from .made_up_results import evidence, result, results, scenario

CRASH = replace(evidence(), crashed=True)


def report(made):
    return json.loads(gradescope.report(results(made)))


def visible(made):
    whole = report(made)
    return whole["output"], [test for test in whole["tests"] if test["visibility"] == "visible"]


def with_hidden(outcome, **more):
    secret = {"hidden": True, "evidence": CRASH if outcome == "failed" else None}
    scenarios = [
        scenario("open/1", "failed", evidence=evidence()),
        scenario("mixed/1"),
        scenario("mixed/secret", outcome, **secret, cause="open"),
        scenario("secret/1", outcome, **secret),
        scenario("secret-advice/1", outcome, "advised", **secret),
    ]
    return result(scenarios, **more)


def test_it_leads_with_the_mark_and_has_a_test_for_each_rule():
    scenarios = [scenario("a/1"), scenario("b/1"), scenario("b/2", "failed", evidence=evidence())]
    whole = report(result(scenarios, mark=39, max_mark=100, cap=AppliedCap("c", 39, "why", "b/2")))
    tests = [(t["number"], t["score"], t["max_score"], t["status"]) for t in whole["tests"]]
    assert (whole["score"], tests) == (39, [("1", 1, 1, "passed"), ("2", 0.5, 1, "failed")])
    assert whole["output"].startswith(
        "Mark: 39 of 100\nThe rules gave 1.5 of 2.\nThe mark is scaled"
    )
    assert "cat repeat.keys - | (./game repeat.txt" in whole["tests"][1]["output"]


@pytest.mark.parametrize("outcome", ["failed", "blocked", "left-out"])
def test_nothing_visible_depends_on_how_the_hidden_scenarios_went(outcome):
    made = with_hidden(
        outcome,
        cap=AppliedCap("c", 10, "secret reason", "secret/1"),
        findings=[Finding("game.c", 7, "secret crash")],
        tables=[Table("Tests", ["which"], [["secret"]])],
    )
    assert visible(made) == visible(with_hidden("passed"))
    assert "secret" not in json.dumps(visible(made))


def test_hidden_scenarios_count_and_are_shown_once_published():
    whole = report(with_hidden("failed", cap=AppliedCap("c", 10, "secret reason", "secret/1")))
    later = json.dumps([t for t in whole["tests"] if t["visibility"] == "after_published"])
    for words in ("mixed/secret went", "secret/1 went", "secret-advice/1 went", "secret reason"):
        assert words in later
    assert whole["score"] == sum(test["score"] for test in whole["tests"]) == 0.5
    assert sum(test["max_score"] for test in whole["tests"]) == 3


def test_a_hidden_rule_is_not_named_by_what_it_holds_up():
    scenarios = [
        scenario("secret/1", "failed", hidden=True),
        scenario("open/1", "blocked", cause="secret", reason="the secret door is shut"),
    ]
    made = result(scenarios, notes=["Not reached: Name of secret."])
    assert "secret" not in json.dumps(visible(made))


def test_after_an_error_the_score_is_still_a_number():
    made = result([scenario("a/1", "error")], error="no compiler", score=None, mark=None)
    for whole in (report(made), json.loads(gradescope.error("no compiler"))):
        assert (whole["score"], whole["tests"]) == (0, [])
        assert "no compiler" in whole["output"] and "not your mark" in whole["output"]
