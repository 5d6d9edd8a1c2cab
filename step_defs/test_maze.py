"""The numbered chapters of features/maze, which judge any program."""

from pytest_bdd import scenarios

from maze_judge.assignments.catalogue import CHAPTERS

from .maze.steps import *  # noqa: F403 - pytest-bdd finds steps in the module's namespace

scenarios(*map(str, CHAPTERS))
