import os

import pytest

from tests.impostors import FOLDER
from tests.tools import maze_judge, results, write_files


@pytest.mark.slow
def test_the_machines_locale_changes_nothing(tmp_path):
    code = (FOLDER / "maze.py").read_text().replace('print("Nope.")', 'print("Nö.") if 0 else 0')
    write_files(tmp_path, {"class/a/maze.py": code})
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for out, env in {"usual": {}, "ascii": plain}.items():
        options = "--class=class", "--scenario=walls", f"--out={out}"
        assert maze_judge(*options, cwd=tmp_path, env=os.environ | env).returncode == 1
    usual, ascii_ = (results(tmp_path / out)["a"]["scenarios"] for out in ("usual", "ascii"))
    assert usual == ascii_
    assert (tmp_path / "ascii/sources/a/maze.py").read_text("utf-8") == code
