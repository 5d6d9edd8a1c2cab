"""features/maze-judge. tests/ has the cases that need a compiler or a browser."""

import shlex
import sys

from pytest_bdd import given, scenarios

from .. import FEATURES, ROOT
from ..shell.steps import *  # noqa: F403 - pytest-bdd finds steps in the module's namespace
from ..shell.workspace import Workspace

scenarios(str(FEATURES / "maze-judge" / "checking.feature"))


@given('a class with the submissions "good" and "silent"')
def small_class(shell: Workspace) -> None:
    game = shlex.join([sys.executable, str(ROOT / "bin" / "maze")])
    scripts = {"good": f'exec {game} "$@"', "silent": f'{game} "$@" | sed -u /wall/d'}
    (shell.folder / "class").mkdir()
    for name, script in scripts.items():
        (shell.folder / "class" / name).write_text(f"#!/bin/sh\n{script}\n")
        (shell.folder / "class" / name).chmod(0o755)
