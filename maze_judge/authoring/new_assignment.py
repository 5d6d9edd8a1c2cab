"""Writes an assignment from what a model answer does."""

import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import tomli_w

from maze_judge.errors import JudgeError
from maze_judge.files import read_text, write_whole
from maze_judge.options import Options
from maze_judge.running.program import Program
from maze_judge.running.run import Run
from maze_judge.spec.teacher_folder import EXAMPLES, MANIFEST, check_is_free, data_in

from .model_answer import LIMITS, Input, Record, built, record
from .scenarios import Writer


def write_from_model(
    folder: Path, model: Path, inputs: Path | None, exact: bool, sandbox: bool | None
) -> int:
    """With no file of inputs, the teacher plays the model. Returns the number of scenarios."""
    check_is_free(folder)
    lines = _read_inputs(inputs) if inputs else []
    named = {word for line in lines for word in line} if inputs else set()
    beside = {
        n: p.read_bytes()
        for n in named
        if inputs and "/" not in n and (p := inputs.parent / n).is_file()
    }
    data = beside | data_in(folder)
    settings = Options(assignment=str(EXAMPLES / "adding"), sandbox=sandbox).settings()
    assignment = replace(settings.assignment, course_files=data)
    with built(
        model, replace(settings, suite=replace(settings.suite, assignment=assignment))
    ) as program:
        given = [_input(program, line, data) for line in lines] or list(_played(program, data))
        records = [_checked(program, one, data) for one in dict.fromkeys(given)]
    if not records:
        raise JudgeError("the model was not played, so there is nothing to write")
    writer, name = Writer(records, exact, model), folder.resolve().name
    if writer.checks_nothing():
        raise JudgeError(
            "these scenarios would check nothing, because the model says much the same for every "
            "input; add inputs that it answers differently, or give --exact to demand its text"
        )
    scenarios = writer.scenarios(records)
    heading = (
        f"Feature: {name.capitalize()}\n"
        "  Edit this as you like. A comment above a scenario is its hint for the student.\n\n"
        "  Rule: It gives the right answers\n"
    )
    write_whole(
        folder / "features" / f"{name}.feature",
        "\n".join([heading, *(f"{s}\n" for s in scenarios)]),
    )
    write_whole(folder / MANIFEST, tomli_w.dumps({"format": 1, "name": name, "total": 10}))
    for file, content in beside.items():
        write_whole(folder / "data" / file, content)
    return len(records)


def _read_inputs(path: Path) -> list[list[str]]:
    found = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        try:
            found.append(shlex.split(line, comments=line.lstrip().startswith("#")))
        except ValueError as error:
            raise JudgeError(
                f"{path}:{number}: {error}; quote it as you would in a shell"
            ) from None
    if not any(found):
        raise JudgeError(f"{path}: it has no runs; give the answers for one run on each line")
    return list(filter(None, found))


def _input(program: Program, words: list[str], data: dict[str, bytes]) -> Input:
    """What comes before -- is arguments. So is everything, for a program that asks nothing."""
    if "--" in words:
        return Input(tuple(words[: words.index("--")]), tuple(words[words.index("--") + 1 :]))
    asks = record(program, Input(), data).run.waiting
    return Input(answers=tuple(words)) if asks else Input(arguments=tuple(words))


def _checked(program: Program, given: Input, data: dict[str, bytes]) -> Record:
    made = record(program, given, data)
    if made.run.trouble:
        raise JudgeError(
            f"for {given}, the model {made.run.trouble}:\n" + "\n".join(made.run.lines[-6:])
        )
    if made.given != given:
        raise JudgeError(
            f"for {given}, the model ended after {len(made.given.answers)} of the answers; "
            "put quotes round an answer that holds spaces"
        )
    return made


def _played(program: Program, data: dict[str, bytes]) -> Iterator[Input]:
    print("Play the model answer, once for each scenario. Ctrl-D finishes.")
    asks = record(program, Input(), data).run.waiting
    try:
        while True:
            arguments, answers = [] if asks else shlex.split(input("\nArguments: ")), []
            with Run(program, arguments, data, LIMITS) as run:
                print()
                while run.waiting:
                    answers.append(input("\n".join(run.lines)))
                    run.type(answers[-1])
                print("\n".join(run.lines))
            yield Input(tuple(arguments), tuple(answers))
    except EOFError:
        print()
        if asks and answers:
            yield Input((), tuple(answers))
