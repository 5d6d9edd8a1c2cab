"""Marks a class of impostors, each named for its switches."""

import py_compile
import sys
from pathlib import Path

from tests.tools import maze_judge, results

SOURCE = Path(__file__).with_name("impostor.py")


def impostor(folder, switches):
    """A script that starts the impostor, compiled once to save time on every start."""
    compiled = folder / "impostor.pyc"
    if not compiled.exists():
        py_compile.compile(SOURCE, compiled, doraise=True)
    script = folder / switches.replace(" ", "+")
    start = f'exec "{sys.executable}" -IS "{compiled}" {switches}'
    script.write_text(f'#!/bin/sh\nexport STARTS="{script}.starts"\n{start}\n')
    script.chmod(0o755)
    return script


def judge(folder, names, *options):
    """Each one's entry in results.json. The reports are in the folder's "out"."""
    scripts = [impostor(folder, name) for name in names]
    options = "--assignment=tictactoe", "--no-sandbox", "--jobs=1", *options
    done = maze_judge(*options, "--out", folder / "out", *scripts)
    assert done.returncode in (0, 1), done.stdout[-3000:] + done.stderr[-3000:]
    return {name.replace("+", " "): entry for name, entry in results(folder / "out").items()}


def scenarios(entry, *outcomes):
    return [one for one in entry["scenarios"] if one["outcome"] in outcomes]


def verdict(entry):
    """Each rule that failed, with its cause, and each that is in doubt."""
    assert not entry["error"]
    failed = {f"{one['rule']}:{one['cause']}" for one in scenarios(entry, "failed")}
    return failed | {f"{one['rule']}?" for one in entry["scenarios"] if one.get("in_doubt")}
