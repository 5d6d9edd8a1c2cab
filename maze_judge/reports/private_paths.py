"""Takes the marking machine's paths out of what a student is shown.

They come back in tracebacks, usage lines and build errors, where they mean nothing to a student
and give away the teacher's folders.
"""

import functools
import os
import re
import sys
import tempfile
from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any

from .. import PACKAGE
from ..marking.results import Result, ScenarioResult

_NAME = r"""[^\s/"'`:,()<>]+"""
_START, _END = r"(?<![\w./-])", r"(?![\w.-])"
_OUR_FOLDERS = r"tmp\w{8}|maze-run-\w{8}|download-\w{8}|sanitized|src"
_EVERYONES = {"/", "/usr", "/usr/local", "/tmp"}
# For the teacher alone, or given to the program by us.
_UNTOUCHED = {"name", "path", "repeat", "by_hand", "files", "input", "arguments", "command"}


def without_paths(result: Result) -> Result:
    shown = next((one.evidence for one in result.scenarios if one.evidence), None)
    program = shown.repeat().program if shown else "./program"
    folder = os.path.dirname(os.path.abspath(result.path))
    cleaned: Result = _each_text(result, lambda text: hide_paths(text, folder, program))
    return cleaned


def hide_paths(text: str, uploads: str = "/", program: str = "./program") -> str:
    """`uploads` is the folder that holds the upload, and `program` what we built from it."""
    if "/" not in text:
        return text
    scratch, beside, elsewhere = _patterns(uploads)
    text = scratch.sub(lambda found: program if found["built"] else "." * (not found["in"]), text)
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


def _each_text(value: Any, clean: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return clean(value)
    if isinstance(value, list):
        return [_each_text(item, clean) for item in value]
    has_passed = isinstance(value, ScenarioResult) and value.outcome == "passed"
    if has_passed or not is_dataclass(value) or isinstance(value, type):
        return value
    old = {name: getattr(value, name) for name in _names(type(value))}
    new = {name: _each_text(item, clean) for name, item in old.items()}
    return value if new == old else replace(value, **new)


@functools.cache
def _names(kind: Any) -> list[str]:
    return [field.name for field in fields(kind) if field.name not in _UNTOUCHED]
