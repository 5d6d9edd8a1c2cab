"""Judges terminal assignments: finds and builds uploads, runs features on them, and reports."""

import difflib
from collections.abc import Iterable
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# An installed copy carries features/, step_defs/ and testdata/ inside itself.
SPEC = PACKAGE / "spec" if (PACKAGE / "spec").is_dir() else PACKAGE.parent


class JudgeError(Exception):
    """The judge cannot do its job. It is never the student's failure."""


class UnusableError(Exception):
    """The submission holds no program that can be run. That is the student's failure."""


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def no_such(kind: str, name: str, known: Iterable[str]) -> str:
    """The complaint about a name that is not known, with the nearest that is."""
    close = difflib.get_close_matches(name, list(known), n=1)
    advice = f"; did you mean {close[0]!r}?" if close else ""
    return f"there is no {kind} called {name!r}{advice}"
