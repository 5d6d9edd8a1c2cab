"""Where the judge's own files are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# An installed copy carries features/, step_defs/ and testdata/ inside itself.
IS_INSTALLED = (PACKAGE / "bundled").is_dir()
SPEC = PACKAGE / "bundled" if IS_INSTALLED else PACKAGE.parent
FEATURES = SPEC / "features"
STEP_DEFS = SPEC / "step_defs"
TESTDATA = SPEC / "testdata"
