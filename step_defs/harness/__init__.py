"""The machinery under the steps: the terminal driver, the readings, the model and editions."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FEATURES = ROOT / "features"
TESTDATA = ROOT / "testdata"
BIN = ROOT / "bin"
