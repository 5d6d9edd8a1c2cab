"""Every private call into pytest and pytest-bdd. pyproject.toml bounds both to what is tested."""

import inspect
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest
from _pytest.runner import runtestprotocol
from pytest_bdd.exceptions import StepError
from pytest_bdd.gherkin_parser import GherkinDocument
from pytest_bdd.parser import FeatureParser, Scenario, ScenarioTemplate, Step
from pytest_bdd.scenario import _execute_step_function
from pytest_bdd.steps import StepFunctionContext, step_function_context_registry
from pytest_bdd.utils import get_required_args

from maze_judge.errors import JudgeError

__all__ = ["Scenario", "ScenarioTemplate", "Step", "StepDefinition"]

StepDefinition = StepFunctionContext


def scenario_templates(path: Path, document: Any) -> dict[str, ScenarioTemplate]:
    """pytest-bdd's scenarios, by name, from a file that Gherkin has already parsed."""

    class Parsed(FeatureParser):
        def _parse_feature_file(self) -> GherkinDocument:
            parsed = GherkinDocument.from_dict(document)
            _keep_indents(parsed, document)
            return parsed

    try:
        return dict(Parsed(str(path.parent), path.name).parse().scenarios)
    except StepError as error:
        raise JudgeError(f"{path}:{error.line}: {error.message}") from None


def _keep_indents(parsed: Any, written: Any) -> None:
    """pytest-bdd dedents a docstring, which would straighten a drawing."""
    if isinstance(written, list):
        for pair in zip(parsed, written, strict=True):
            _keep_indents(*pair)
    elif "docString" in written:
        parsed.docstring.content = written["docString"]["content"]
    else:
        for key in {"feature", "children", "rule", "background", "scenario", "steps"} & {*written}:
            _keep_indents(getattr(parsed, key), written[key])


def step_definitions(module: ModuleType) -> Iterator[StepDefinition]:
    for name, fixture in vars(module).items():
        if name.startswith("pytestbdd_stepdef_"):
            definition = step_function_context_registry[fixture.__wrapped__]
            _remember_signature(definition.step_func)
            yield definition


def _remember_signature(function: Any) -> None:
    """pytest-bdd asks for it twice in every step, and working it out is slow."""
    if inspect.isfunction(function):
        vars(function).setdefault("__signature__", inspect.signature(function))


def pattern_of(definition: StepDefinition) -> str:
    return definition.parser.name


def fixtures_of(scenario: Scenario, definitions: list[StepDefinition]) -> set[str]:
    """The fixtures that its steps ask for, or make for each other."""
    wanted = {found.target_fixture for found in definitions if found.target_fixture}
    for step, found in zip(scenario.steps, definitions, strict=True):
        given = {*(found.parser.parse_arguments(step.name) or ()), "docstring", "datatable"}
        wanted |= set(get_required_args(found.step_func)) - given
        if inspect.isgeneratorfunction(found.step_func):
            wanted.add("request")  # which runs what follows its yield
    return wanted


def has_autouse_fixtures(module: ModuleType) -> bool:
    markers = (getattr(value, "_fixture_function_marker", None) for value in vars(module).values())
    return any(getattr(marker, "autouse", False) is True for marker in markers)


def offer_fixtures(module: ModuleType, collector: pytest.Collector) -> None:
    """Make a module's fixtures visible to that collector's items alone."""
    collector.session._fixturemanager.parsefactories(holder=module, node=collector)


def run_steps(
    request: Any,
    scenario: Scenario,
    definitions: list[StepDefinition],
    around: Callable[[Step, Callable[[], None]], None],
) -> None:
    """pytest-bdd's own loop, but with the definitions that were found when it was loaded."""
    hook, about = request.config.hook, {"feature": scenario.feature, "scenario": scenario}
    hook.pytest_bdd_before_scenario(request=request, **about)
    try:
        for step, found in zip(scenario.steps, definitions, strict=True):
            around(step, lambda: _execute_step_function(request, scenario, step, found))  # noqa: B023
    finally:
        hook.pytest_bdd_after_scenario(request=request, **about)


def run_unreported(item: pytest.Item) -> list[pytest.TestReport]:
    """Set up, call and tear down an item, leaving its collectors' fixtures standing."""
    parent: Any = item.parent
    return runtestprotocol(item, log=False, nextitem=parent)


class LoneFixture:
    """All that pytest-bdd asks of a request when the steps use one fixture, and no hook listens."""

    def __init__(self, value: object) -> None:
        self._value = value
        self.config = self.hook = self

    def getfixturevalue(self, name: str) -> object:
        return self._value

    def __getattr__(self, hook: str) -> Callable[..., None]:
        return lambda **arguments: None
