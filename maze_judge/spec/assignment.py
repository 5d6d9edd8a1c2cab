"""What an assignment supplies to the engine. docs/development.md says how to add one."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import ModuleType
from typing import Any

from maze_judge.running.evidence import Evidence
from maze_judge.running.program import Program
from maze_judge.running.run import Reply, Run
from maze_judge.running.sandbox import Sandbox
from termdriver.terminal import Limits

from .catalogue import Case
from .edition import Edition
from .failures import Blocked, Cause, Failure
from .outcomes import Outcome, Suggestion

_LIMITS = Limits(cpu_seconds=10, asleep_seconds=10)


@dataclass(frozen=True)
class Candidate:
    """Something in an upload that may be the work to judge."""

    origin: str  # where in the upload it came from
    program: Program | None  # None where the assignment reads files
    folder: Path | None = None  # the unpacked scratch copy, if there is one
    sandbox: Sandbox | None = None
    answers: Mapping[str, str] = field(default_factory=dict)  # the teacher's, by question id
    # Builds it again with sanitizers, where its language and the compiler have them.
    with_sanitizers: Callable[[], Program | None] = lambda: None


@dataclass(frozen=True)
class Question:
    """One thing that the teacher may decide. An answer has the submission judged again."""

    id: str  # the same on every run of the same upload
    text: str
    choices: list[str]
    assumed: str  # the choice that the judge went by: the teacher's, if there is one
    rule: str = ""  # that it bears on
    is_open: bool = False  # the judge could not tell, so the mark awaits the answer
    is_for_class: bool = False  # one answer holds for every submission that raises it
    shown: list[str] = field(default_factory=list)  # what to look at, a line each
    file: str = ""  # and where it is in the upload
    line: int = 0


@dataclass(frozen=True)
class Note:
    """What the judge found on a line of the upload."""

    file: str
    line: int
    text: str
    rule: str = ""  # whose review should open at this line


@dataclass(frozen=True)
class Table:
    """Findings that are neither failures nor marks, for the reports."""

    title: str
    columns: list[str]
    rows: list[list[str]] = field(default_factory=list)


class Profile:
    """What is learnt about one candidate, when it is first needed. All its scenarios share it."""

    def __init__(self, candidate: Candidate, edition: Edition, seed: int) -> None:
        self.candidate = candidate
        self.edition = edition
        self.seed = seed
        self.asked: dict[str, Question] = {}  # by id

    @property
    def program(self) -> Program:
        if self.candidate.program is None:
            raise TypeError("this assignment reads files, and has no program to start")
        return self.candidate.program

    def ask(self, question: Question) -> Question:
        """The same question, with the teacher's answer if there is one yet."""
        choice = self.candidate.answers.get(question.id)
        if choice in question.choices:
            question = replace(question, assumed=str(choice), is_open=False)
        return self.asked.setdefault(question.id, question)

    def probe(self) -> Failure | None:
        """Why this is not the kind of work that the assignment judges, if it is not."""
        return None

    def prepare(self) -> None:
        """Slow work that the last scenarios will want. A spare core may begin it early."""

    def notes(self) -> list[str]:
        """Remarks on the submission as a whole. Like what follows, asked for at the end."""
        return []

    def tables(self) -> list[Table]:
        return []

    def line_notes(self) -> list[Note]:
        return []

    def files_to_read(self) -> list[Path] | None:
        """Within the upload. None means the sources of the program."""
        return None

    def details(self) -> dict[str, Any]:
        """Further fields for the submission in results.json."""
        return {}

    def close(self) -> None:
        """Release whatever outlived a scenario."""


class Context:
    """One scenario's dealings with a candidate. Steps receive it as the fixture `context`."""

    def __init__(self, profile: Profile, case: Case, needed: tuple[Outcome, ...]) -> None:
        self.profile = profile
        self.case = case
        self.needed = needed  # the outcomes of the scenarios that this one @needs
        self.earlier = tuple(one for one in needed if one.outcome == "failed")
        self.to_close = ExitStack()
        self.files: dict[str, bytes] = {}  # for the folder of the next start
        self.absent: set[str] = set()  # files of the upload's own to leave out of it
        self.started: Run | None = None  # the start that the ready-made steps read
        self.suggestion: Suggestion | None = None
        self.referral = ""
        self.is_checking = False  # the step being taken is a Then
        self._latest: tuple[Run, slice] | None = None

    def begin(self) -> None:
        """Called before the first step. Override it to go on in spite of a failed need."""
        unmet = [one for one in self.needed if one.outcome == "blocked"]
        for failure in (one for one in (*self.earlier, *unmet) if one.tier == "required"):
            cause = Cause(failure.cause, failure.headline, failure.hint) if failure.cause else None
            name = self.profile.edition.catalogue.rule_names[failure.rule]
            raise Blocked(f'this cannot be tried until "{name}" passes', cause=cause)

    def suggest(self, share: float, basis: list[str]) -> None:
        """Give the rule this share of its marks, whichever of its scenarios pass."""
        self.suggestion = Suggestion(share, basis)

    def refer(self, why: str) -> None:
        """Flag the rule for the teacher, however the scenario ends."""
        self.referral = why

    # The ready-made steps reach the program through these.

    def start(self, arguments: list[str]) -> Run:
        program = self.profile.program
        own = {name: data for name, data in program.files.items() if name not in self.absent}
        run = Run(replace(program, files=own), arguments, self.files, _LIMITS)
        self.started = self.to_close.enter_context(run)
        return run

    def running(self) -> Run:
        """The latest start. A scenario that has made none gets one with no arguments."""
        return self.started or self.start([])

    def answer(self, text: str) -> None:
        self.running().type(text)

    def latest_replies(self) -> list[Reply]:
        """What was printed since the latest Given or When that started the program or typed."""
        run = self.running()
        is_current = self._latest and self._latest[0] is run
        return run.replies[self._latest[1] if self._latest and is_current else slice(1)]

    def acted(self, before: Run | None, heard: int) -> None:
        """The runner's notice after a Given or a When, of how things stood before it."""
        run = self.started
        if run and (run is not before or len(run.replies) > heard):
            self._latest = run, slice(heard if run is before else 0, len(run.replies))


@dataclass(frozen=True)
class Assignment:
    name: str  # as typed after --assignment
    title: str  # for headings, such as "Maze"
    features: tuple[Path, ...]  # in the order in which they are judged
    editions: Mapping[str, Path]
    default_edition: str
    steps: tuple[ModuleType, ...] = ()  # these come before the ready-made steps
    causes: tuple[Cause, ...] = ()  # in the order in which to fix them
    edition_type: type[Edition] = Edition
    profile_type: type[Profile] = Profile
    context_type: type[Context] = Context
    # The code and data that verdicts depend on. A kit or a bundle holds these and the features.
    materials: tuple[Path, ...] = ()
    hidden_materials: tuple[Path, ...] = ()  # those that only hidden scenarios get
    first_rule: str = ""  # the one that an upload with nothing to run fails; by default the first
    is_thread_safe: bool = False  # once a profile has been probed, scenarios may share it at once
    source_names: tuple[str, ...] = ("main",)  # of the likeliest source file
    source_words: tuple[str, ...] = ()  # what the likeliest source mentions
    # It takes the upload's files, builds nothing, and runs them in the sandbox wherever it can.
    reads_files: bool = False
    course_files: Mapping[str, bytes] = field(default_factory=dict)  # laid over every upload
    pins_randomness: bool = False  # each program's own randomness is seeded from --seed
    asserts_are_failures: bool = False  # a step's plain assert speaks of the student's program

    def own_program(self, edition: Edition) -> Program | None:
        """Ours, which plain pytest holds to every scenario."""
        return None

    def draw(self, evidence: Evidence) -> str:
        """HTML for a page, such as an SVG figure, with anything from the upload escaped."""
        return ""

    def advice_on_unusable(self, folder: Path) -> list[str]:
        """Notes for an upload in which nothing could be built or judged."""
        return []
