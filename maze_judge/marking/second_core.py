"""Judges some of one program's scenarios in a second process, when a core would be idle.

That changes no verdict, because a scenario's verdict is the same alone as in a full run.
"""

import contextlib
import multiprocessing
from collections.abc import Callable, Iterator

from maze_judge.errors import JudgeError
from maze_judge.running.cells import Places
from maze_judge.spec.catalogue import Case
from maze_judge.spec.outcomes import Outcome


@contextlib.contextmanager
def judged_apart(
    cases: list[Case], judge: Callable[[Case], Outcome], places: Places
) -> Iterator[Callable[[], dict[Case, Outcome]]]:
    """Begins on them at once, and gives a function that waits for their outcomes."""
    ours, theirs = multiprocessing.Pipe()

    def work() -> None:
        with places.lent_afresh():
            theirs.send([judge(case) for case in cases])

    def outcomes() -> dict[Case, Outcome]:
        try:
            return dict(zip(cases, ours.recv(), strict=True))
        except EOFError:
            raise JudgeError("the judge's second process gave no verdict") from None

    process = multiprocessing.get_context("fork").Process(target=work)
    with ours:
        with theirs:
            process.start()
        try:
            yield outcomes
        except BaseException:
            process.terminate()
            raise
        finally:
            process.join()
