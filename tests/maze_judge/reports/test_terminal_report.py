"""What one student reads in the terminal."""

import contextlib
import io
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_judge.marking.results import AppliedCap, Change, Review
from maze_judge.marking.verdicts import Finding
from maze_judge.reports import terminal

from .made_up_results import evidence, result, results, scenario

CAP = AppliedCap("lost", 39, "the game cannot be won", "a/1")
WORDS = st.builds(
    str.__mul__, st.sampled_from(["word ", "迷路", "x", "line\n"]), st.sampled_from([1, 12, 200])
)
SIZES = st.sampled_from([1, 9, 100])


def shown(made, verbose=False):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        terminal.show(results(made), False, verbose, None)
    return output.getvalue()


@pytest.mark.slow
@settings(max_examples=40)
@given(
    st.integers(1, 25), WORDS, WORDS, st.builds(evidence, SIZES, SIZES, SIZES), st.integers(0, 9)
)
def test_it_stays_short_whatever_went_wrong(causes, reason, remark, example, remarks):
    facts = {"reason": reason, "expected": remark, "hint": remark, "evidence": example}
    found = [Finding("game.c", 3, remark)] * remarks
    made = result(
        [scenario(f"rule{n}/1", "failed", **facts) for n in range(causes)],
        notes=[remark] * remarks, findings=found, warnings=found, cap=replace(CAP, reason=remark),
    )  # fmt: skip
    lines = shown(made).splitlines()
    assert len(lines) <= 120 and max(map(len, lines)) < 1000
    assert "Problem 1: Headline of rule0." in lines
    assert any(line.startswith("Happened:") for line in lines)
    assert lines[-2] == f"Mark:  0 of {causes}" and lines[-1].startswith("Next:  fix problem 1")


def test_the_first_problem_is_whole_and_the_next_two_are_explained():
    failures = [scenario(f"{r}/1", "failed", evidence=evidence(), hint=f"try {r}") for r in "abcde"]
    output = shown(result(failures))
    first, *others = output.split("Problem ")[1:]
    assert all(words in first for words in ("row0", "row2", "Picture:", "cat repeat.keys - |"))
    for rule, words in zip("bcde", others, strict=True):
        assert f"Headline of {rule}" in words
        assert (f"{rule}/1 went wrong" in words and f"try {rule}" in words) == (rule in "bc")


def test_what_does_not_fit_is_left_to_verbose():
    made = result([scenario("a/1", "failed", evidence=evidence(100, 100))])
    assert "again with --verbose" in shown(made) and "row50" not in shown(made)
    assert "> repeat.txt" in shown(made, True) and "row50" in shown(made, True)


def test_it_says_why_the_mark_is_not_the_score():
    late = Change("late", -0.25, "2 days late")
    output = shown(result([scenario("a/1")], mark=0.14, cap=CAP, changes=[late]))
    assert output.splitlines()[0] == "student-1: 0.14 of 1"
    assert output.splitlines()[-5:-1] == [
        "The rules gave 1 of 1.",
        "The mark is scaled to 39%, because the game cannot be won.",
        "Change to the mark: 2 days late (-0.25)",
        "Mark:  0.14 of 1",
    ]


def test_what_was_not_judged_is_told_without_jargon():
    scenarios = [
        scenario("a/1", "failed"),
        scenario("b/1", "blocked", cause="a"),
        scenario("c/1", "blocked", in_doubt=True),
        scenario("d/1", "left-out"),
    ]
    for verbose in (False, True):
        output = shown(result(scenarios, reviews=[Review("c", "why")]), verbose)
        assert "1 more cannot be tried until it is fixed" in output
        assert "could not tell" in output and "Left out of the total" in output
        assert "your teacher has still to look" in output
        assert not any(word in output.lower() for word in ("blocked", "edition", "scenario"))


def test_suggested_marks_come_with_their_basis_after_the_causes_and_the_advice():
    made = result([scenario("a/1", "failed"), scenario("b/1", "failed", "advised")])
    rule = replace(made.rules[0], score=7.5, max_score=10, basis=["3 of 4 tests are sound"])
    output = shown(replace(made, rules=[rule]), True)
    order = ["Headline of a", "Headline of b", "b/1 went wrong", "7.5 of 10", "3 of 4 tests"]
    assert sorted(order, key=output.index) == order


def test_a_build_error_is_quoted_once():
    problem = "game.c does not build:\n" + "game.c:1: error: oops\n" * 90
    output = shown(result([scenario("a/1", "failed", reason=problem)], problem=problem))
    assert output.count("does not build") == 1 and "error: oops" in output
    assert len(output.splitlines()) <= 60
