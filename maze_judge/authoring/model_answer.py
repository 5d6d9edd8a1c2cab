"""Builds a model answer, or a wrong version of it, and records what it does with some input."""

import contextlib
import shlex
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from maze_judge.building.build_area import BuildArea
from maze_judge.building.builder import Builder
from maze_judge.errors import JudgeError, UnusableError
from maze_judge.lms.downloads import from_paths
from maze_judge.marking.settings import Settings
from maze_judge.running.folders import remove
from maze_judge.running.program import Program
from maze_judge.running.run import Run
from maze_judge.running.sandbox import Sandbox
from termdriver import Limits

LIMITS = Limits(cpu_seconds=5, asleep_seconds=10)


@dataclass(frozen=True)
class Input:
    arguments: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    files: tuple[tuple[str, str], ...] = ()  # besides those of data/

    @property
    def words(self) -> list[str]:
        return [*self.arguments, *self.answers]

    def __str__(self) -> str:
        return shlex.join(self.words) or "no input"


@dataclass(frozen=True, eq=False)
class Record:
    """What a program did."""

    given: Input  # as far as it was taken
    run: Run  # which is closed
    files: dict[str, str]  # those that it wrote or changed

    @property
    def status(self) -> int | None:
        return self.run.terminal.status


@contextlib.contextmanager
def built(path: Path, settings: Settings) -> Iterator[Program]:
    [submission] = from_paths([path], ())
    sandbox = Sandbox([]) if settings.sandbox else None
    area = BuildArea(Path(tempfile.mkdtemp()).resolve(), False, sandbox)
    try:
        builder = Builder(submission, area, settings.assignment, settings.edition)
        found = next(builder.programs(), None)
        if found is None:
            builder.explain_no_game()
            raise UnusableError("it holds no program")
        yield replace(found[1], seed=settings.seed)
    except UnusableError as error:
        raise JudgeError(f"{path}: {error}") from None
    finally:
        area.close()
        remove(area.root)


def record(
    program: Program, given: Input, data: Mapping[str, bytes], limits: Limits = LIMITS
) -> Record:
    files = {**data, **{name: f"{text}\n".encode() for name, text in given.files}}
    with Run(program, list(given.arguments), files, limits) as run:
        for answer in given.answers:
            run.type(answer)
        before = {**program.files, **files}
        changed = {n: data for n, data in run.files_now().items() if before.get(n) != data}
    taken = replace(given, answers=given.answers[: len(run.replies) - 1])
    texts = {name: content.decode(errors="replace") for name, content in changed.items()}
    return Record(taken, run, texts)
