"""The pytest plugin: its options, and collecting the chapters of an assignment."""

from collections.abc import Generator
from pathlib import Path

import pytest

from .. import SPEC, JudgeError
from .assignment import Candidate
from .catalogue import TIERS
from .failures import Unmet
from .loading import DEFAULT, Suite, built_in_names, load_suite
from .pytest_run import PytestRun, guest_candidate

_RUNS = pytest.StashKey[dict[str, PytestRun | None]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("maze-judge", "judging a program").addoption
    add("--program", metavar="COMMAND", help="judge this program, and run nothing else")
    add("--assignment", metavar="NAME", help=f"{', '.join(built_in_names())} or a folder")
    add("--edition", metavar="NAME", help="one of the assignment's editions, or a TOML file")
    add("--seed", type=int, default=0, help="pick another set of generated games")
    add("--scenario", action="append", default=[], metavar="ID", help="only this scenario or rule")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    for tier in TIERS:
        config.addinivalue_line("markers", f"{tier}: scenarios tagged @{tier}")
    option, config.stash[_RUNS] = config.option, {}
    if not (_is_alone(config) or option.edition):
        return
    try:
        run = _run_of(config, option.assignment or DEFAULT)
    except JudgeError as error:
        raise pytest.UsageError(str(error)) from None
    if run is None:
        raise pytest.UsageError("this assignment needs --program=COMMAND")
    if _is_alone(config):
        # One program's scenarios build on each other, so they stay in one process.
        option.dist, option.tx = "no", []
        config.pluginmanager.register(run, "judging")


def _is_alone(config: pytest.Config) -> bool:
    option = config.option
    return bool(option.program is not None or option.scenario or option.assignment)


def _run_of(config: pytest.Config, name: str) -> PytestRun | None:
    runs, option, here = config.stash[_RUNS], config.option, config.invocation_params.dir
    if name not in runs:
        is_chosen = name == (option.assignment or DEFAULT)
        suite = load_suite(name, option.edition if is_chosen else None, here)
        candidate = _candidate(config, suite)
        runs[name] = PytestRun(config, suite, candidate) if candidate else None
    return runs[name]


def _candidate(config: pytest.Config, suite: Suite) -> Candidate | None:
    if config.option.program is not None:
        return guest_candidate(config, suite)
    program = suite.assignment.own_program(suite.edition)
    return Candidate(program.label, program) if program else None


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """Plain pytest holds our own programs to the chapters of their assignments."""
    if file_path.suffix != ".feature" or file_path.parent.parent != SPEC / "features":
        return None
    name = file_path.parent.name
    if _is_alone(parent.config) or name not in built_in_names():
        return None
    run = _run_of(parent.config, name)
    return run.chapters(parent, file_path) if run else None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call() -> Generator[None]:
    """A verdict is a report about the program. A traceback of ours would only bury it."""
    try:
        return (yield)
    except Unmet as unmet:
        report = str(unmet)
    pytest.fail(report, pytrace=False)
