"""What stops the judge, and what stops one submission."""

import difflib
from collections.abc import Iterable


class JudgeError(Exception):
    """The judge cannot do its job. It is never the student's failure."""


class UnusableError(Exception):
    """The submission holds no program that can be run. That is the student's failure."""


def no_such(kind: str, name: str, known: Iterable[str]) -> str:
    """The complaint about a name that is not known, with the nearest that is."""
    close = difflib.get_close_matches(name, list(known), n=1)
    advice = f"; did you mean {close[0]!r}?" if close else ""
    return f"there is no {kind} called {name!r}{advice}"
