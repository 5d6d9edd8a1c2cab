"""The one runner. Under pytest and under maze-judge alike, pytest-bdd runs each step."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import pytest

from maze_judge.spec import compat
from maze_judge.spec.assignment import Context, Profile
from maze_judge.spec.catalogue import Case
from maze_judge.spec.failures import Failure, Unmet
from maze_judge.spec.loading import Suite
from maze_judge.spec.outcomes import Outcome, outcome_of

_CONTEXT = pytest.StashKey[Context]()


@pytest.fixture
def context(request: pytest.FixtureRequest) -> Context:
    found: Context = request.node.stash[_CONTEXT]
    return found


@pytest.fixture
def game(request: pytest.FixtureRequest) -> Context:
    """The same, by the name that the steps of a game use."""
    found: Context = request.node.stash[_CONTEXT]
    return found


class Chapters(pytest.Collector):
    """The parent of a suite's items, which gives them the fixtures of its step modules."""

    def __init__(
        self, *, suite: Suite, items: Callable[["Chapters"], list[pytest.Item]], **node: Any
    ) -> None:
        super().__init__(**node)
        self._items = items
        for module in (sys.modules[__name__], *suite.assignment.steps):
            compat.offer_fixtures(module, self)

    def collect(self) -> Iterator[pytest.Item]:
        yield from self._items(self)


class Judging:
    """One candidate's scenarios, and the outcome of each so far."""

    def __init__(self, suite: Suite, profile: Profile) -> None:
        self.suite = suite
        self.profile = profile
        self.outcomes: dict[Case, Outcome] = {}

    def judge(self, case: Case, parent: pytest.Collector | None) -> Outcome:
        """Run it, after what it needs, with nothing shown. Only fixtures call for a parent."""
        if case not in self.outcomes:
            self.meet_needs(case, parent)
            if parent and case in self.suite.with_fixtures:
                self._perform_as_an_item(case, parent)
            else:  # an item would add a tenth to the time of marking
                self.perform(case)
        return self.outcomes[case]

    def meet_needs(self, case: Case, parent: pytest.Collector | None) -> None:
        """Even those that the edition leaves out, so that what it waives is charged nowhere."""
        edition = self.suite.edition
        for need in edition.catalogue.needs[case]:
            if need not in self.outcomes and edition.default_tier(need) != "omitted":
                self.judge(need, parent)

    def _perform_as_an_item(self, case: Case, parent: pytest.Collector) -> None:
        def scenario(request: pytest.FixtureRequest) -> None:
            self.perform(case, request)

        item = pytest.Function.from_parent(parent, name=case.id, callobj=scenario)
        for report in compat.run_unreported(item):
            if not report.passed:  # in a fixture, so never the student's doing
                self._record(case, RuntimeError(report.longreprtext.strip()[-300:]))

    def perform(
        self, case: Case, request: pytest.FixtureRequest | None = None
    ) -> BaseException | None:
        """Run its steps and record the outcome. Returns what stopped it, if anything did."""
        needed = (self.outcomes.get(need) for need in self.suite.edition.catalogue.needs[case])
        scene = self.suite.assignment.context_type(self.profile, case, tuple(filter(None, needed)))
        if request:
            request.node.stash[_CONTEXT] = scene
        fixtures = request or compat.LoneFixture(scene)
        problem: BaseException | None = None
        try:
            with scene.to_close:
                scene.begin()
                compat.run_steps(
                    fixtures, *self.suite.scripts[case], lambda *step: self._take(scene, *step)
                )
        except (Exception, pytest.fail.Exception, pytest.skip.Exception, SystemExit) as error:
            problem = error
        outcome = self._record(case, problem)
        if scene.referral or scene.suggestion:
            extras: Any = {"referral": scene.referral, "suggestion": scene.suggestion}
            self.outcomes[case] = replace(outcome, **extras)
        return problem

    def _take(self, scene: Context, step: compat.Step, call: Callable[[], None]) -> None:
        before, scene.is_checking = scene.started, step.type == "then"
        heard = len(before.replies) if before else 0
        try:
            call()
        except (AssertionError, pytest.fail.Exception) as error:
            if isinstance(error, Unmet) or not self.suite.assignment.asserts_are_failures:
                raise
            reason = str(error) or "that was not so"
            evidence = scene.started.evidence() if scene.started else None
            raise Failure(reason, step.name, evidence) from None
        if step.type != "then":
            scene.acted(before, heard)

    def _record(self, case: Case, problem: BaseException | None) -> Outcome:
        self.outcomes[case] = outcome_of(case, self.suite.edition.tier(case), problem)
        return self.outcomes[case]
