"""Finds a script's first syntax error, and what can be run in spite of it."""

import ast
import re
import subprocess
import warnings
from dataclasses import dataclass

from maze_judge.building.script_finding import Script


@dataclass(frozen=True)
class Problem:
    """Something that stops a script from running as it was handed in."""

    line: int
    text: str
    hides_tests: bool = False  # even from the judge
    file: str = ""  # if it is not in the main script

    def __str__(self) -> str:
        return f"line {self.line}: {self.text}" if self.line else self.text


def runnable(script: Script) -> tuple[str, Problem | None]:
    if script.python:
        return _runnable_python(script.text)
    # With -n bash only reads. Later it runs each command that comes before the error.
    command = ["bash", "-n", "-O", "extglob"]
    done = subprocess.run(
        command, input=script.text.encode(), capture_output=True, env={"PATH": "/usr/bin:/bin"}
    )
    found = re.search(r"line (\d+): (.*)", done.stderr.decode(errors="replace"))
    return script.text, Problem(
        int(found[1]), found[2], hides_tests=True
    ) if done.returncode and found else None


def _runnable_python(text: str) -> tuple[str, Problem | None]:
    """Blanks each function or statement that does not parse. Every line keeps its number."""
    lines, first = text.replace("\0", "").split("\n"), None
    while True:
        try:
            with warnings.catch_warnings(action="ignore"):
                ast.parse("\n".join(lines))
            return "\n".join(lines), first
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines))
            first = first or Problem(at, f"syntax error: {error.msg}", hides_tests=True)
            before = list(lines)
            _blank(lines, at - 1)
            if lines == before:
                return "\n".join(lines[: at - 1]) if _parses(lines[: at - 1]) else "", first


def _parses(lines: list[str]) -> bool:
    try:
        ast.parse("\n".join(lines))
    except SyntaxError:
        return False
    return True


def _blank(lines: list[str], at: int) -> None:
    start = next((n for n in range(at, -1, -1) if re.match(r"\s*def |[^\s#)\]}]", lines[n])), 0)
    depth = len(lines[start]) - len(lines[start].lstrip())
    inside = re.compile(rf"\s*$|\s{{{depth + 1}}}|\s*[#)\]}}]")
    end = next((n for n in range(at + 1, len(lines)) if not inside.match(lines[n])), len(lines))
    function = re.match(r"\s*def \w+", lines[start])
    kept = f"{function[0]}(*_): pass" if function else ""
    lines[start:end] = [kept] + [""] * (end - start - 1)
