"""From outcomes to a mark: caps, totals, lateness, review and causes."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_judge.lms.downloads import Submission
from maze_judge.marking.decisions import Decision
from maze_judge.marking.scoring import score
from maze_judge.marking.settings import Settings
from maze_judge.marking.verdicts import Verdict
from maze_judge.spec.loading import load_suite
from maze_judge.spec.outcomes import Outcome, Suggestion
from tests.tools import write_files

RULES = "abcde"
EDITION = """\
format = 1
name = "five"
total = 100
[caps.broken]
percent = 30
reason = "It is broken"
any = ["a"]
[caps.careless]
percent = 50
all = ["b", "c"]
[late]
deadline = 2027-03-27T17:00:00
zone = "Europe/London"
penalty = "5%"
"""
UPLOAD = Submission("one", Path("one"), Path("/one"))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    rules = "".join(f"Rule: {r}\nScenario: {r}\nThen it has ended\n" for r in RULES)
    files = {"assignment.toml": EDITION, "features/a.feature": f"Feature: f\n{rules}"}
    return write_files(tmp_path_factory.mktemp("five"), files)


@pytest.fixture(scope="module")
def settings(folder):
    return Settings(load_suite(str(folder), None))


def decision(rule, marks, is_percent=False):
    return Decision(name="one", rule=rule, marks=marks, reason="why", is_percent=is_percent)


def result(settings, failed="", upload=UPLOAD, decisions=(), **others):
    outcomes = [
        replace(
            Outcome(f"{r}/{r}", r, "required", "failed" if r in failed else "passed"),
            **others.get(r, {}),
        )
        for r in RULES
    ]
    return score(upload, Verdict(outcomes), settings, {one.rule: one for one in decisions})


@pytest.mark.parametrize(
    ("failed", "earned", "mark", "cap"),
    [
        ("", 5, 100, None),
        ("b", 4, 80, None),
        ("bc", 3, 30, "careless"),
        ("a", 4, 24, "broken"),
        ("abc", 2, 12, "broken"),
        ("abcd", 1, 6, "broken"),
    ],
)
def test_the_mark_is_the_score_scaled_by_its_cap(settings, failed, earned, mark, cap):
    found = result(settings, failed)
    assert (found.score, found.max_score, found.mark, found.max_mark) == (earned, 5, mark, 100)
    assert (found.cap and found.cap.id) == cap


@given(failed=st.sets(st.sampled_from(RULES), min_size=1))
def test_fixing_a_failure_never_lowers_the_mark(settings, failed):
    assert all(
        result(settings, failed - {one}).mark >= result(settings, failed).mark for one in failed
    )


@pytest.mark.parametrize(
    ("text", "mark"), [("caps.broken = 60", 48), ("caps.broken = false", 80), ("caps = false", 80)]
)
def test_a_teacher_can_change_or_drop_a_cap(folder, tmp_path, text, mark):
    write_files(tmp_path, {"ours.toml": text})
    assert result(Settings(load_suite(str(folder), "ours.toml", tmp_path)), "a").mark == mark


@pytest.mark.parametrize(("marks", "mark"), [(1, 100), (0.5, 27)])
def test_full_marks_for_a_rule_lift_its_cap(settings, marks, mark):
    assert result(settings, "a", decisions=[decision("a", marks)]).mark == mark


@pytest.mark.parametrize(
    ("marks", "is_percent", "mark"),
    [(-2, False, 78), (-10, True, 70), (-90, False, 0), (50, False, 100)],
)
def test_a_total_adjusts_the_mark_within_its_range(settings, marks, is_percent, mark):
    found = result(settings, "e", decisions=[decision("total", marks, is_percent)])
    assert (found.mark, found.score) == (mark, 4)


@pytest.mark.parametrize(
    ("time", "days", "mark"),
    [
        (None, None, 100),
        (datetime(2027, 3, 27, 17, 0, 0, 500, UTC), 0, 100),
        (datetime(2027, 3, 27, 17, 0, 1), 1, 95),
        # The clocks go forward that night, so this is 17:00 in London, and the next is after it.
        (datetime(2027, 3, 28, 16, 0, tzinfo=UTC), 1, 95),
        (datetime(2027, 3, 28, 16, 1, tzinfo=UTC), 2, 90),
    ],
)
def test_each_day_begun_costs_the_penalty(settings, time, days, mark):
    found = result(settings, upload=replace(UPLOAD, submitted_at=time, late=True))
    assert (found.days_late, found.mark, found.late) == (days, mark, days != 0)


@pytest.mark.parametrize(
    ("failed", "in_doubt", "review"), [("", True, True), ("", False, False), ("a", True, True)]
)
def test_review_is_asked_only_where_it_could_change_the_mark(settings, failed, in_doubt, review):
    assert result(settings, failed, e={"outcome": "blocked", "in_doubt": in_doubt}).review is review


def test_a_decision_ends_a_review(settings):
    referred = {"referral": "read it", "suggestion": Suggestion(0.25)}
    assert [(r.rule, r.why) for r in result(settings, e=referred).reviews] == [("e", "read it")]
    assert result(settings, e=referred).mark == 85
    assert not result(settings, e=referred, decisions=[decision("e", 1)]).review


def test_what_cannot_arise_is_left_out_of_the_total(settings):
    found = result(settings, e={"outcome": "left-out"})
    assert (found.score, found.max_score, found.mark, found.passed) == (4, 4, 100, True)


def test_failures_with_one_cause_are_told_once(settings):
    same = {"cause": "same", "headline": "One bug."}
    found = result(settings, "bcd", b=same, d=same, e=same | {"outcome": "blocked"}).causes
    assert [(c.failed, c.blocked) for c in found] == [(["b/b", "d/d"], ["e/e"]), (["c/c"], [])]
