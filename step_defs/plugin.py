"""Makes each file in features/ a file of tests, with the steps of its folder in step_defs/."""

import importlib
import os
import signal
import sys
from collections import Counter
from collections.abc import Generator
from pathlib import Path
from types import ModuleType

import pytest
from pytest_bdd import scenario
from pytest_bdd.exceptions import StepDefinitionNotFoundError
from pytest_bdd.feature import get_feature
from pytest_bdd.parser import Feature, Step
from pytest_bdd.scenario import get_python_name_generator

from . import FEATURES, ROOT, ScenarioError

JUDGE = "maze_judge.runner.plugin"
SLOW = "slow; add -m slow to run these"
FAILED_STEP = pytest.StashKey[str]()
TRANSCRIPT = pytest.StashKey[str]()
_LINES_SHOWN = 60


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
    # A shell's background job ignores Ctrl-C, and so would every game that it starts.
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    # One program's scenarios build on each other, and the reporter cannot follow two processes.
    if wants_the_judge(config) or config.option.gherkin_terminal_reporter:
        config.option.dist, config.option.tx = "no", []
    if wants_the_judge(config):
        importlib.import_module(JUDGE).judge_alone(config)


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """What is slow runs when -m chooses it, or when its feature or its folder is named."""
    is_named = config.args_source is pytest.Config.ArgsSource.ARGS
    for item in items if not config.option.markexpr else ():
        if item.get_closest_marker("slow") and not (is_named and item.path.suffix == ".feature"):
            item.add_marker(pytest.mark.skip(SLOW))


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    reasons = Counter(one.longrepr[2] for one in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.items() if not wants_the_judge(terminalreporter.config) else ():
        terminalreporter.write_line(f"{count} skipped: {reason.removeprefix('Skipped: ')}")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix != ".feature" or not file_path.is_relative_to(FEATURES):
        return None
    if wants_the_judge(parent.config):
        return None
    # Beside a house/ folder are chapters in no particular wording, which only the judge can read.
    if (file_path.parent / "house").is_dir():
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
    """A folder that has no driver of its own runs its program from a shell."""
    folder = ROOT / "step_defs" / feature.relative_to(FEATURES).parts[0].replace("-", "_")
    paths = sorted(folder.glob("house_steps.py" if feature.parent.name == "house" else "[!_]*.py"))
    names = [f"step_defs.{folder.name}.{path.stem}" for path in paths]
    if not (folder / "driver.py").exists():
        names.insert(0, "step_defs.shell.steps")
    pytest.register_assert_rewrite(*(name for name in names if name not in sys.modules))
    return [importlib.import_module(name) for name in names]


@pytest.hookimpl(tryfirst=True)
def pytest_bdd_apply_tag(tag: str) -> bool | None:
    """@rule: and @needs: are for the judge. Every other tag becomes a marker, for -m."""
    return True if ":" in tag else None


def pytest_bdd_step_func_lookup_error(
    request: pytest.FixtureRequest, feature: Feature, step: Step
) -> None:
    path = os.path.relpath(feature.filename, request.config.invocation_params.dir)
    request.node.stash[FAILED_STEP] = f"{path}:{step.line_number}: {step.keyword} {step.name}"


def pytest_bdd_step_error(
    request: pytest.FixtureRequest, feature: Feature, step: Step, step_func_args: dict[str, object]
) -> None:
    pytest_bdd_step_func_lookup_error(request, feature, step)
    for fixture in step_func_args.values():
        if lines := getattr(fixture, "transcript", "").splitlines()[-_LINES_SHOWN:]:
            request.node.stash[TRANSCRIPT] = "\n    ".join(["The terminal showed:", *lines])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    """Show the step and what went wrong with it. A traceback would only bury that."""
    try:
        return (yield)
    except StepDefinitionNotFoundError:
        problem = "No step reads like that. Mend its words, or define it in step_defs/."
    except (AssertionError, ScenarioError) as error:
        if FAILED_STEP not in item.stash:
            raise
        problem = str(error).rstrip()
    parts = item.stash[FAILED_STEP], problem, item.stash.get(TRANSCRIPT, "")
    raise pytest.fail.Exception("\n".join(parts).rstrip(), pytrace=False) from None
