"""The starts that the scenarios will want, so that a slow program's can overlap."""

from collections.abc import Iterator

from maze_judge.paths import TESTDATA

from .. import bad_starts
from ..model import Maze
from .launcher import Launcher, Start


def starts_to_come(launcher: Launcher) -> Iterator[Start]:
    """A wrong guess costs a little time, and nothing else."""
    dialect = launcher.dialect
    bad = bad_starts.of_every_kind(dialect, dialect.takes_a_size)
    yield from dict.fromkeys(offer.start for offer in bad)
    for path in sorted((TESTDATA / "mazes" / "valid").iterdir()):
        yield dialect.start_on(Maze.named(path.stem))
