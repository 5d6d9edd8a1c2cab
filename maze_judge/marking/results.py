"""The marks of a run. Every report is made from these records, which results.json holds."""

from dataclasses import dataclass, field
from typing import Any

from maze_judge.building.sanitizers import Finding
from maze_judge.running.evidence import Evidence
from maze_judge.spec.assignment import Note, Question, Table

from .verdicts import FORMAT


@dataclass(frozen=True, slots=True)
class ScenarioResult:
    id: str
    rule: str
    tier: str  # required or advised
    outcome: str  # passed, failed, blocked, left-out or error
    reason: str
    title: str
    expected: str = ""
    evidence: Evidence | None = None
    hint: str = ""
    repeat: str = ""  # a maze-judge command, with the teacher's paths in it
    cause: str = ""
    in_doubt: bool = False  # blocked by the judge's own doubt, and not by a failure
    hidden: bool = False  # students see it only once marks are published


@dataclass(frozen=True)
class CauseResult:
    """One bug, and the scenarios that show it."""

    id: str
    headline: str
    hint: str
    tier: str  # required if it cost marks, and advised if not
    failed: list[str]  # scenario ids, the best example first
    blocked: list[str]  # those that it kept from being judged


@dataclass(frozen=True)
class RuleOverride:
    reason: str
    judged_score: float


@dataclass(frozen=True, slots=True)
class RuleResult:
    id: str
    outcome: str
    scenarios: int
    scenarios_passed: int
    score: float | None
    max_score: float
    review: bool
    override: RuleOverride | None
    basis: list[str] = field(default_factory=list)  # how a suggested score was reached


@dataclass(frozen=True)
class AppliedCap:
    id: str
    percent: float
    reason: str
    scenario: str  # a failure that brought it on


@dataclass(frozen=True)
class Change:
    """Marks added to the whole, or taken from it."""

    kind: str  # late or override
    marks: float
    reason: str


@dataclass(frozen=True)
class Review:
    """Something that awaits the teacher."""

    rule: str  # for the overrides; "total" or "whole-mark" for the whole submission
    why: str
    scenarios: list[str] = field(default_factory=list)  # what to look at
    question: str = ""  # the id of a question whose answer would settle it


@dataclass(frozen=True)
class Comment:
    """The teacher's, on a line of the upload."""

    file: str
    line: int
    text: str
    code: str = ""  # that line


@dataclass(frozen=True)
class Result:
    name: str
    path: str
    students: list[str]
    passed: bool
    score: float | None
    max_score: float
    review: bool
    program: str
    problem: str
    error: str
    notes: list[str]
    findings: list[Finding]
    seconds: float
    rules: list[RuleResult]
    scenarios: list[ScenarioResult]
    mark: float | None  # the score after the cap, scaled to max_mark, and then the changes
    max_mark: float
    cap: AppliedCap | None = None  # only where it lowered the mark
    changes: list[Change] = field(default_factory=list)
    causes: list[CauseResult] = field(default_factory=list)  # the one to fix first comes first
    reviews: list[Review] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    student_ids: list[str] = field(default_factory=list)
    submitted_at: str | None = None  # ISO 8601
    late: bool | None = None
    days_late: int | None = None
    feedback_name: str = ""
    upload: str = ""  # a fingerprint of its files
    sources: list[str] = field(default_factory=list)  # the files that the teacher may want to read
    line_notes: list[Note] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)
    details: dict[str, Any] = field(default_factory=dict)  # in JSON, fields of the submission


@dataclass(frozen=True)
class RuleHeading:
    id: str
    name: str
    max_score: float
    text: str = ""  # the prose under the rule in its feature


@dataclass(frozen=True)
class Absent:
    name: str
    student_ids: list[str]
    reason: str


@dataclass(frozen=True)
class Results:
    edition: str
    seed: int
    complete: bool
    rules: list[RuleHeading]
    submissions: list[Result]
    format: int = FORMAT
    assignment: str = "maze"  # what a file without the field was made for
    title: str = "Maze"
    system: str = ""  # whose download it was, such as Canvas
    selected: list[str] = field(default_factory=list)  # by --scenario
    published: bool = False  # students may see the hidden scenarios
    absent: list[Absent] = field(default_factory=list)
