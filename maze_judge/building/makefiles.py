"""Finds the Makefile for a program, and runs it with our compilers."""

import re
import shlex
import shutil
from pathlib import Path

from .build_area import ALIASES, BuildArea, find_tool
from .choosing import text_of
from .compilers import flags_for
from .runnables import is_binary
from .suffixes import CPP, MAKEFILES, C, having

_STRICT = "-Werror*|-pedantic-errors|-fdiagnostics-color*"
_AGAINST_SANITIZERS = "-s|-static|-g0"
_SHIM = """\
#!/bin/sh
for word do
    shift
    case $word in {dropped}) ;; *) set -- "$@" "$word" ;; esac
done
exec {compiler} "$@" {flags}
"""


def nearest(entry: Path, files: list[Path]) -> Path | None:
    """The nearest above it, or else any. CMake's hold the paths of the student's machine."""
    named = [path for path in files if path.name.lower() in MAKEFILES]
    makefiles = [path for path in named if "CMAKE generated" not in text_of(path)]
    above = [path for path in reversed(makefiles) if entry.is_relative_to(path.parent)]
    return next(iter(above + makefiles), None) if having(C + CPP, files) else None


def builds_first(makefile: Path, entries: list[Path]) -> bool:
    """One that is off to the side, or names only other programs, is for other work."""
    text = text_of(makefile)
    named = [entry for entry in entries if re.search(rf"\b{re.escape(entry.stem)}\b", text)]
    is_for_it = entries[0] in named or not named or "*" in text
    return is_for_it and entries[0].is_relative_to(makefile.parent)


def make(area: BuildArea, makefile: Path) -> str:
    """What the build printed, but for its commands. Stale binaries are deleted first."""
    for path in area.sources.rglob("*"):
        if path.is_file() and is_binary(path):
            path.unlink()
    options = ["--keep-going", "--silent", "--no-print-directory", "--file", makefile.name]
    return area.run([find_tool("make"), *options], makefile.parent, _shims(area))


def _shims(area: BuildArea) -> Path:
    """Compilers for a Makefile to call, which drop -Werror and add our flags."""
    folder = area.root / "shims"
    folder.mkdir(exist_ok=True)
    dropped = f"{_STRICT}|{_AGAINST_SANITIZERS}" if area.sanitize else _STRICT
    for kind, names in ALIASES.items():
        for name in names if any(map(shutil.which, names)) else ():
            compiler = find_tool(name if shutil.which(name) else kind)
            flags = shlex.join(flags_for(area, compiler))
            script = _SHIM.format(dropped=dropped, compiler=shlex.quote(compiler), flags=flags)
            (folder / name).write_text(script)
            (folder / name).chmod(0o755)
    return folder
