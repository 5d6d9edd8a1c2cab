"""For each language: which files start a program, and how to build one of them."""

import os
import re
import sys
import traceback
import warnings
from collections.abc import Callable
from pathlib import Path

from .. import JudgeError, UnusableError
from ..assignments.program import Program
from .build_area import BuildArea, find_tool

C, CPP, JAVA, PYTHON = (".c",), (".cpp", ".cc", ".cxx", ".c++"), (".java",), (".py",)
SOURCES = C + CPP + JAVA + PYTHON
_COMMENTS_AND_STRINGS = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"', re.DOTALL)
_CURSES = re.compile(rb"^\s*#\s*include\s*<[\w/]*curses\.h>", re.M)
_MAIN = re.compile(r"\bmain\s*\(")
_PUBLIC_CLASS = re.compile(r"^public\s+(?:\w+\s+)*?(?:class|enum|record|interface)\s+(\w+)", re.M)
_JAVA_OPTIONS = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData")
_TRIALS = {
    ".c": '#include <stdio.h>\nint main(void) { return puts(""); }\n',
    ".cpp": "#include <iostream>\nint main() { std::cout << 1; }\n",
    ".java": "class Trial { public static void main(String[] words) {} }\n",
}


def having(suffixes: tuple[str, ...], files: list[Path]) -> list[Path]:
    return [path for path in files if path.suffix.lower() in suffixes]


def _code(path: Path) -> str:
    return _COMMENTS_AND_STRINGS.sub(" ", path.read_text(errors="replace"))


def entry_points(files: list[Path]) -> list[Path]:
    compiled, scripts = having(C + CPP + JAVA, files), having(PYTHON, files)
    texts = {path: path.read_text(errors="replace") for path in scripts}
    imports = " ".join(re.findall(r"^\s*(?:from|import) .*", "\n".join(texts.values()), re.M))
    imported = {*re.findall(r"\w+", imports), "__init__"}
    found = [path for path in compiled if _MAIN.search(_code(path))]
    found += [path for path in scripts if path.stem not in imported or "__main__" in texts[path]]
    # With no main at all, the compiler's own complaint is the best explanation.
    return found or (compiled + scripts)[:1]


def build(area: BuildArea, entry: Path, files: list[Path]) -> Program:
    """The program that starts in one of the files."""
    suffix, others = entry.suffix.lower(), [path for path in files if path != entry]
    if suffix in PYTHON:
        return _python(area, entry)
    if suffix in JAVA:
        return _first_that_builds(area, _java, entry, having(JAVA, others))
    sources = having(C if suffix in C else C + CPP, others)
    helpers = [path for path in sources if not _MAIN.search(_code(path))]
    return _first_that_builds(area, _native, entry, helpers)


def _first_that_builds(
    area: BuildArea,
    recipe: Callable[[BuildArea, list[Path]], Program],
    entry: Path,
    helpers: list[Path],
) -> Program:
    """With every helper, or else fewer: some may be drafts, or be #included already."""
    code = entry.read_text(errors="replace")
    # Of files with one name, all but the nearest may be backups, so they are left out at first.
    nearest_last = sorted(helpers, key=lambda path: -os.path.relpath(path, entry.parent).count("/"))
    nearest = sorted({path.name: path for path in nearest_last}.values())
    beside = [path for path in helpers if path.parent == entry.parent]
    named = [p for p in helpers if re.search(rf"\b{re.escape(p.stem)}\b(?!\.c)", code)]
    nearest_named = [path for path in nearest if path in named]
    choices = [nearest, helpers, beside, nearest_named, named, []]
    failures = []
    for choice in dict.fromkeys(map(tuple, choices)):
        try:
            return recipe(area, [entry, *choice])
        except UnusableError as failure:
            failures.append(failure)
    _check_toolchain(area, recipe, ".cpp" if entry.suffix.lower() in CPP else entry.suffix.lower())
    raise failures[0]


def _check_toolchain(
    area: BuildArea, recipe: Callable[[BuildArea, list[Path]], Program], suffix: str
) -> None:
    """A failed build is the student's only if a correct program builds."""
    trial = area.sources / f".Trial{suffix}"
    trial.write_text(
        "#include <curses.h>\n" * (suffix != ".java" and _uses_curses(area)) + _TRIALS[suffix]
    )
    try:
        recipe(area, [trial])
    except UnusableError as failure:
        raise JudgeError(
            f"this machine cannot build a correct {suffix} file of this kind:\n{failure}"
        ) from None


def _uses_curses(area: BuildArea) -> bool:
    files = having((*C, *CPP, ".h", ".hpp"), [p for p in area.sources.rglob("*") if p.is_file()])
    return any(_CURSES.search(path.read_bytes()) for path in files)


def _native(area: BuildArea, sources: list[Path]) -> Program:
    is_c = sources[0].suffix.lower() in C
    compiler, output = find_tool("cc" if is_c else "c++"), area.new_output()
    headers = sorted({path.parent for path in area.sources.rglob("*.h*")})
    includes = [f"-idirafter./{area.name_of(folder)}" for folder in headers]
    names = [f"./{area.name_of(path)}" for path in sources]
    language = ["-x", "c" if is_c else "c++"]  # Windows users save MAZE.C
    flags = [
        "-o",
        str(output),
        *area.compiler_flags(compiler),
        *["-lncursesw"] * _uses_curses(area),
    ]
    area.run([compiler, *includes, *language, *names, *flags], area.sources)
    return area.program([str(output)], f"./{sources[0].stem}")


def _java(area: BuildArea, sources: list[Path]) -> Program:
    javac, java, output = find_tool("javac"), find_tool("java"), area.new_output()
    names = []
    for number, path in enumerate(sources):
        # Upload sites rename files, and javac wants a public class in a file of its own name.
        public = _PUBLIC_CLASS.search(_code(path))
        copy = output / str(number) / f"{public[1] if public else path.stem}.java"
        copy.parent.mkdir(parents=True)
        copy.write_text(path.read_text("utf-8-sig", errors="replace"), "utf-8")
        names.append(str(copy.relative_to(output)))
    options = [f"-J{option}" for option in _JAVA_OPTIONS]
    area.run([javac, *options, "-encoding", "UTF-8", "-d", "classes", *names], output)
    code = _code(sources[0])
    for path in sorted((output / "classes").rglob("*.class")):
        declared = re.search(rf"(class|enum|record|interface)\s+{re.escape(path.stem)}\b", code)
        if declared and b"\x01\x00\x04main" in path.read_bytes():  # in its constant pool
            name = ".".join(path.relative_to(output / "classes").with_suffix("").parts)
            command = [java, *_JAVA_OPTIONS, "-cp", str(output / "classes"), name]
            return area.program(command, f"java {name}")
    raise UnusableError("no class has a main method")


def _python(area: BuildArea, entry: Path) -> Program:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(entry.read_bytes(), area.name_of(entry), "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise UnusableError("".join(traceback.format_exception_only(error)).rstrip()) from None
    # The interpreter under our own environment, so that our libraries stay out of sight.
    python = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
    if entry.name == "__main__.py" and entry.parent != area.sources:
        package, env = entry.parent.name, {"PYTHONPATH": str(entry.parent.parent)}
        return area.program([python, "-m", package], f"python3 -m {package}", env)
    return area.program(
        [python, "-W", "ignore::SyntaxWarning", str(entry)], f"python3 {entry.name}"
    )
