"""The steps that run the features: a folder for each program or assignment.

An installed copy lives inside maze_judge, so these modules import each other by relative names.
"""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FEATURES = ROOT / "features"
TESTDATA = ROOT / "testdata"
BIN = ROOT / "bin"
