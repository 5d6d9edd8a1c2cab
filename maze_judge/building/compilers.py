"""Compiles C and C++."""

import os
import re
from pathlib import Path

from . import sanitizers
from .build_area import BuildArea, find_tool
from .suffixes import CPP, HEADERS, C, having

_CURSES = re.compile(rb"^\s*#\s*include\s*<[\w/]*curses\.h>", re.M)


def compile_sources(area: BuildArea, sources: list[Path], output: Path) -> str:
    """What the compiler printed. The first source decides the language."""
    is_c = sources[0].suffix.lower() in C
    compiler = find_tool("cc" if is_c else "c++")
    headers = sorted({path.parent for path in area.sources.rglob("*.[hH]*")})
    includes = [f"-idirafter./{area.name_of(folder)}" for folder in headers]
    names = [f"./{area.name_of(path)}" for path in sources]
    language = ["-x", "c" if is_c else "c++"]  # Windows users save MAZE.C
    flags = ["-o", str(output), *flags_for(area, compiler), *["-lncursesw"] * uses_curses(area)]
    return area.run([compiler, *includes, *language, *names, *flags], area.sources)


def flags_for(area: BuildArea, compiler: str) -> list[str]:
    is_gcc = "clang" not in os.path.realpath(compiler)
    return ["-Wall", *(sanitizers.FLAGS + sanitizers.GCC_FLAGS * is_gcc) * area.sanitize, "-lm"]


def uses_curses(area: BuildArea) -> bool:
    files = having((*C, *CPP, *HEADERS), [p for p in area.sources.rglob("*") if p.is_file()])
    return any(_CURSES.search(path.read_bytes()) for path in files)
