"""The plan for the maze, as the engine sees it."""

from pathlib import Path

from maze_judge.paths import FEATURES
from maze_judge.spec.assignment import Assignment

from .causes import CAUSES
from .profile import PlanProfile

_HERE = Path(__file__).parent

ASSIGNMENT = Assignment(
    name="maze-plan",
    title="Maze plan",
    features=tuple(sorted((FEATURES / "maze-plan").glob("*.feature"))),
    editions={path.stem: path for path in (_HERE / "editions").glob("*.toml")},
    default_edition="brief",
    causes=tuple(CAUSES.values()),
    profile_type=PlanProfile,
    materials=(_HERE, *(_HERE.with_name("maze") / name for name in ("__init__.py", "model.py"))),
    reads_files=True,
)
