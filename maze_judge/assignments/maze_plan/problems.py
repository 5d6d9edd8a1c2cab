"""What would stop a script as it was handed in, though the judge reads on."""

import re
from collections.abc import Iterator
from pathlib import Path

from maze_judge.building.script_finding import Script

from .script_runner import Run
from .syntax import Problem

_SHELL_ERROR = re.compile(r"^\S.*?: line (\d+): (.*)$", re.M)
_SCRATCH = re.compile(r"/\S*/open/home/(?:upload/)?")
_LAST_WORDS = 200


def problems(script: Script, first: Run, passing: Run) -> Iterator[Problem]:
    """`passing` is a run in which the program gives every test what it wants."""
    if script.windows_line_ends and not script.python:
        yield Problem(1, "it has Windows line ends, which bash takes for part of each command")
    if first.cut_short:
        yield Problem(
            first.trace.last_line, f"it {first.cut_short} here, and was stopped", hides_tests=True
        )
    errors = [(int(line), text) for line, text in _SHELL_ERROR.findall(passing.complaints)]
    errors = [
        (n, text)
        for n, text in errors
        if not re.search("syntax error|unexpected EOF|^`|Killed", text)
    ]
    for line, text in sorted(dict.fromkeys(errors + passing.trace.errors))[:5]:
        yield Problem(line, _SCRATCH.sub("", text), hides_tests="command not found" in text)
    for line, command in passing.trace.strict_stops[:1]:
        what = f"`{command}`" if command else "the program"
        yield Problem(
            line, f"`set -e` ends the script here, as soon as {what} gives a status other than 0"
        )
    if not passing.calls and not first.cut_short:
        said = _SCRATCH.sub("", passing.last_words)[-_LAST_WORDS:]
        ending = f', and ends by saying "{said}"' if said else ""
        yield Problem(passing.trace.last_line, f"it never starts the program{ending}")


def lacks_run_bit(upload: Path, script: Script) -> bool:
    return not script.python and not (upload / script.path).stat().st_mode & 0o100
