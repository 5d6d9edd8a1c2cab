"""Builds the program that starts in one source file, in any of the languages."""

import contextlib
import os
import re
import traceback
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from maze_judge.errors import JudgeError, UnusableError
from maze_judge.files import decoded
from maze_judge.running.program import Program

from . import compilers, diagnostics, seeding
from .build_area import BuildArea, find_tool
from .choosing import archive_of, code_of, has_main, text_of
from .python_imports import (
    WINDOWS_ONLY,
    Import,
    Library,
    bare_interpreter,
    is_standard,
    outside_imports,
)
from .suffixes import CPP, JAVA, PYTHON, C, having

_BRACES = re.compile(r"\{[^{}]*\}")
_PUBLIC_CLASS = re.compile(r"\bpublic\s+(?:[\w-]+\s+)*?(?:class|enum|record|interface)\s+([\w$]+)")
# Left alone, Java sizes its heap by the machine, and may not see a container's limit.
_JAVA_OPTIONS = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx256m")
_TRIALS = {
    ".c": '#include <stdio.h>\nint main(void) { return puts(""); }\n',
    ".cpp": "#include <iostream>\nint main() { std::cout << 1; }\n",
    ".java": "class Trial { public static void main(String[] words) {} }\n",
}


@dataclass(frozen=True)
class Built:
    program: Program
    output: str = ""  # the compiler's
    notes: list[str] = field(default_factory=list)


_Recipe = Callable[[BuildArea, list[Path]], Built]


def build(area: BuildArea, entry: Path, files: list[Path], packages: tuple[str, ...]) -> Built:
    """UnusableError quotes the errors."""
    suffix, others = entry.suffix.lower(), [path for path in files if path != entry]
    if suffix in PYTHON:
        return _python(area, entry, having(PYTHON, files), packages)
    if suffix in JAVA:
        return _first_that_builds(area, _java, entry, having(JAVA, others))
    sources = having(C if suffix in C else C + CPP, others)
    return _first_that_builds(area, _native, entry, [p for p in sources if not has_main(p)])


def _first_that_builds(area: BuildArea, recipe: _Recipe, entry: Path, helpers: list[Path]) -> Built:
    failures = []
    for choice in _choices_of_helpers(entry, helpers):
        try:
            return recipe(area, [entry, *choice])
        except UnusableError as failure:
            failures.append(str(failure))
        # In C and C++, no choice of other files can mend the one that the program starts in.
        if area.name_of(entry) in diagnostics.files_at_fault(failures[-1]) and recipe is _native:
            break
    _check_toolchain(area, recipe, ".cpp" if entry.suffix.lower() in CPP else entry.suffix.lower())
    names = " ".join(
        area.name_of(path) for path in (entry, *_choices_of_helpers(entry, helpers)[0])
    )
    compiler = (
        "javac" if recipe is _java else "cc -Wall" if entry.suffix.lower() in C else "c++ -Wall"
    )
    command = " ".join([compiler, names, *(() if recipe is _java else (*area.flags, "-lm"))])
    raise UnusableError(f"{diagnostics.errors_in(failures[0])}\n[built with: {command}]")


def _choices_of_helpers(entry: Path, helpers: list[Path]) -> list[tuple[Path, ...]]:
    """The likeliest first. Some may be drafts, or backups, or be #included already."""
    code = text_of(entry)
    included = {Path(name).name for name in re.findall(r'^\s*#\s*include\s*"(.+?)"', code, re.M)}
    everything = [path for path in helpers if path.name not in included]
    helpers = [path for path in everything if archive_of(path) == archive_of(entry)]
    # Of files with one name, all but the nearest may be backups, so they are left out at first.
    nearest_last = sorted(helpers, key=lambda path: -os.path.relpath(path, entry.parent).count("/"))
    nearest = sorted({path.name: path for path in nearest_last}.values())
    beside = [path for path in helpers if path.parent == entry.parent]
    named = [p for p in helpers if re.search(rf"\b{re.escape(p.stem)}\b", code)]
    nearest_named = [path for path in nearest if path in named]
    choices = [nearest, helpers, beside, nearest_named, named, [], everything]
    return list(dict.fromkeys(tuple(sorted(choice)) for choice in choices))


def _check_toolchain(area: BuildArea, recipe: _Recipe, suffix: str) -> None:
    """A failed build is the student's only if a correct program builds."""
    trial = area.sources / f".Trial{suffix}"
    if trial.exists():  # one has been built already
        return
    curses = "#include <curses.h>\n" if suffix != ".java" and compilers.uses_curses(area) else ""
    trial.write_text(curses + _TRIALS[suffix])
    try:
        recipe(area, [trial])
    except UnusableError as failure:
        trial.unlink()
        raise JudgeError(
            f"this machine cannot build a correct {suffix} file of this kind:\n{failure}"
        ) from None


def _native(area: BuildArea, sources: list[Path]) -> Built:
    binary = area.new_output()
    output = compilers.compile_sources(area, sources, binary)
    return Built(area.program([str(binary)], f"./{sources[0].stem}"), output)


def _java(area: BuildArea, sources: list[Path]) -> Built:
    if area.pins_randomness and seeding.uses_luck(sources):
        with contextlib.suppress(UnusableError):  # then the errors must quote the student's lines
            return _compile_java(area, sources, is_pinned=True)
    return _compile_java(area, sources, is_pinned=False)


def _compile_java(area: BuildArea, sources: list[Path], is_pinned: bool) -> Built:
    javac, java, output = find_tool("javac"), find_tool("java"), area.new_output()
    names, notes = {}, []
    for number, path in enumerate(sources):
        # Upload sites rename files, and javac wants a public class in a file of its own name.
        copy = output / str(number) / f"{_public_class(path) or path.stem}.java"
        copy.parent.mkdir(parents=True)
        code = decoded(path.read_bytes()) or text_of(path)
        copy.write_text(seeding.pinned_java(code) if is_pinned else code, "utf-8")
        names[str(copy.relative_to(output))] = area.name_of(path)
        if copy.name != path.name:
            notes.append(f"{area.name_of(path)} was compiled as {copy.name}, after its class.")
    if is_pinned:
        (output / "Seed.java").write_text(seeding.JAVA)
        names["Seed.java"] = "Seed.java"
    options = [f"-J{option}" for option in _JAVA_OPTIONS]
    try:
        area.run([javac, *options, "-encoding", "UTF-8", "-d", "classes", *names], output)
    except UnusableError as failure:
        theirs = re.sub(r"(?m)^\d+/.+?\.java(?=:)", lambda m: names.get(m[0], m[0]), str(failure))
        raise UnusableError(theirs) from None
    code = code_of(sources[0])
    for path in sorted((output / "classes").rglob("*.class")):
        declared = re.search(rf"(class|enum|record|interface)\s+{re.escape(path.stem)}\b", code)
        if declared and b"\x01\x00\x04main" in path.read_bytes():  # in its constant pool
            name = ".".join(path.relative_to(output / "classes").with_suffix("").parts)
            command = [java, *_JAVA_OPTIONS, "-cp", str(output / "classes"), name]
            return Built(area.program(command, f"java {name}"), notes=notes)
    raise UnusableError("error: no class has a main method")


def _public_class(path: Path) -> str:
    outermost, count = code_of(path), 1
    while count:
        outermost, count = _BRACES.subn(" ", outermost)
    # With a brace missing, the first is still the likeliest, and javac will name the real error.
    match = _PUBLIC_CLASS.search(outermost)
    return match[1] if match else ""


def _python(area: BuildArea, entry: Path, scripts: list[Path], packages: tuple[str, ...]) -> Built:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(entry.read_bytes(), area.name_of(entry), "exec", dont_inherit=True)
            imports = outside_imports(entry, scripts, area.sources)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise UnusableError("".join(traceback.format_exception_only(error)).rstrip()) from None
    library = Library(area.new_output(), area.sources, packages)
    library.fill(scripts, area.pins_randomness and seeding.uses_luck(scripts))
    library.add_package_of(entry, imports)
    missing = [one for one in imports if not is_standard(one) and not library.has(one.module)]
    if any(one.module not in WINDOWS_ONLY for one in missing):
        library.check_installed()
    if certain := [_missing(area, one, packages) for one in missing if one.is_certain]:
        raise UnusableError("\n".join(certain))
    notes = [_missing(area, one, packages) for one in missing]
    above = [folder for folder in entry.parents[1:] if folder.is_relative_to(area.sources)]
    folders, arguments, label = [library.folder, *above], [str(entry)], f"python3 {entry.name}"
    if entry.name == "__main__.py" and entry.parent != area.sources:
        arguments, label = ["-m", entry.parent.name], f"python3 -m {entry.parent.name}"
    env = {"PYTHONPATH": os.pathsep.join(map(str, folders))}
    command = [str(bare_interpreter(area.new_output())), "-W", "ignore::SyntaxWarning", *arguments]
    return Built(area.program(command, label, env), notes=notes)


def _missing(area: BuildArea, one: Import, packages: tuple[str, ...]) -> str:
    place = f"{area.name_of(one.path)}, line {one.line}, imports {one.module}"
    if one.module in WINDOWS_ONLY:
        return f"{place}, which exists only on Windows. This is marked on Linux."
    allowed = f"only {', '.join(packages)}" if packages else "no other packages"
    return (
        f"{place}, which is neither part of Python nor in the upload. The course allows {allowed}."
        " If it is a file of yours, upload it too."
    )
