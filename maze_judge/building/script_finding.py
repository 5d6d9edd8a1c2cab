"""Finds the test script in an upload, and the names by which it calls the program."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from charset_normalizer import from_bytes

LARGEST_FILE = 1_000_000
C_SUFFIXES = (".c", ".h", ".cc", ".cpp", ".hpp")
_PYTHON_TEST = re.compile(r"^\s*def test", re.M)
_ENCODINGS = ["ascii", "utf_8", "utf_16", "gb18030", "cp1252"]
_SKIPPED = {"__MACOSX", "__pycache__", "node_modules", "venv", "CMakeFiles"}
_SCRIPT_SUFFIXES = {".sh", ".bash", ".py", ".txt", ""}
_PYTHON = re.compile(r"^(?:import \w[\w., ]*|from [\w.]+ import .*|def \w+\(.*:)\s*(?:#.*)?$", re.M)
_SHELL = re.compile(r"\A#!.*sh\b|^\s*(?:fi|done|esac)\s*$|^\s*echo ", re.M)
_STARTS = re.compile(r"\b(?:subprocess|pexpect|os\.system|os\.popen|unittest|pytest)\b")
_CHECKS = re.compile(r"\b(?:grep|diff|cmp|assert\w*|expect\w*|returncode)\b|\$\?|\[\[", re.I)
_PATH = re.compile(r"(?<![\w.$/})])\.{1,2}/[\w./+-]*\w")
_COMMAND_START = re.compile(
    r"(?:^|[|;&(`\[]|\b(?:if|then|do|timeout \S+|spawn\w*\(?)|!)\s*f?[\"']?$"
)
_PROGRAM_WORDS = re.compile(r"maze|game|main|prog|code|a\.out", re.I)


@dataclass(frozen=True)
class Script:
    path: Path  # within the upload
    text: str  # with Unix line ends
    python: bool
    windows_line_ends: bool
    helpers: tuple["Script", ...] = ()  # Python modules that start the program for it

    @property
    def whole_text(self) -> str:
        return "\n".join(script.text for script in (self, *self.helpers))


def files_in(folder: Path) -> Iterator[Path]:
    """The upload's own files, within it, without hidden ones and what tools leave behind."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(f for f in folders if f not in _SKIPPED and not f.startswith("."))
        for name in sorted(names):
            path = Path(parent, name)
            if not name.startswith(".") and not path.is_symlink() and path.is_file():
                yield path.relative_to(folder)


def read_text(path: Path) -> str:
    """Empty for a file that is too large to be anyone's writing."""
    data = path.read_bytes() if path.stat().st_size <= LARGEST_FILE else b""
    return str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best() or "")


def holds_a_test_script(folder: Path) -> bool:
    return bool(find_scripts(folder))


def find_scripts(folder: Path) -> list[Script]:
    """Every script that looks like a test of a maze program, the likeliest first."""
    paths = [path for path in files_in(folder) if path.suffix.lower() in _SCRIPT_SUFFIXES]
    scripts = [script for path in paths if (script := _script(folder, path))]
    scripts = _with_helpers(scripts)
    weights = {script.path: _weight(script) for script in scripts}

    def rank(script: Script) -> tuple[bool, int]:
        # A script that runs the others stands for them all.
        run = [s for s in scripts if s.path.name != script.path.name and _runs(script, s)]
        weight = weights[script.path] + sum(weights[s.path] for s in run if not s.python)
        return script.path.suffix != ".txt", weight * (1 + _data_beside(folder, script))

    return sorted((s for s in scripts if rank(s)[1]), key=rank, reverse=True)


def _script(folder: Path, path: Path) -> Script | None:
    with (folder / path).open("rb") as file:
        opening = file.read(2)
    named = "test" in path.name.lower() and not re.match(rb"[# SE]{2}|.?[\r\n]", opening)
    if path.suffix.lower() in ("", ".txt") and opening != b"#!" and not named:
        return None
    raw = read_text(folder / path)
    text = raw.replace("\r\n", "\n")
    shell = bool(_SHELL.search(text))
    python = bool(_PYTHON.search(text)) and (path.suffix == ".py" or not shell)
    if not (python or shell or path.suffix in (".sh", ".bash")):
        return None
    return Script(path, text, python, raw != text)


def _with_helpers(scripts: list[Script]) -> list[Script]:
    """A conftest.py, or a module that the tests import, is part of them and no script itself."""

    def helps(module: Script, script: Script) -> bool:
        if not (module.python and script.python and re.search("subprocess|pexpect", module.text)):
            return False
        if module is script or _PYTHON_TEST.search(module.text):
            return False
        if module.path.name == "conftest.py":
            return module.path.parent in script.path.parents and bool(
                _PYTHON_TEST.search(script.text)
            )
        imported = rf"^(?:from|import) .*\b{re.escape(module.path.stem)}\b"
        return bool(re.search(imported, script.text, re.M))

    return [
        replace(script, helpers=tuple(m for m in scripts if helps(m, script)))
        for script in scripts
        if not any(helps(script, other) for other in scripts)
    ]


def _weight(script: Script) -> int:
    """How much testing of a maze it seems to hold. Zero for a game, or a script that builds one."""
    text, named = script.whole_text, "test" in str(script.path).lower()
    if script.python and not _STARTS.search(text):
        return int(named and "assert" in text and "maze" in text.lower())
    starts = len(_PATH.findall(text)) + len(_STARTS.findall(text))
    checks = len(_CHECKS.findall(text))
    mazes = len(re.findall("maze", text, re.I))
    announced = len(re.findall("test", text, re.I)) >= 3
    # In any language, a test script starts the program again and again, or checks again and again.
    repeats = len(_PATH.findall(text)) >= 3 or (starts and checks + text.count("if ") >= 3)
    runs_maze = re.search(r"""[/"']maze(?:\.\w+)?["'\s]""", text) and "read -" not in text
    if not (named or (starts and announced) or (repeats and runs_maze)):
        return 0
    return (starts + checks + mazes) * (3 if named else 1) * (5 if mazes else 1)


def _runs(script: Script, other: Script) -> bool:
    return bool(re.search(rf"^[^#\n]*[\s/]{re.escape(other.path.name)}\b", script.text, re.M))


def _data_beside(folder: Path, script: Script) -> int:
    """Tells two drafts apart: the one handed in lies beside the files that it names."""
    beside = files_in((folder / script.path).parent)
    return sum(len(path.parts) for path in beside if all(p in script.text for p in path.parts))


def program_names(folder: Path, text: str) -> set[str]:
    """Each path at which a script with this text may expect to find the program."""
    built = {path.stem for path in files_in(folder) if path.suffix in C_SUFFIXES}
    names = {"maze"}
    names |= {stem for stem in built if re.search(rf"""["'/]{re.escape(stem)}["'\s]""", text)}
    for line in text.splitlines():
        for found in _PATH.finditer(line):
            path, before = Path(found[0]), line[: found.start()]
            if path.suffix not in ("", ".exe", ".out", ".o") or f"{found[0]}/" in text:
                continue
            if re.search(r"dir|folder|>\s*$|^\s*(?:cd|#)", before, re.I) or _PATH.search(before):
                continue
            if _COMMAND_START.search(before) or _PROGRAM_WORDS.search(path.name):
                names.add(str(path))
    names |= set(re.findall(r"""["'](maze\w*\.(?:exe|out))["']""", text, re.I))
    names |= {n for n in re.findall(r"[\w./]*(?:maze|game|main)\w*\.py\b", text) if "test" not in n}
    return names
