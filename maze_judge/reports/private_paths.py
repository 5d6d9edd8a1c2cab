"""Takes the marking machine's paths out of what a student is shown.

They come back in tracebacks, usage lines and build errors, where they mean nothing to a student
and give away the teacher's folders.
"""

import functools
import os
import re
import sys
import tempfile
from dataclasses import replace
from typing import Any

from maze_judge.building.sanitizers import Finding
from maze_judge.marking.results import CauseResult, Result, Review, RuleResult, ScenarioResult
from maze_judge.paths import PACKAGE
from maze_judge.running.evidence import Evidence
from maze_judge.spec.assignment import Table

_NAME = r"""[^\s/"'`:,()<>]+"""
_START, _END = r"(?<![\w./-])", r"(?![\w.-])"
_OUR_FOLDERS = r"tmp\w{8}|maze-run-\w{8}|download-\w{8}|sanitized|src"
_EVERYONES = {"/", "/usr", "/usr/local", "/tmp"}
# The fields that may quote a program or a tool.
_WORDS: dict[type, tuple[str, ...]] = {
    Result: (
        "problem", "error", "notes", "findings", "warnings", "tables", "rules", "scenarios",
        "causes", "reviews",
    ),
    ScenarioResult: ("reason", "expected", "hint", "evidence"),
    Evidence: ("dialogue", "picture"),
    Finding: ("file", "message"),
    Table: ("rows",),
    RuleResult: ("basis",),
    CauseResult: ("headline", "hint"),
    Review: ("why",),
}  # fmt: skip


def without_paths(result: Result) -> Result:
    """Its `path`, and each scenario's `repeat`, are left for whoever ran the judge."""
    shown = next((one.evidence for one in result.scenarios if one.evidence), None)
    program = shown.repeat().program if shown else "./program"
    folder = os.path.dirname(os.path.abspath(result.path))

    def clean(value: Any) -> Any:
        if isinstance(value, str):
            return hide_paths(value, folder, program)
        if isinstance(value, list):
            return [*map(clean, value)]
        if value is None or (isinstance(value, ScenarioResult) and value.outcome == "passed"):
            return value
        changes = {}
        for name in _WORDS[type(value)]:
            if (old := getattr(value, name)) and (new := clean(old)) != old:
                changes[name] = new
        return replace(value, **changes) if changes else value

    cleaned: Result = clean(result)
    return cleaned


def hide_paths(text: str, uploads: str = "/", program: str = "./program") -> str:
    """`uploads` is the folder that holds the upload, and `program` what we built from it."""
    if "/" not in text:
        return text
    scratch, beside, elsewhere = _patterns(uploads)
    text = scratch.sub(
        lambda found: program if found["built"] else ("." if not found["in"] else ""), text
    )
    return elsewhere.sub("...", beside.sub(".", text))


@functools.lru_cache(maxsize=8)
def _patterns(uploads: str) -> tuple[re.Pattern[str], ...]:
    # A saved verdict may come from a run that had another temporary folder.
    temporary = rf"{re.escape(os.path.realpath(tempfile.gettempdir()))}|(?:/{_NAME})*"
    scratch = rf"(?:{temporary})/maze-judge-\w{{8}}(?:/(?:{_OUR_FOLDERS}){_END})*"
    ours = os.getcwd(), os.path.expanduser("~"), sys.prefix, sys.base_prefix, str(PACKAGE.parent)
    return (
        re.compile(rf"{_START}{scratch}(?:(?P<built>/built-\d+(?![\w/]))|(?P<in>/))?"),
        re.compile(_any_of(uploads)),
        re.compile(rf"{_any_of(*ours)}(?:/{_NAME}(?=/))*"),
    )


def _any_of(*folders: str) -> str:
    longest_first = sorted({*folders} - _EVERYONES, key=len, reverse=True)
    return f"{_START}(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'}){_END}"
