"""The pytest module that marks a list of submissions. runner.py starts pytest on it.

One test is one submission: it is built, and every scenario is run on it in order.
pytest-xdist then hands out whole submissions, and a class does not cost a collected test for
each of its scenarios.
"""

import importlib
import json
import os
import pickle
import tempfile
import time
from pathlib import Path
from typing import Any

import pytest
from pytest_bdd.scenario import scenario_wrapper_template_registry

from step_defs import test_maze
from step_defs.maze.context import MazeContext
from step_defs.maze.steps import *  # noqa: F403 - pytest-bdd finds steps in the module's namespace
from termdriver.terminal import is_falling_back

from .. import JudgeError, UnusableError
from ..assignments.outcomes import Candidate
from ..files import write_whole
from ..intake import sanitizers
from ..intake.build_area import BuildArea
from ..intake.building import Builder
from ..intake.submissions import Submission
from . import verdicts
from .workers import PLAN_VARIABLE, Plan

_PLAN: Plan = pickle.loads(Path(os.environ[PLAN_VARIABLE]).read_bytes())
_SCENARIOS = {
    scenario_wrapper_template_registry[function].name: function
    for name, function in vars(test_maze).items()
    if name.startswith("test_")
}
_step_functions: dict[tuple[str, str], Any] = {}


@pytest.fixture(autouse=True)
def remembered_steps(monkeypatch: pytest.MonkeyPatch) -> None:
    """pytest-bdd searches every fixture for every step, which costs a sixth of the time."""
    module = importlib.import_module("pytest_bdd.scenario")
    search = module.get_step_function

    def remembered(request: pytest.FixtureRequest, step: Any) -> Any:
        if (key := (step.type, step.name)) not in _step_functions:
            _step_functions[key] = search(request, step)
        return _step_functions[key]

    monkeypatch.setattr(module, "get_step_function", remembered)


@pytest.fixture
def game() -> MazeContext:
    return MazeContext(_PLAN.settings.seed)


@pytest.mark.parametrize("job", range(len(_PLAN.jobs)))
def test_submission(request: pytest.FixtureRequest, job: int) -> None:
    submission, destination = _PLAN.jobs[job]
    settings, began = _PLAN.settings, time.monotonic()
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as root:
            area = BuildArea(Path(root).resolve(), settings.sanitize, _PLAN.sandbox)
            verdict = _mark(request, submission, area)
    except UnusableError as failure:
        verdict = verdicts.unusable(settings, str(failure))
    except (JudgeError, OSError) as fault:
        verdict = verdicts.error(settings, str(fault))
    verdict |= {"seconds": round(time.monotonic() - began, 2), "by_silence": is_falling_back()}
    write_whole(destination, json.dumps(verdict))


def _mark(request: pytest.FixtureRequest, submission: Submission, area: BuildArea) -> verdicts.Json:
    settings, builder = _PLAN.settings, Builder(submission, area)
    origin, candidate = _find_the_game(builder)
    context: MazeContext = request.getfixturevalue("game")
    for case in settings.cases:
        problem = None
        try:
            with context.judging(candidate.profile, case.rule):
                _SCENARIOS[case.scenario.name](request, dict(case.example))
        except Exception as error:
            problem = error
        candidate.record(case, problem)
    notes, program = builder.notes(origin), candidate.profile.launcher.program
    if settings.sanitize and not sanitizers.are_in(program):
        notes.append("It was not built with the sanitizers, which need C or C++ source.")
    findings = sanitizers.findings(candidate.profile.launcher.logs, area.sources)
    verdict = verdicts.judged(origin, candidate.outcomes, notes, findings)
    return verdict | {"doubtful": builder.first_choice_failed}


def _find_the_game(builder: Builder) -> tuple[str, Candidate]:
    """The first program that plays a maze. If none does, the best account of why not."""
    tried = []
    for origin, program in builder.programs():
        candidate = Candidate(program, _PLAN.settings.edition)
        if not candidate.profile.unplayable:
            return origin, candidate
        tried.append((origin, candidate))
    builder.explain_no_game()
    return tried[0]
