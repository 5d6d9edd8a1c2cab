"""Turns a submission into the programs that it holds, the likeliest first."""

import contextlib
import os
import threading
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from maze_judge.errors import JudgeError, UnusableError
from maze_judge.running.evidence import trimmed
from maze_judge.running.program import Program
from maze_judge.running.sandbox import home_of
from maze_judge.spec.assignment import Assignment
from maze_judge.spec.edition import Edition

from . import (
    choosing,
    compilers,
    course,
    diagnostics,
    languages,
    makefiles,
    runnables,
    sanitizers,
    seeding,
)
from .build_area import BuildArea
from .choosing import Ranking
from .languages import Built
from .script_finding import read_text
from .source_fixes import proper_name
from .submission import Submission
from .suffixes import CPP, HEADERS, JAVA, PYTHON, SOURCES, C, having
from .unpack import Scratch

_MOST_SHOWN, _LARGEST_SHOWN = 80, 200_000


class Builder:
    def __init__(
        self, submission: Submission, area: BuildArea, assignment: Assignment, edition: Edition
    ) -> None:
        self.name = submission.name
        self.scratch = Scratch(area.sources)
        self._submission, self._area = submission, area
        self._hints = choosing.Hints(assignment.source_names, assignment.source_words)
        self._packages = edition.packages
        self._course_files = assignment.course_files
        self._area.flags = edition.compiler_flags
        self._area.pins_randomness = assignment.pins_randomness
        self._choices: list[str] = []
        self._untried = 0
        self._tests: list[str] = []
        self._built: dict[str, Built] = {}  # by origin
        self._made: dict[str, tuple[str, str]] = {}  # by origin: the Makefile, and the binary
        self._failures: dict[str, str] = {}  # what did not build, and the errors
        self._machine_faults: dict[str, JudgeError] = {}
        self._sanitized: dict[str, Program | None] = {}  # by origin
        self._sanitizing = threading.Lock()

    def programs(self) -> Iterator[tuple[str, Program]]:
        """Where each came from, and the program. Each is built only when it is asked for."""
        path = self._submission.source
        is_source = path.is_file() and proper_name(path).suffix.lower() in SOURCES
        # It may need the files beside it, and running it changes none of them.
        is_in_a_project = home_of(path) != path and not self._submission.in_class
        may_stay = path.is_file() and not is_source and (is_in_a_project or not self._area.sandbox)
        if may_stay and os.access(path, os.X_OK) and runnables.can_start(path):
            self._area.places.readable += [path, home_of(path)]
            self.scratch.digests = self._submission.digests()
            if not self._tests_among([path], path.parent):
                self._choices = [path.name]
                program = self._area.program([str(path)], f"./{path.name}")
                is_pinned = self._area.pins_randomness
                yield path.name, seeding.for_any_python(program) if is_pinned else program
            return
        self.scratch.fill(self._submission)
        starters = course.add_course_files(self.scratch.files(), self._course_files)
        files = self.scratch.files()
        entries = [proper_name(self._area.sources / path.name)] if is_source else _entries(files)
        theirs = [entry for entry in entries if entry.name not in self._course_files]
        entries = starters or theirs
        tests = [] if starters else self._tests_among(entries, self._area.sources)
        entries = [entry for entry in entries if entry not in tests]
        if not entries and not is_source:  # the compiler's own complaint is the best explanation
            entries = [p for p in having(SOURCES, files) if not choosing.is_test(p)][:1]
        ranking = Ranking(self._area.sources, files, entries, self._hints)
        entries = ranking.likeliest_first(entries)
        self._choices = [self._area.name_of(entry) for entry in entries]
        # A student's Makefile knows nothing of the course's sources.
        has_sources = any(name.endswith(C + CPP) for name in self._course_files)
        makefile = makefiles.nearest(entries[0], files) if entries and not has_sources else None
        # A Makefile off to one side may belong to an old version, so the sources go first.
        leads = makefile and makefiles.builds_first(makefile, entries)
        if makefile and leads:
            yield from self._make(makefile, ranking)
            files = self.scratch.files()
        # What its Makefile built without a hitch may not build in any other way.
        is_made = bool(self._made) and not self._failures
        tried = ranking.worth_trying(entries)
        for entry, name in zip(tried, self._choices, strict=False):
            matters = not is_made if entry == entries[0] else ranking.is_related(entry)
            with self._noting_failure(name, matters):
                if entry.suffix.lower() in SOURCES:
                    self._built[name] = languages.build(self._area, entry, files, self._packages)
                else:
                    self._built[name] = Built(runnables.program_in(self._area, entry))
            if name in self._built:
                yield name, self._equipped(self._built[name].program, entry)
        self._untried = len(entries) - len(tried)
        if makefile and not leads:
            yield from self._make(makefile, ranking)

    def _equipped(self, program: Program, entry: Path) -> Program:
        """With the files that it opens, and what pins its randomness."""
        files = self.scratch.files()
        own = [
            path for path in files if path.name not in self._course_files or having(SOURCES, [path])
        ]
        env = dict(program.env)
        if self._area.pins_randomness and seeding.uses_luck(having(C + CPP, files)):
            env["LD_PRELOAD"] = str(compilers.seeding_library(self._area))
        return replace(program, env=env, files=course.data_named_by(entry, self._area.sources, own))

    def sources(self, chosen: list[Path] | None) -> dict[str, str]:
        """The text of those files, or else of the student's own sources beside the likeliest."""
        root = self._area.sources
        if chosen is None:
            home = (root / self._choices[0]).parent if self._choices else root
            found = having((*SOURCES, *HEADERS, ".js", ".sh"), self.scratch.files())
            found.sort(key=lambda path: self._area.name_of(path) not in self._choices[:1])
            chosen = [
                path.relative_to(root)
                for path in found
                if path.is_relative_to(home) and path.name not in self._course_files
            ]
        real = [name for name in chosen if (root / name).resolve() == root / name]
        small = [name for name in real if (root / name).stat().st_size <= _LARGEST_SHOWN]
        return {str(name): read_text(root / name) for name in small[:_MOST_SHOWN]}

    def unpacked(self) -> Path:
        """The scratch copy, for an assignment that reads files and builds nothing."""
        self.scratch.fill(self._submission)
        return self.scratch.folder

    def with_sanitizers(self, origin: str) -> Program | None:
        """The same program built again, in a copy, so that a crash names its line."""
        with self._sanitizing:
            if origin not in self._sanitized:
                self._sanitized[origin] = self._build_with_sanitizers(origin)
        return self._sanitized[origin]

    def _build_with_sanitizers(self, origin: str) -> Program | None:
        makefile, binary = self._made.get(origin, ("", ""))
        source = self._choices[0] if makefile else origin
        if makefile:
            area = self._area.sanitized_twin()
            with contextlib.suppress(UnusableError, JudgeError):  # it may fail after its main work
                makefiles.make(area, area.sources / makefile)
            if (area.sources / binary).is_file():
                program = runnables.program_in(area, area.sources / binary)
                if sanitizers.are_in(program):
                    return program
        if source.lower().endswith(C + CPP):
            area = self._area.sanitized_twin()
            with contextlib.suppress(UnusableError, JudgeError):
                files = Scratch(area.sources).files()
                return languages.build(area, area.sources / source, files, ()).program
        return None

    def warnings(self, origin: str) -> list[sanitizers.Finding]:
        if origin not in self._built or not (output := self._built[origin].output):
            return []
        names = [self._area.name_of(path) for path in self.scratch.files()]
        if origin in self._made:  # its tools name files from its own folder
            home = Path(self._made[origin][0]).parent
            names.sort(key=lambda name: not Path(name).is_relative_to(home))
        found = diagnostics.warnings_in(output, names)
        return [sanitizers.Finding(*one) for one in found]

    @property
    def _first_choice_failed(self) -> bool:
        return any(name in self._failures | self._machine_faults for name in self._choices[:1])

    def is_fallback(self, origin: str) -> bool:
        """Whether the likeliest program was passed over for what may be an earlier version."""
        if self._first_choice_failed or origin in self._choices[:1] or not self._choices:
            return self._first_choice_failed
        first = Path(self._choices[0])
        judged = Path(self._made[origin][1] if origin in self._made else origin)
        is_version = first.name == judged.name or choosing.is_draft(judged)
        return is_version and not choosing.is_draft(first)

    def notes(self, origin: str) -> list[str]:
        """How the upload was mended, and how the program was chosen and built."""
        notes = self.scratch.notes + (self._built[origin].notes if origin in self._built else [])
        if len(self._choices) > 1:
            others = ", ".join(trimmed([n for n in self._choices if n != origin], 5, 1, "..."))
            among = "among" if origin not in self._choices else "and not"
            notes.append(f"Of several programs, {origin} was judged, {among} {others}.")
        is_pinned = origin in self._made or origin.lower().endswith(SOURCES)
        entry = self._area.sources / origin
        if (
            self._area.pins_randomness
            and not is_pinned
            and seeding.uses_luck([entry] if entry.is_file() else [])
        ):
            notes.append("Its randomness cannot be pinned, so another run may give another mark.")
        if self._untried:
            notes.append(f"The {self._untried} least likely of its programs were not tried.")
        later = self._choices[self._choices.index(origin) :] if origin in self._choices else []
        for name, errors in (self._failures | self._machine_faults).items():
            if name in later:
                continue
            if name == self._choices[0]:
                cost = f"It looks like the main program, but the marks are for {origin}"
            elif name in self._choices or origin in self._made:
                cost = f"That cost no marks, because {origin} was judged"
            else:
                cost = f"That cost no marks, because {origin} was built without it"
            notes.append(f"Building {name} gave an error. {cost}.\n{errors}")
        return notes

    def explain_no_game(self) -> None:
        """Raise the reason why no program was the assignment's, if it lies in the building."""
        for fault in self._machine_faults.values():
            raise fault
        if self._first_choice_failed:
            name = self._choices[0]
            verb = "cannot start" if name.lower().endswith(PYTHON) else "does not build"
            raise UnusableError(f"the program in {name} {verb}:\n{self._failures[name]}")
        if not self._choices and self._tests:
            tests = ", ".join(trimmed(self._tests, 4, 1, "..."))
            raise UnusableError(f"it holds no program to judge, only tests of one: {tests}")
        if not self._choices:
            names = trimmed([path.name for path in self.scratch.files()], 4, 1, "...")
            found = f", only {', '.join(names)}" if names else ""
            raise UnusableError(
                f"it holds no C, C++, Java or Python source or Linux program{found}"
            )

    def _tests_among(self, entries: list[Path], root: Path) -> list[Path]:
        """A file that the user named is run, whatever it looks like."""
        is_named = self._submission.source.is_file() and not self._submission.in_class
        exempt = proper_name(root / self._submission.source.name) if is_named else None
        tests = [entry for entry in entries if entry != exempt and choosing.is_test(entry)]
        self._tests = [str(test.relative_to(root)) for test in tests]
        return tests

    @contextlib.contextmanager
    def _noting_failure(self, name: str, matters: bool = True) -> Iterator[None]:
        try:
            yield
        except UnusableError as failure:
            if matters:
                self._failures[name] = str(failure)
        except JudgeError as fault:
            if matters:
                self._machine_faults[name] = fault

    def _make(self, makefile: Path, ranking: Ranking) -> Iterator[tuple[str, Program]]:
        name, output = self._area.name_of(makefile), ""
        with self._noting_failure(name):
            try:
                output = makefiles.make(self._area, makefile)
            except UnusableError as failure:
                output = str(failure)
                raise UnusableError(diagnostics.errors_in(output)) from None
        made = [p for p in self.scratch.files() if runnables.is_linux_program(p)]
        for path in ranking.likeliest_first([p for p in made if not choosing.is_named_as_test(p)]):
            program = runnables.program_in(self._area, path)
            # A Makefile that names its compiler by path has missed our flags.
            if not self._area.sanitize or sanitizers.are_in(program):
                origin = f"{path.name}, built by {name}"
                self._built[origin] = Built(program, output)
                self._made[origin] = name, self._area.name_of(path)
                yield origin, self._equipped(program, path)


def _entries(files: list[Path]) -> list[Path]:
    """A binary beside its source is stale."""
    is_compiled = having(C + CPP + JAVA, files)
    return choosing.entry_points(files) + ([] if is_compiled else runnables.among(files))
