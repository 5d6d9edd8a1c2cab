"""features/maze-judge. tests/ has the cases that need a compiler or a browser."""

import shlex
import sys

from pytest_bdd import given

from .. import ROOT
from ..shell.workspace import Workspace


@given('a class with the submissions "good" and "silent"')
def small_class(shell: Workspace) -> None:
    game = shlex.join([sys.executable, str(ROOT / "bin" / "maze")])
    scripts = {"good": f'exec {game} "$@"', "silent": f'{game} "$@" | sed -u /wall/d'}
    (shell.folder / "class").mkdir()
    for name, script in scripts.items():
        (shell.folder / "class" / name).write_text(f"#!/bin/sh\n{script}\n")
        (shell.folder / "class" / name).chmod(0o755)
