"""The teacher's decisions. They are kept with the results, and last until they are withdrawn."""

import contextlib
import fcntl
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from maze_judge.errors import JudgeError
from maze_judge.files import write_whole
from maze_judge.lms.downloads import Submission
from maze_judge.spec.catalogue import TOTAL, WHOLE_MARK
from maze_judge.spec.edition import Adjustment

from .json_forms import from_data, to_data
from .results import Comment, Result, Results

FILE = "decisions.json"
_FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class _About:
    """Which submission something is about."""

    name: str  # empty for the whole class
    student_ids: list[str] = field(default_factory=list)
    upload: str = ""  # the fingerprint of the files that it was made for, if that is known

    def concerns(self, submission: Submission | Result) -> bool:
        """By id where there are ids, since a later download may name the upload differently."""
        if self.student_ids and submission.student_ids:
            return set(self.student_ids) == set(submission.student_ids)
        return self.name in ("", submission.name)

    def is_stale(self, upload: str) -> bool:
        return bool(self.upload and upload) and self.upload != upload


@dataclass(frozen=True, kw_only=True)
class Decision(_About):
    rule: str
    marks: float  # for "total", how many to add
    reason: str
    is_percent: bool = False

    @property
    def adjustment(self) -> Adjustment:
        return Adjustment(self.marks, self.is_percent)

    def __str__(self) -> str:
        marks = f"{self.marks:+g}" if self.rule == TOTAL else f"{self.marks:g}"
        return f"{self.name}, {self.rule}: {marks}{'%' if self.is_percent else ''} ({self.reason})"


@dataclass(frozen=True, kw_only=True)
class Answer(_About):
    """To one of the judge's questions."""

    question: str
    choice: str


@dataclass(frozen=True, kw_only=True)
class Remark(_About):
    comment: Comment


# What a file of overrides says about a submission and a rule. None withdraws a decision.
Overrides = dict[tuple[Submission, str], Decision | None]


@dataclass
class Decisions:
    decisions: list[Decision] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    def amend(self, overrides: Overrides) -> list[Decision]:
        """Returns those that were replaced or withdrawn."""
        gone = []
        for (submission, rule), new in overrides.items():
            old = [one for one in self.decisions if one.rule == rule and one.concerns(submission)]
            # Giving the same file again must not hide that the upload has changed since.
            if old and new and (old[0].adjustment, old[0].reason) == (new.adjustment, new.reason):
                continue
            self.decisions = [one for one in self.decisions if one not in old]
            self.decisions += [new] if new else []
            gone += old
        return gone

    def about(
        self, submission: Submission | Result, worth: dict[str, float]
    ) -> dict[str, Decision]:
        """Those in force, by rule."""
        return {
            one.rule: one
            for one in self.decisions
            if one.concerns(submission)
            and (one.rule in (TOTAL, WHOLE_MARK) or one.marks <= worth.get(one.rule, -1))
        }

    def answers_for(self, submission: Submission | Result, upload: str) -> dict[str, str]:
        """One about an upload that has since changed is asked again."""
        theirs = (one for one in self.answers if one.concerns(submission))
        return {one.question: one.choice for one in theirs if not one.is_stale(upload)}

    def comments_on(self, submission: Submission | Result) -> list[Comment]:
        return [one.comment for one in self.remarks if one.concerns(submission)]


def read(folder: Path, earlier: Results | None = None) -> Decisions:
    path = folder / FILE
    if not path.exists():  # the first release recorded them in the results alone
        return Decisions(list(_shown_in(earlier)) if earlier else [])
    try:
        data = json.loads(path.read_bytes())
        if data["format"] != _FORMAT:
            raise JudgeError(f"{path} is from a later release; use another --out")
        return from_data(data | {"decisions": data["decisions"]}, Decisions)
    except (ValueError, KeyError, TypeError):
        raise JudgeError(f"{path} is damaged, or is not ours; mend it or move it") from None


@contextlib.contextmanager
def changing(folder: Path, earlier: Results | None = None) -> Iterator[Decisions]:
    """The decisions as they are now, with nobody else changing them, and saved afterwards."""
    with (folder / ".verdicts" / "decisions.lock").open("a") as lock:
        with contextlib.suppress(OSError):  # some network drives have no locks
            fcntl.flock(lock, fcntl.LOCK_EX)
        kept = read(folder, earlier)
        before = to_data(kept if (folder / FILE).exists() else Decisions())
        yield kept
        if to_data(kept) != before:
            text = json.dumps({"format": _FORMAT} | to_data(kept), indent=1)
            write_whole(folder / FILE, text, durable=True)


def _shown_in(results: Results) -> Iterator[Decision]:
    for entry in results.submissions:
        for rule in entry.rules:
            if rule.override and rule.score is not None:
                ids = entry.student_ids
                yield Decision(
                    name=entry.name,
                    student_ids=ids,
                    rule=rule.id,
                    marks=rule.score,
                    reason=rule.override.reason,
                )
