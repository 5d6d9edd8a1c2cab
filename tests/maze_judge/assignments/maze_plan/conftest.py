import pytest

from maze_judge.assignments.maze_plan.assessment import assess

from .plans import write_plan


@pytest.fixture(scope="session")
def good(tmp_path_factory):
    """The good plan, in the commonest style."""
    return assess(write_plan(tmp_path_factory.mktemp("good")), None)
