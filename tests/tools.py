"""Small things that several test files need."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from step_defs import BIN

from .impostors import FOLDER


def needs(*tools):
    missing = [tool for tool in tools if not shutil.which(tool)]
    return pytest.mark.skipif(bool(missing), reason=f"needs {', '.join(missing)}: not installed")


def run(*command, **options):
    words = list(map(str, command))
    done = subprocess.run(words, capture_output=True, text=True, check=False, **options)
    assert "Traceback" not in done.stderr
    return done


def maze_judge(*arguments, **options):
    return run(sys.executable, BIN / "maze-judge", *arguments, **options)


def results(out):
    return {e["name"]: e for e in json.loads((out / "results.json").read_text())["submissions"]}


def c_source(switches="plain"):
    return f'#define SWITCHES "{switches}"\n' + (FOLDER / "maze.c").read_text()


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def named(impostor, folder, switches):
    folder.mkdir(exist_ok=True)
    os.link(impostor, folder / switches)
    return folder / switches


def running(program):
    """The ids of the live processes of that program file."""
    found = []
    for link in Path("/proc").glob("[0-9]*/exe"):
        try:
            if link.readlink() == program:
                found.append(int(link.parent.name))
        except OSError:
            continue
    return found
