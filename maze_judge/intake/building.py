"""Turns a submission into the programs that it holds, the likeliest game first."""

import contextlib
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .. import JudgeError, UnusableError
from ..assignments.assignment import Assignment
from ..assignments.edition import Edition
from ..assignments.evidence import trimmed
from ..assignments.program import Program
from . import languages, sanitizers
from .build_area import BuildArea, find_tool
from .submissions import Submission
from .unpack import Scratch

_MOST_CANDIDATES = 20
_ELF, _SCRIPT = b"\x7fELF", b"#!"
_BINARIES = (_ELF, b"MZ\x90", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")  # also Windows and macOS
_MAKEFILES = ("gnumakefile", "makefile")
_RUNNERS = {".js": ["node"], ".sh": ["bash"], ".jar": ["java", "-jar"]}
_UNLIKELY = re.compile(r"test|gen(?!ce)|solve|old|backup|copy|skeleton|template|setup", re.I)


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(256)


def _is_linux_program(path: Path) -> bool:
    start = _start_of(path)
    is_library = ".so" in path.suffixes
    return start.startswith(_ELF) and start[16:17] in (b"\2", b"\3") and not is_library


class Builder:
    def __init__(
        self, submission: Submission, area: BuildArea, assignment: Assignment, edition: Edition
    ) -> None:
        self.name = submission.name
        self._assignment, self._edition = assignment, edition
        self._submission, self._area = submission, area
        self.scratch = Scratch(area.sources)
        self._choices: list[str] = []
        self._failures: dict[str, str] = {}  # what did not build, and the compiler's words
        self._machine_faults: list[JudgeError] = []

    def programs(self) -> Iterator[tuple[str, Program]]:
        """Where each came from, and the program. Each is built only when it is asked for."""
        path = self._submission.source
        is_file = path.is_file() and path.suffix.lower() not in languages.SOURCES
        # It may need the files beside it, and running it changes none of them.
        if is_file and not self._area.sandbox and os.access(path, os.X_OK) and _can_start(path):
            self._choices = [path.name]
            yield path.name, self._area.program([str(path)], f"./{path.name}")
            return
        self.scratch.copy(self._submission)
        self.scratch.unzip(languages.SOURCES)
        files = self.scratch.files()
        compiled = languages.having(languages.C + languages.CPP + languages.JAVA, files)
        if path.is_file() and not is_file:
            entries = [self._area.sources / path.name]
        else:  # a binary beside its source is stale
            ready = [] if compiled else _runnable(files)
            entries = self._likeliest(languages.entry_points(files) + ready)
        self._choices = [self._area.name_of(entry) for entry in entries]
        makefiles = [file for file in files if file.name.lower() in _MAKEFILES]
        makefiles = makefiles[:1] if languages.having(languages.C + languages.CPP, files) else []
        # A Makefile off to one side may belong to an old version, so the sources go first.
        leads = bool(makefiles) and entries[0].is_relative_to(makefiles[0].parent)
        if leads:
            yield from self._made(makefiles[0])
            files = self.scratch.files()
        for entry in entries[:_MOST_CANDIDATES]:
            name = self._area.name_of(entry)
            with self._noting_failure(name):
                if entry.suffix.lower() in languages.SOURCES:
                    yield name, languages.build(self._area, entry, files)
                else:
                    yield name, self._ready_made(entry)
        if makefiles and not leads:
            yield from self._made(makefiles[0])

    def unpacked(self) -> Path:
        """The scratch copy, for an assignment that reads files and builds nothing."""
        self.scratch.fill(self._submission)
        return self.scratch.folder

    def with_sanitizers(self, origin: str) -> Program | None:
        """The same program built again, so that a crash names its line."""
        area = BuildArea(self._area.root, True, self._area.sandbox)
        entry = area.sources / origin
        if entry.suffix.lower() in languages.C + languages.CPP:
            with contextlib.suppress(UnusableError, JudgeError):
                return languages.build(area, entry, self.scratch.files())
        return None

    def warnings(self, origin: str) -> list[dict[str, Any]]:
        """The compiler's, each with its file, line and message."""
        return []

    @property
    def first_choice_failed(self) -> bool:
        return bool(self._choices) and self._choices[0] in self._failures

    def notes(self, origin: str) -> list[str]:
        """What a teacher should know about how the program was chosen and built."""
        notes = []
        if len(self._choices) > 1:
            others = ", ".join(trimmed([n for n in self._choices if n != origin], 5, 1, "..."))
            among = "among" if origin not in self._choices else "and not"
            notes.append(f"Of several programs, {origin} was judged, {among} {others}.")
        if len(self._choices) > _MOST_CANDIDATES:
            notes.append(f"No more than {_MOST_CANDIDATES} of its programs are tried.")
        return notes + [
            f"Building {name} gave an error:\n{w}" for name, w in self._failures.items()
        ]

    def explain_no_game(self) -> None:
        """Raise the reason why no program was the assignment's, if it lies in the building."""
        if self._machine_faults:
            raise self._machine_faults[0]
        if self.first_choice_failed:
            name = self._choices[0]
            raise UnusableError(f"the program in {name} does not build:\n{self._failures[name]}")
        if not self._choices:
            names = trimmed([path.name for path in self.scratch.files()], 4, 1, "...")
            found = f", only {', '.join(names)}" * bool(names)
            raise UnusableError(
                f"it holds no C, C++, Java or Python source or Linux program{found}"
            )

    def _likeliest(self, paths: list[Path]) -> list[Path]:
        def rank(path: Path) -> tuple[bool, bool, bool]:
            name = self._area.name_of(path).removeprefix(self._submission.name)
            stem = path.stem.lower()
            is_script = path.suffix in _RUNNERS
            return (
                is_script,
                bool(_UNLIKELY.search(name)),
                stem not in self._assignment.source_names,
            )

        return sorted(paths, key=rank)

    @contextlib.contextmanager
    def _noting_failure(self, name: str) -> Iterator[None]:
        try:
            yield
        except UnusableError as failure:
            self._failures[name] = str(failure)
        except JudgeError as fault:
            self._machine_faults.append(fault)

    def _made(self, makefile: Path) -> Iterator[tuple[str, Program]]:
        """What the Makefile builds, once stale binaries are out of its way."""
        for path in self.scratch.files():
            if _start_of(path).startswith(_BINARIES) or path.suffix in (".o", ".a"):
                path.unlink()
        name = self._area.name_of(makefile)
        with self._noting_failure(name):
            command = [find_tool("make"), "--keep-going", "--file", makefile.name]
            self._area.run(command, makefile.parent, self._area.shims())
        for path in self._likeliest(list(filter(_is_linux_program, self.scratch.files()))):
            program = self._ready_made(path)
            # A Makefile that names its compiler by path has missed our flags.
            if not self._area.sanitize or sanitizers.are_in(program):
                yield f"{path.name}, built by {name}", program

    def _ready_made(self, path: Path) -> Program:
        label = f"./{path.name}"
        if _can_start(path):
            return self._area.program([str(path)], label)
        first_line = os.fsdecode(_start_of(path).splitlines()[0] if path.stat().st_size else b"")
        runner = _RUNNERS.get(path.suffix) or _interpreter(first_line)
        return self._area.program([find_tool(Path(runner[0]).name), *runner[1:], str(path)], label)


def _interpreter(first_line: str) -> list[str]:
    words = first_line.removeprefix("#!").split() or ["sh"]
    is_env = Path(words[0]).name == "env" and len(words) > 1
    return [word for word in words[1:] if word != "-S"] if is_env else words


def _can_start(path: Path) -> bool:
    start = _start_of(path)
    if not start.startswith(_SCRIPT):
        return _is_linux_program(path)
    first_line = os.fsdecode(start.partition(b"\n")[0])
    named = first_line.removeprefix("#!").split()[:1]
    if not named or not os.path.isfile(named[0]) or first_line.endswith("\r"):
        return False
    try:
        return bool(Path(named[0]).name != "env" or find_tool(_interpreter(first_line)[0]))
    except JudgeError:
        return False


def _runnable(files: list[Path]) -> list[Path]:
    """For a submission with no source that we build."""
    programs = [path for path in files if _is_linux_program(path)]
    scripts = [p for p in files if p.suffix in _RUNNERS or _start_of(p).startswith(_SCRIPT)]
    return programs + [path for path in scripts if path.suffix != ".py"]
