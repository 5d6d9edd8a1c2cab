"""How pytest reaches the judge: for --program, and for our own programs' judged chapters."""

from pathlib import Path

import pytest

from maze_judge.errors import JudgeError
from maze_judge.paths import SPEC
from maze_judge.spec.assignment import Candidate
from maze_judge.spec.loading import DEFAULT, Suite, load_suite

from .pytest_run import PytestRun, candidate_from

_RUNS = pytest.StashKey[dict[str, PytestRun]]()
_MODEL_ANSWERS = SPEC / "tests" / "model-answers"  # for assignments that read files


def judge_alone(config: pytest.Config) -> None:
    """Judge the one program that the options name, and run nothing else."""
    option = config.option
    try:
        run = _run(config, option.assignment or DEFAULT)
    except JudgeError as error:
        raise pytest.UsageError(str(error)) from None
    config.pluginmanager.register(run, "judging")


def chapters(parent: pytest.Collector, path: Path) -> pytest.Collector:
    """One file of a built-in assignment, with our own answer held to it."""
    runs, name = parent.config.stash.setdefault(_RUNS, {}), path.parent.name
    if name not in runs:
        runs[name] = _run(parent.config, name)
    return runs[name].chapters(parent, path)


def _run(config: pytest.Config, name: str) -> PytestRun:
    suite = load_suite(name, config.option.edition, config.invocation_params.dir)
    return PytestRun(config, suite, _candidate(config, suite))


def _candidate(config: pytest.Config, suite: Suite) -> Candidate:
    if config.option.program is not None:
        return candidate_from(config.option.program, config, suite)
    if program := suite.assignment.own_program(suite.edition):
        return Candidate(program.label, program)
    if (folder := _MODEL_ANSWERS / suite.assignment.name).is_dir():
        config.option.no_sandbox = True  # it is our own
        return candidate_from(str(folder), config, suite)
    raise JudgeError("this assignment needs --program=COMMAND")
