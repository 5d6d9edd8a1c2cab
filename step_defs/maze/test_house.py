"""Our own wording, statuses and extras: features/maze/house."""

from pytest_bdd import scenarios

from .. import FEATURES
from ..shell.steps import *  # noqa: F403 - pytest-bdd finds steps in the module's namespace

scenarios(str(FEATURES / "maze" / "house"))
