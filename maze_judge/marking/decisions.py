"""The teacher's decisions. They are kept with the results, and last until they are withdrawn."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from maze_judge.errors import JudgeError
from maze_judge.lms.downloads import Submission
from maze_judge.spec.catalogue import TOTAL
from maze_judge.spec.edition import Adjustment

from .json_forms import from_data, to_data
from .results import Results

FILE = "decisions.json"
_FORMAT = 1


@dataclass(frozen=True)
class Decision:
    name: str  # the submission's
    rule: str
    marks: float  # for "total", how many to add
    reason: str
    is_percent: bool = False
    student_ids: list[str] = field(default_factory=list)
    upload: str = ""  # the fingerprint of the files that it was made for, if that is known

    @property
    def adjustment(self) -> Adjustment:
        return Adjustment(self.marks, self.is_percent)

    def concerns(self, submission: Submission) -> bool:
        """By id where there are ids, since a later download may name the upload differently."""
        if self.student_ids and submission.student_ids:
            return set(self.student_ids) == set(submission.student_ids)
        return self.name == submission.name

    def __str__(self) -> str:
        marks = f"{self.marks:+g}" if self.rule == TOTAL else f"{self.marks:g}"
        return f"{self.name}, {self.rule}: {marks}{'%' * self.is_percent} ({self.reason})"


# What a file of overrides says about a submission and a rule. None withdraws a decision.
Overrides = dict[tuple[Submission, str], Decision | None]


class Decisions:
    def __init__(self, decisions: Iterable[Decision] = ()) -> None:
        self.all = list(decisions)

    @classmethod
    def kept_in(cls, folder: Path, earlier: Results | None) -> "Decisions":
        path = folder / FILE
        if not path.exists():  # they were once recorded in the results alone
            return cls(_shown_in(earlier) if earlier else ())
        try:
            data = json.loads(path.read_bytes())
            if data["format"] != _FORMAT:
                raise JudgeError(f"{path} is from a later release; use another --out")
            return cls(from_data(entry, Decision) for entry in data["decisions"])
        except (ValueError, KeyError, TypeError):
            raise JudgeError(f"{path} is damaged, or is not ours; mend it or move it") from None

    def to_json(self) -> bytes:
        return json.dumps({"format": _FORMAT, "decisions": to_data(self.all)}, indent=1).encode()

    def amend(self, overrides: Overrides) -> list[Decision]:
        """Returns those that were replaced or withdrawn."""
        gone = []
        for (submission, rule), new in overrides.items():
            old = [one for one in self.all if one.rule == rule and one.concerns(submission)]
            # Giving the same file again must not hide that the upload has changed since.
            if not (
                old and new and (old[0].adjustment, old[0].reason) == (new.adjustment, new.reason)
            ):
                self.all = [one for one in self.all if one not in old] + ([new] if new else [])
                gone += old
        return gone

    def about(self, submission: Submission, worth: dict[str, float]) -> dict[str, Decision]:
        """Those in force, by rule."""
        return {
            one.rule: one
            for one in self.all
            if one.concerns(submission)
            and (one.rule == TOTAL or one.marks <= worth.get(one.rule, -1))
        }


def _shown_in(results: Results) -> Iterator[Decision]:
    for entry in results.submissions:
        for rule in entry.rules:
            if rule.override and rule.score is not None:
                ids = entry.student_ids
                yield Decision(entry.name, rule.id, rule.score, rule.override.reason, False, ids)
