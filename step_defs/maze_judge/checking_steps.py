"""features/maze-judge. tests/ has the cases that need a compiler or a browser."""

import shutil

from pytest_bdd import given

from .. import ROOT
from ..shell.workspace import Workspace

_START = "import sys\nfrom game.cli import main\nsys.exit(main())\n"


@given('a class with the submissions "good" and "silent"')
def small_class(shell: Workspace) -> None:
    for name in ("good", "silent"):
        folder = shell.folder / "class" / name
        shutil.copytree(ROOT / "maze", folder / "game", ignore=shutil.ignore_patterns("__[mp]*"))
        (folder / "maze.py").write_text(_START)
    for path in (shell.folder / "class/silent/game").glob("*.py"):
        path.write_text(path.read_text().replace("A wall is in the way.", ""))
