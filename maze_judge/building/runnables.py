"""Binaries and scripts, which are started as they are."""

import os
from pathlib import Path

from maze_judge.errors import JudgeError
from maze_judge.running.program import Program

from .build_area import BuildArea, find_tool

_ELF, _SCRIPT = b"\x7fELF", b"#!"
_BINARIES = (_ELF, b"MZ\x90", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")  # also Windows and macOS
_RUNNERS = {".js": ["node"], ".sh": ["bash"], ".jar": ["java", "-jar"]}


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(256)


def is_binary(path: Path) -> bool:
    return _start_of(path).startswith(_BINARIES) or path.suffix in (".o", ".a")


def is_linux_program(path: Path) -> bool:
    start = _start_of(path)
    is_library = ".so" in path.suffixes
    return start.startswith(_ELF) and start[16:17] in (b"\2", b"\3") and not is_library


def program_in(area: BuildArea, path: Path) -> Program:
    label = f"./{path.name}"
    if can_start(path):
        return area.program([str(path)], label)
    first_line = os.fsdecode(_start_of(path).splitlines()[0] if path.stat().st_size else b"")
    runner = _RUNNERS.get(path.suffix) or _interpreter(first_line)
    return area.program([find_tool(Path(runner[0]).name), *runner[1:], str(path)], label)


def _interpreter(first_line: str) -> list[str]:
    words = first_line.removeprefix("#!").split() or ["sh"]
    is_env = Path(words[0]).name == "env" and len(words) > 1
    return [word for word in words[1:] if word != "-S"] if is_env else words


def can_start(path: Path) -> bool:
    start = _start_of(path)
    if not start.startswith(_SCRIPT):
        return is_linux_program(path)
    first_line = os.fsdecode(start.partition(b"\n")[0])
    named = first_line.removeprefix("#!").split()[:1]
    if not named or not os.path.isfile(named[0]) or first_line.endswith("\r"):
        return False
    try:
        return bool(Path(named[0]).name != "env" or find_tool(_interpreter(first_line)[0]))
    except JudgeError:
        return False


def among(files: list[Path]) -> list[Path]:
    """For a submission with no source that we build."""
    programs = [path for path in files if is_linux_program(path)]
    scripts = [p for p in files if p.suffix in _RUNNERS or _start_of(p).startswith(_SCRIPT)]
    return programs + [path for path in scripts if path.suffix != ".py"]
