"""The features are documents too, and these are their house rules."""

import ast
import re
import sys
from collections import Counter

import pytest

from maze_judge.spec.catalogue import TIERS
from maze_judge.spec.feature_files import read_scenarios
from maze_judge.spec.loading import built_in_names, load_assignment, load_suite
from step_defs import FEATURES, ROOT, TESTDATA

FILES = sorted(FEATURES.rglob("*.feature"))
CHAPTERS = {path for name in built_in_names() for path in load_assignment(name).features}


def scenarios_in(paths):
    return [scenario for path in paths for scenario in read_scenarios(path)]


def filled_in(scenario):
    for example in [one.values for one in scenario.examples] or [{}]:
        for step in scenario.steps:
            for name, value in example.items():
                step = step.replace(f"<{name}>", value)
            yield step


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(FEATURES)))
def test_every_scenario_has_a_comment_a_rule_and_one_tier(path):
    allowed = {"brief", "advised"} if path in CHAPTERS else {"house"}
    scenarios = scenarios_in([path])
    assert scenarios
    for scenario in scenarios:
        tiers = scenario.tags & set(TIERS)
        assert scenario.comment, f"{scenario.name} has no comment"
        assert scenario.rule_name, f"{scenario.name} stands under no rule"
        assert len(tiers) == 1 and tiers <= allowed, f"{scenario.name} has the tiers {tiers}"


@pytest.mark.parametrize(
    "folder",
    sorted({path.parent for path in FILES}),
    ids=lambda path: str(path.relative_to(FEATURES)),
)
def test_no_two_scenarios_share_a_name(folder):
    # pytest-bdd makes a function name of it, so punctuation does not tell two apart.
    names = Counter(
        re.sub(r"\W", "", s.name.lower()) for s in scenarios_in(folder.glob("*.feature"))
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_every_data_file_is_used_by_a_scenario():
    steps = "\n".join(step for scenario in scenarios_in(FILES) for step in filled_in(scenario))
    files = [path for path in TESTDATA.rglob("*") if path.is_file()]
    assert files
    unused = [
        path
        for path in files
        if f'"{path.stem}"' not in steps and f"{path.parent.name}/{path.name}" not in steps
    ]
    assert unused == []


def test_ids_stay_as_released():
    # Editions, overrides and stored results name these. Add to the list; never edit it.
    released = (ROOT / "tests/maze_judge/assignments/maze/scenario-ids.txt").read_text().split()
    assert sorted(case.id for case in load_suite("maze", None).edition.catalogue.cases) == sorted(
        released
    )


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
