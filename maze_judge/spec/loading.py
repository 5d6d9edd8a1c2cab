"""Finds an assignment by its name or its folder, and matches each step with its definition."""

import difflib
import importlib
import re
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType

from maze_judge.errors import JudgeError
from maze_judge.paths import IS_INSTALLED, PACKAGE, STEP_DEFS

from . import compat
from .assignment import Assignment
from .catalogue import Case
from .edition import Edition
from .edition_files import load_edition
from .step_list import phrase_of
from .step_values import mistake_in, unwanted_block
from .teacher_folder import MANIFEST, load_folder

DEFAULT = "maze"
Scripts = dict[Case, tuple[compat.Scenario, list[compat.StepDefinition]]]
_STEP_DEFS = f"{PACKAGE.name}.bundled.step_defs" if IS_INSTALLED else "step_defs"


@dataclass(frozen=True)
class Suite:
    """An assignment under one edition, checked and ready to run."""

    assignment: Assignment
    edition: Edition
    scripts: Scripts
    with_fixtures: frozenset[Case]  # those whose steps ask for any but `context`


def built_in_names() -> list[str]:
    modules = (PACKAGE / "assignments").glob("*/assignment.py")
    return sorted(path.parent.name.replace("_", "-") for path in modules)


def ready_made_steps() -> ModuleType:
    return importlib.import_module(f"{_STEP_DEFS}.ready_made.steps")


def _built_in(folder: str) -> Assignment:
    module = importlib.import_module(f"maze_judge.assignments.{folder}.assignment")
    assignment: Assignment = module.ASSIGNMENT
    return replace(
        assignment,
        steps=(importlib.import_module(f"{_STEP_DEFS}.{folder}.steps"),),
        materials=(*assignment.materials, STEP_DEFS / folder / "steps.py"),
    )


def load_assignment(name: str, here: Path = Path()) -> Assignment:
    if name in built_in_names():
        return _built_in(name.replace("-", "_"))
    path = here / name
    folder = path.parent if path.name == MANIFEST else path
    if not (folder / MANIFEST).is_file():
        choices = ", ".join(built_in_names())
        raise JudgeError(
            f"{name}: there is no such assignment; give {choices} or a folder that holds {MANIFEST}"
        )
    return load_folder(folder)


def definitions_of(assignment: Assignment) -> list[compat.StepDefinition]:
    """The first that matches a step is used: an assignment's own, and the latest of those."""
    modules = [*assignment.steps, ready_made_steps()]
    return [one for module in modules for one in reversed([*compat.step_definitions(module)])]


def load_suite(name: str, edition_name: str | None, here: Path = Path()) -> Suite:
    assignment = load_assignment(name, here)
    edition, definitions = load_edition(assignment, edition_name, here), definitions_of(assignment)
    scripts = {}
    for case in edition.catalogue.cases:
        scenario = case.scenario.template.render(case.example.values)
        scripts[case] = scenario, [_match(case, step, definitions) for step in scenario.steps]
        if all(step.type != "then" for step in scenario.steps):
            raise JudgeError(f"{case.scenario.place}: this scenario checks nothing; add a Then")
    _check_hidden_data(assignment, edition, scripts)
    has_autouse = any(map(compat.has_autouse_fixtures, assignment.steps))
    cases = (
        case
        for case in scripts
        if has_autouse or compat.fixtures_of(*scripts[case]) - {"context", "game"}
    )
    return Suite(assignment, edition, scripts, frozenset(cases))


def _check_hidden_data(assignment: Assignment, edition: Edition, scripts: Scripts) -> None:
    """Students are given all of data/ but data/hidden/, so a secret must not lie elsewhere."""
    texts = {True: "", False: ""}
    for case, (scenario, _) in scripts.items():
        texts[case.id in edition.hidden] += "\n".join(step.name for step in scenario.steps)
    for name in assignment.course_files:
        named = re.compile(rf"(?<![\w.-]){re.escape(name)}(?![\w-])")
        if named.search(texts[True]) and not named.search(texts[False]):
            raise JudgeError(
                f"only hidden scenarios name data/{name}, but students are given it; "
                "move it into data/hidden/, or name it in a scenario that they see"
            )


def _match(
    case: Case, step: compat.Step, definitions: list[compat.StepDefinition]
) -> compat.StepDefinition:
    place = f"{case.scenario.path}:{step.line_number}"
    matching = [one for one in definitions if one.parser.is_matching(step.name)]
    for definition in matching:
        if definition.type in (None, step.type):
            is_ready_made = definition.step_func.__module__ == ready_made_steps().__name__
            mistake = mistake_in(step, definition) if is_ready_made else ""
            if mistake := mistake or unwanted_block(step, definition):
                raise JudgeError(f"{place}: {mistake}")
            return definition
    if matching:
        raise JudgeError(f"{place}: this step must follow {str(matching[0].type).title()}")
    nearest = max(map(phrase_of, definitions), key=lambda phrase: _likeness(step.name, phrase))
    raise JudgeError(
        f"{place}: there is no step {step.name!r}\nThe nearest is: {nearest}\n"
        "maze-judge --list-steps prints them all."
    )


def _likeness(text: str, phrase: str) -> float:
    written, known = (re.sub(r'".*?"', '""', one) for one in (text, phrase.partition(" ")[2]))
    # An example may show an optional ending, which must not count against it.
    return sum(
        difflib.SequenceMatcher(None, written, part).ratio()
        for part in (known, known[: len(written)])
    )
