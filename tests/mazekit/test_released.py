"""What a script read from the first release is still there."""

import json
from pathlib import Path

from mazekit.checking import check
from step_defs import TESTDATA

RELEASED = Path(__file__).parents[1] / "released" / "mazekit-check-1.json"


def within(now, then):
    """What there is now, without the fields that have been added since."""
    if isinstance(then, dict):
        return {key: within(now[key], value) for key, value in then.items()}
    if isinstance(then, list):
        return [within(*pair) for pair in zip(now, then, strict=True)]
    return now


def test_check_as_json_gives_all_that_format_1_gave(monkeypatch, capsys):
    monkeypatch.chdir(TESTDATA / "mazes")
    assert check(["valid/wide.txt", "invalid/short-row.txt"], as_json=True) == 3
    released = json.loads(RELEASED.read_text())
    assert within(json.loads(capsys.readouterr().out), released) == released
