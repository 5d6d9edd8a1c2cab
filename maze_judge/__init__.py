"""Finds and builds submissions, runs the features on them, and writes reports."""

import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# An installed copy carries features/, step_defs/ and testdata/ inside itself.
if (PACKAGE / "spec").is_dir():
    sys.path.insert(0, str(PACKAGE / "spec"))


class JudgeError(Exception):
    """The judge cannot do its job. It is never the student's failure."""


class UnusableError(Exception):
    """The submission holds no program that can be run. That is the student's failure."""
