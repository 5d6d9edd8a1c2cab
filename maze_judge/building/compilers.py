"""Compiles C and C++."""

import contextlib
import os
import re
from pathlib import Path

from maze_judge.errors import UnusableError

from . import sanitizers, seeding
from .build_area import BuildArea, find_tool
from .suffixes import CPP, HEADERS, C, having

_LATEST_CPP = "-std=gnu++2b"
_CURSES = re.compile(rb"^\s*#\s*include\s*<[\w/]*curses\.h>", re.M)


def compile_sources(area: BuildArea, sources: list[Path], output: Path) -> str:
    """What the compiler printed. The first source decides the language."""
    is_c = sources[0].suffix.lower() in C
    compiler = find_tool("cc" if is_c else "c++")
    headers = sorted({path.parent for path in area.sources.rglob("*.[hH]*")})
    includes = [f"-idirafter./{area.name_of(folder)}" for folder in headers]
    names = [f"./{area.name_of(path)}" for path in sources]
    language = ["-x", "c" if is_c else "c++"]  # Windows users save MAZE.C
    command = [compiler, *includes, *language, *names, "-o", str(output)]
    command += ["-lncursesw"] if uses_curses(area) else []
    try:
        return area.run([*command, *flags_for(area, compiler)], area.sources)
    except UnusableError as failure:
        # An IDE or CMake may have asked for a later standard than the compiler's own.
        if is_c or any(flag.startswith("-std=") for flag in area.flags):
            raise
        with contextlib.suppress(UnusableError):
            return area.run([*command, _LATEST_CPP, *flags_for(area, compiler)], area.sources)
        raise failure


def seeding_library(area: BuildArea) -> Path:
    source, library = area.root / "seeding.c", area.root / "seeding.so"
    if not library.exists():
        source.write_text(seeding.NATIVE)
        area.run([find_tool("cc"), "-shared", "-fPIC", "-o", str(library), str(source)], area.root)
    return library


def flags_for(area: BuildArea, compiler: str) -> list[str]:
    flags = ["-Wall", *area.flags, "-lm"]
    if area.sanitize:
        flags += sanitizers.FLAGS
        flags += () if "clang" in os.path.realpath(compiler) else sanitizers.GCC_FLAGS
    return flags


def uses_curses(area: BuildArea) -> bool:
    files = having((*C, *CPP, *HEADERS), [p for p in area.sources.rglob("*") if p.is_file()])
    return any(_CURSES.search(path.read_bytes()) for path in files)
