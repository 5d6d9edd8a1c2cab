"""Runs the maze's chapters on one program, and turns each verdict into an outcome."""

import functools
import shlex
from collections.abc import Generator
from pathlib import Path

import pytest
from pytest_bdd.scenario import scenario_wrapper_template_registry

from step_defs import ROOT

from .catalogue import Case, cases, rule_names
from .edition import Edition
from .failures import Blocked, Failure, Unmet
from .outcomes import Candidate, Outcome

_CHAPTERS_MODULE = ROOT / "step_defs" / "test_maze.py"


@functools.cache
def _cases_by_name() -> dict[tuple[str, tuple[tuple[str, str], ...]], Case]:
    return {(case.scenario.name, case.example): case for case in cases()}


def case_of(item: pytest.Item) -> Case | None:
    if item.path.name != _CHAPTERS_MODULE.name or not isinstance(item, pytest.Function):
        return None
    example = item.callspec.params["_pytest_bdd_example"] if hasattr(item, "callspec") else {}
    assert isinstance(example, dict)
    name = scenario_wrapper_template_registry[item.function].name
    return _cases_by_name()[name, tuple(example.items())]


class Judging:
    def __init__(
        self, config: pytest.Config, edition: Edition, cases: list[Case], candidate: Candidate
    ) -> None:
        self.candidate = candidate
        self._option = config.option
        self._edition = edition
        self._order = {case.id: number for number, case in enumerate(cases)}
        # Our own game must pass everything. Another's is held to its edition alone.
        self._for_guest = config.option.program is not None

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        wanted = _CHAPTERS_MODULE.is_relative_to(collection_path.resolve())
        return True if self._for_guest and not wanted else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        """Keep the edition's cases, in the order of the chapters."""
        judged, others = [], []
        for item in items:
            if (case := case_of(item)) is None:
                others.append(item)
            elif case.id in self._order:
                judged.append((self._order[case.id], item))
        judged.sort(key=lambda entry: entry[0])
        alone = self._for_guest or self._option.scenario
        items[:] = [item for _, item in judged] + ([] if alone else others)

    @pytest.hookimpl(wrapper=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> Generator[None, object, object]:
        case = case_of(pyfuncitem)
        if case is None or not self._for_guest:
            return (yield)
        problem: Exception | None = None
        try:
            yield
        except Exception as error:
            problem = error
        outcome = self.candidate.record(case, problem)
        if problem is None:
            return True
        if not isinstance(problem, Unmet):
            raise problem
        if outcome.tier == "advised":
            pytest.xfail(f"advice: {problem.reason}")
        if isinstance(problem, Blocked):
            pytest.skip(f"blocked: {problem.reason}")
        assert isinstance(problem, Failure)
        report = f"Scenario:  {case.title}\nRule:      {case.scenario.rule_name}\n{problem}"
        report += f"\nHint:      {case.hint}\nRepeat:    {self._repeat(case)}"
        pytest.fail(report, pytrace=False)

    def _repeat(self, case: Case) -> str:
        names = ("program", "edition", "seed")
        options = [f"--{name}={shlex.quote(str(getattr(self._option, name)))}" for name in names]
        return " ".join(["pytest", *options, f"--scenario={case.id}"])

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.exitstatus == pytest.ExitCode.OK and self._unmet():
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def _unmet(self) -> list[Outcome]:
        outcomes = self.candidate.outcomes
        return [o for o in outcomes if o.tier == "required" and o.outcome != "passed"]

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        outcomes = self.candidate.outcomes
        if not outcomes:
            return
        write = terminalreporter.write_line
        terminalreporter.section(f"rules of the {self._edition.name} edition")
        for rule, name in rule_names().items():
            results = [o.outcome for o in outcomes if o.rule == rule and o.tier == "required"]
            if results:
                worst = next(w for w in ("error", "failed", "blocked", "passed") if w in results)
                write(f"{worst:<8}{results.count('passed'):>2}/{len(results):<3}{rule}: {name}")
        blocked = [o for o in self._unmet() if o.outcome == "blocked"]
        advice = [o for o in outcomes if o.tier == "advised" and o.outcome == "failed"]
        for title, group in (("blocked: could not be judged", blocked), ("advice", advice)):
            if group:
                terminalreporter.section(title)
            for reason in dict.fromkeys(outcome.reason for outcome in group):
                ids = [outcome.id for outcome in group if outcome.reason == reason]
                more = f" and {len(ids) - 4} more" if len(ids) > 4 else ""
                write(f"{', '.join(ids[:4])}{more}\n    {reason}")
