"""The judge from Python: check one piece of work, mark a class, and read the results."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from .errors import JudgeError
from .marking import session
from .marking.results import Result, Results
from .marking_run import RESULTS, Listener, MarkingRun
from .options import Options

__all__ = ["JudgeError", "Options", "Result", "Results", "check", "mark", "read_results", "run"]
AnyPath = str | os.PathLike[str]


def check(path: AnyPath, **options: Any) -> Result:
    """Judge one file, folder or archive. The options are the fields of Options."""
    [result] = run(replace(Options(**options), paths=(Path(path),))).submissions
    return result


def mark(download: AnyPath, **options: Any) -> Results:
    """Judge every submission in a folder, or in a course system's download."""
    return run(replace(Options(**options), folder=Path(download)))


def read_results(out: AnyPath) -> Results:
    """What an earlier run left in its `out` folder."""
    if results := session.read_results(Path(out, RESULTS)):
        return results
    raise JudgeError(f"{out} holds no {RESULTS} of ours")


def run(options: Options, listener: Listener | None = None) -> Results:
    return MarkingRun(options, listener or Listener()).run()
