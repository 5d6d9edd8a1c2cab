"""The numbered chapters of features/maze, which judge any program."""

from pytest_bdd import scenarios

from .harness.catalogue import CHAPTERS
from .maze_steps import *  # noqa: F403 - pytest-bdd finds steps in the module's namespace

scenarios(*map(str, CHAPTERS))
