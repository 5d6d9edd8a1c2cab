"""The steps that run the features: a folder for each program or assignment.

An installed copy lives inside maze_judge, so these modules import each other by relative names.
"""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FEATURES = ROOT / "features"
TESTDATA = ROOT / "testdata"
BIN = ROOT / "bin"


class ScenarioError(Exception):
    """The scenario says something that cannot be so, whatever the program does."""


def assume(is_true: object, mistake: str) -> None:
    if not is_true:
        raise ScenarioError(f"the scenario is mistaken: {mistake}")
