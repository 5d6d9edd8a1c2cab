"""Tries an assignment on its model answer, and on wrong versions of that."""

import re
import shlex
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from maze_judge import api
from maze_judge.blackbox.matching import numbers_in
from maze_judge.errors import JudgeError
from maze_judge.marking_run import Listener
from maze_judge.options import Options
from maze_judge.running.program import Program
from maze_judge.spec.compat import Step
from maze_judge.spec.step_values import quoted_parts
from termdriver import Limits

from .model_answer import Input, Record, built, record
from .mutants import Mutant, Source
from .nearby_inputs import NOT_A_NUMBER, nearby
from .scenarios import Writer
from .trial import Trial

_SEEDS = 3
_MOST_MUTANTS = 80
_QUICK = Limits(cpu_seconds=0.3, asleep_seconds=1, output=2**16)


@dataclass
class Proof:
    faults: list[str] = field(default_factory=list)  # of scenarios, on the model itself
    tried: int = 0
    gaps: list[tuple[Mutant, Input]] = field(default_factory=list)
    unchecked: list[tuple[Mutant, Input]] = field(default_factory=list)  # differ only in wording
    alike: list[Mutant] = field(default_factory=list)  # no input was found to tell these apart
    scenarios: list[str] = field(default_factory=list)  # to paste


def prove(model: Path, options: Options, listener: Listener) -> Proof:
    source, proof = Source(model), Proof(list(_faults_on_the_model(model, options)))
    if proof.faults:
        return proof
    with tempfile.TemporaryDirectory() as scratch:
        mutants = {
            Path(scratch, "class", f"{n:03}", model.name): m
            for n, m in enumerate(source.mutants()[:_MOST_MUTANTS])
        }
        if not mutants:
            return proof
        for path, mutant in mutants.items():
            path.parent.mkdir(parents=True)
            path.write_text(mutant.code, "utf-8")
            for other in model.parent.glob(f"*{model.suffix}" if model.suffix == ".py" else "*.h"):
                if other.name != model.name and re.search(
                    rf"\b{re.escape(other.stem)}\b", mutant.code
                ):
                    path.with_name(other.name).write_bytes(other.read_bytes())
        proof.tried = len(mutants)
        run = replace(
            options, paths=tuple(mutants), out=Path(scratch, "out"), stop_at_a_failure=True
        )
        passing = {Path(one.path) for one in api.run(run, listener).submissions if one.passed}
        survivors = {path: mutant for path, mutant in mutants.items() if path in passing}
        if survivors:
            _search(proof, model, source, survivors, Trial(options, listener, Path(scratch)))
    return proof


def _faults_on_the_model(model: Path, options: Options) -> Iterator[str]:
    runs = [
        api.run(replace(options, paths=(model,), seed=options.seed + n)).submissions[0]
        for n in range(_SEEDS)
    ]
    if trouble := runs[0].error or runs[0].problem:
        raise JudgeError(f"{model}: {trouble}")
    for same in zip(*(run.scenarios for run in runs), strict=True):
        unmet = [one for one in same if one.outcome not in ("passed", "left-out")]
        if unmet:
            how = "never passes" if len(unmet) == len(same) else "passes only by luck"
            yield f"{unmet[0].id} {how}: {unmet[0].reason}"


def _search(
    proof: Proof, model: Path, source: Source, survivors: dict[Path, Mutant], trial: Trial
) -> None:
    settings = trial.options.settings()
    data = settings.assignment.course_files
    scripts = [scenario.steps for scenario, _ in settings.suite.scripts.values()]
    known = list(dict.fromkeys(map(_input_of, scripts)))
    exact = any(step.name == "the output is exactly:" for steps in scripts for step in steps)
    with built(model, settings) as right:
        inputs = known + nearby(known, source)
        made = (record(right, given, data, _QUICK) for given in inputs)
        fair = list({one.given: one for one in made if _is_fair(one)}.values())
    fair.sort(key=lambda one: one.run.waiting)  # a finished run has more to check
    differing: dict[Path, Input] = {}
    with trial.listener.progress(len(survivors), 0) as advance:
        for path, mutant in survivors.items():
            with built(path, settings) as wrong:
                if telling := next((one for one in fair if _differs(one, wrong, data)), None):
                    differing[path] = telling.given
                else:
                    proof.alike.append(mutant)
            advance()
    if not differing:
        return
    writer, names = Writer(fair, exact, model), [one.scenario.name for one in settings.cases]
    caught = trial.first_failures(list(writer.scenarios(fair)), model, list(differing))
    for path, given in differing.items():
        if path in caught:
            proof.gaps.append((survivors[path], fair[caught[path]].given))
        else:
            proof.unchecked.append((survivors[path], given))
    proof.scenarios = list(writer.scenarios([fair[n] for n in sorted({*caught.values()})], names))


def _is_fair(made: Record) -> bool:
    """The model was written for that input: it did not crash, or calculate with a word."""
    calculated = made.status == 0 and bool(numbers_in("\n".join(made.run.lines)))
    return not made.run.trouble and not (calculated and NOT_A_NUMBER in made.given.words)


def _differs(ours: Record, wrong: Program, data: Mapping[str, bytes]) -> bool:
    its = record(wrong, ours.given, data, _QUICK)
    is_same = (its.run.fate, its.run.replies) == (ours.run.fate, ours.run.replies)
    return not is_same or its.files != ours.files


def _input_of(steps: list[Step]) -> Input:
    arguments, answers, files = list[str](), list[str](), list[tuple[str, str]]()
    for step in steps:
        if found := re.fullmatch(r'I (?:answer|have answered) "(.*)"', step.name):
            answers += quoted_parts(found[1])
        elif found := re.fullmatch(
            r'I (?:have started|start) the program with [\w ]*"(.*)"', step.name
        ):
            arguments = [word for part in quoted_parts(found[1]) for word in shlex.split(part)]
        elif found := re.search(r'a file "(.+?)" that holds(?: "(.*)")?', step.name):
            files.append((found[1], found[2] or step.docstring or ""))
    return Input(tuple(arguments), tuple(answers), tuple(files))
