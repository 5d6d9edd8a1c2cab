"""Makes each file in features/ a file of tests, with the steps of its folder in step_defs/."""

import importlib
import os
import sys
from collections.abc import Generator
from pathlib import Path
from types import ModuleType

import pytest
from pytest_bdd import scenario
from pytest_bdd.exceptions import StepDefinitionNotFoundError
from pytest_bdd.feature import get_feature
from pytest_bdd.parser import Feature, Step
from pytest_bdd.scenario import get_python_name_generator

from . import FEATURES, ROOT

JUDGE = "maze_judge.runner.plugin"
FAILED_STEP = pytest.StashKey[str]()


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("maze-judge", "judging anyone's program").addoption
    add("--program", metavar="COMMAND", help="judge this program, and run nothing else")
    add("--assignment", metavar="NAME", help="a built-in assignment, or a folder")
    add("--edition", metavar="NAME", help="one of the assignment's editions, or a TOML file")
    add("--seed", type=int, default=0, help="pick another set of generated games")
    add("--scenario", action="append", default=[], metavar="ID", help="only this scenario or rule")
    add("--no-sandbox", action="store_true", help="run the program with all of your own rights")


def wants_the_judge(config: pytest.Config) -> bool:
    option = config.option
    return option.program is not None or any([option.assignment, option.edition, option.scenario])


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    if wants_the_judge(config):
        importlib.import_module(JUDGE).judge_alone(config)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix != ".feature" or not file_path.is_relative_to(FEATURES):
        return None
    if wants_the_judge(parent.config):
        return None
    # Beside a house/ folder are chapters in no particular wording, which only the judge can read.
    if (file_path.parent / "house").is_dir() and file_path.parent.name != "maze":
        chapters: pytest.Collector = importlib.import_module(JUDGE).chapters(parent, file_path)
        return chapters
    return FeatureFile.from_parent(parent, path=file_path)


class FeatureFile(pytest.Module):
    """What a test module that imports the steps and calls scenarios() would be."""

    def _getobj(self) -> ModuleType:
        module = ModuleType(self.path.stem)
        for steps in step_modules(self.path):
            vars(module).update({k: v for k, v in vars(steps).items() if not k.startswith("__")})
        for name in get_feature(str(self.path.parent), self.path.name).scenarios:
            test_name = next(n for n in get_python_name_generator(name) if n not in vars(module))
            setattr(module, test_name, scenario(str(self.path), name)(lambda: None))
        return module


def step_modules(feature: Path) -> list[ModuleType]:
    folder = feature.relative_to(FEATURES).parts[0].replace("-", "_")
    pattern = "house_steps.py" if feature.parent.name == "house" else "*steps.py"
    paths = sorted((ROOT / "step_defs" / folder).glob(pattern))
    names = [f"step_defs.{folder}.{path.stem}" for path in paths]
    # The maze has a driver of its own. The other programs are run from a shell.
    driver = "step_defs.shell.steps"
    pytest.register_assert_rewrite(*(name for name in names if name not in sys.modules))
    return [importlib.import_module(name) for name in [driver, *names]]


def pytest_bdd_apply_tag(tag: str) -> bool | None:
    """@rule: and @needs: are for the judge. Every other tag becomes a marker, for -m."""
    return True if ":" in tag else None


def pytest_bdd_step_error(request: pytest.FixtureRequest, feature: Feature, step: Step) -> None:
    path = os.path.relpath(feature.filename, request.config.invocation_params.dir)
    request.node.stash[FAILED_STEP] = f"{path}:{step.line_number}: {step.keyword} {step.name}"


pytest_bdd_step_func_lookup_error = pytest_bdd_step_error


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    """Show the step and what went wrong with it. A traceback would only bury that."""
    try:
        return (yield)
    except StepDefinitionNotFoundError:
        problem = "No step reads like that. Mend its words, or define it in step_defs/."
    except AssertionError as error:
        if FAILED_STEP not in item.stash:
            raise
        problem = str(error)
    pytest.fail(f"{item.stash[FAILED_STEP]}\n{problem}", pytrace=False)
