"""The features are documents too, and these are their house rules."""

import ast
import sys

import pytest

from maze_judge.spec.feature_files import read_scenarios
from maze_judge.spec.loading import load_suite
from step_defs import FEATURES, ROOT, TESTDATA

FILES = sorted(FEATURES.rglob("*.feature"))


def scenarios_in(paths):
    return [scenario for path in paths for scenario in read_scenarios(path)]


def filled_in(scenario):
    for example in [one.values for one in scenario.examples] or [{}]:
        for step in scenario.steps:
            for name, value in example.items():
                step = step.replace(f"<{name}>", value)
            yield step


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(FEATURES)))
def test_every_scenario_has_a_comment_and_a_rule(path):
    scenarios = scenarios_in([path])
    assert scenarios
    assert [one.name for one in scenarios if not (one.comment and one.rule_name)] == []


def test_every_data_file_is_used_by_a_scenario():
    steps = "\n".join(step for scenario in scenarios_in(FILES) for step in filled_in(scenario))
    files = [path for path in TESTDATA.rglob("*") if path.is_file()]
    assert files
    unused = [path for path in files if f'"{path.stem}"' not in steps and path.name not in steps]
    assert unused == []


def test_ids_stay_as_released():
    # Editions, overrides and stored results name these. Add to the list; never edit it.
    released = (ROOT / "tests/maze_judge/assignments/maze/scenario-ids.txt").read_text().split()
    ids = {case.id for case in load_suite("maze", None).edition.catalogue.cases}
    assert set(released) - ids == set()


def imported_by(package):
    names = set()
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                names |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.add(node.module.partition(".")[0])
    return names - sys.stdlib_module_names


@pytest.mark.parametrize(("package", "allowed"), [("maze", set()), ("mazekit", {"maze"})])
def test_the_maze_needs_only_the_standard_library(package, allowed):
    assert imported_by(package) == allowed
