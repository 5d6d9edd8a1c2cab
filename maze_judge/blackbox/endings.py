"""How a program ends."""

from collections.abc import Iterable

from maze_judge.running.run import Run

from .openings import enter

END_OF_INPUT = "\x04"
# To get out of "press Enter to close" and "again?".
GOODBYES = ("n", "", "no")


def end_input(run: Run) -> bool:
    """Press Ctrl-D. False if the program reads single keypresses, so that its input has no end."""
    reads_lines = run.terminal.reads_lines
    for _ in range(3):  # a closed input stays closed, but Ctrl-D ends one read only
        run.type(END_OF_INPUT, enter=False)
        run.linger()
    return reads_lines or not run.waiting


def ends_after(run: Run, answers: Iterable[str]) -> bool:
    """Whether it has ended, or does so once it is given those answers."""
    for answer in answers:
        run.linger()
        enter(run, answer)
    run.linger()
    return run.ended
