"""Marks the submissions that have no verdict yet, and saves each verdict as it is reached."""

import contextlib
import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from maze_judge.errors import JudgeError
from maze_judge.files import write_whole
from maze_judge.lms.downloads import Download, Submission
from maze_judge.running.sandbox import Sandbox

from . import scoring, verdicts, workers
from .decisions import Decisions
from .json_forms import Json, from_data, to_json
from .results import Absent, Result, Results, RuleHeading
from .settings import Settings
from .verdicts import FORMAT, Verdict
from .worker import Plan


class Marking:
    def __init__(
        self, download: Download, settings: Settings, decisions: Decisions, store: Path
    ) -> None:
        """The store keeps each verdict under a fingerprint of all that it depends on."""
        self._download, self._settings, self._decisions = download, settings, decisions
        self._store = store
        self._entries: dict[Submission, Result] = {}
        self._provisional: dict[Submission, Result] = {}
        self.uploads: dict[Submission, str] = {}  # the fingerprint of what was marked
        self.by_silence = False
        store.mkdir(parents=True, exist_ok=True)
        self._answers: dict[Submission, dict[str, str]] = {}
        self._saved: dict[str, Path] = {}  # each verdict's file, by the submission's name
        for submission in download.submissions:
            digests = submission.digests()
            answers = decisions.answers_for(submission, submission.fingerprint(b"", digests))
            self._answers[submission] = answers
            path = store / f"{submission.fingerprint(settings.digest, digests)}.json"
            verdict = read_verdict(path)
            if verdict and verdict.answers == verdicts.answers_to(verdict.questions, answers):
                self._add(submission, verdict, path)

    @property
    def waiting(self) -> list[Submission]:
        return [one for one in self._download.submissions if one not in self._entries]

    def expect_interruption(self) -> None:
        """Give everyone who is waiting a result that says what has not been reached."""
        blank = verdicts.unfinished(self._settings, [])
        self._provisional = {one: self._score(one, blank) for one in self.waiting}

    def run(
        self,
        jobs: int,
        sandbox: Sandbox | None,
        scratch: Path,
        deadline: float | None,
        prove_machine: Callable[[], None],
    ) -> Iterator[bool]:
        """Yields whenever the results have changed: True if a submission is finished."""
        plan = Plan(
            self._settings,
            sandbox,
            self.waiting,
            self._answers,
            reports_progress=bool(self._provisional),
            cores_each=jobs // max(len(self.waiting), 1),
        )
        with contextlib.closing(
            workers.run(plan, jobs, scratch, deadline, prove_machine)
        ) as messages:
            for submission, message in messages:
                if not message.is_final:
                    self._provisional[submission] = self._score(submission, message.verdict)
                else:
                    path = self._store / f"{message.key}.json"
                    if not message.verdict.error:  # an error is no verdict, and is tried again
                        write_whole(path, to_json(message.verdict))
                    self._add(submission, message.verdict, path)
                yield message.is_final

    def results(self) -> Results:
        settings, entries = self._settings, self._provisional | self._entries
        names = settings.edition.catalogue.rule_names
        texts = {case.rule: case.scenario.rule_text for case in reversed(settings.cases)}
        return Results(
            edition=settings.edition.name,
            seed=settings.seed,
            complete=len(self._entries) == len(self._download.submissions),
            rules=[
                RuleHeading(rule, names[rule], worth, texts[rule])
                for rule, worth in settings.worth.items()
            ],
            submissions=[entries[one] for one in self._download.submissions if one in entries],
            assignment=settings.assignment.name,
            title=settings.assignment.title,
            selected=list(settings.scenarios),
            system=self._download.system,
            absent=[Absent(a.name, list(a.student_ids), a.reason) for a in self._download.absent],
        )

    def sources_of(self, result: Result) -> dict[str, str]:
        """Read again when wanted, since a class's would fill the memory."""
        verdict = read_verdict(self._saved[result.name]) if result.sources else None
        return verdict.sources if verdict else {}

    def _add(self, submission: Submission, verdict: Verdict, path: Path) -> None:
        self._saved[submission.name] = path
        self._entries[submission] = self._score(submission, verdict)
        self.uploads[submission] = verdict.upload
        self.by_silence |= verdict.by_silence

    def _score(self, submission: Submission, verdict: Verdict) -> Result:
        decisions = self._decisions.about(submission, self._settings.worth)
        result = scoring.score(submission, verdict, self._settings, decisions)
        return replace(result, comments=self._decisions.comments_on(submission))


def read_verdict(path: Path) -> Verdict | None:
    try:
        verdict = from_data(json.loads(path.read_bytes()), Verdict)
    except (FileNotFoundError, ValueError):
        return None
    return verdict if verdict.format == FORMAT and not verdict.error else None


def read_results(path: Path, scenarios: bool = True) -> Results | None:
    """An earlier results.json, or None if there is none or it is somebody else's file."""
    try:
        text = path.read_text("utf-8-sig")
        data = json.loads(text, object_hook=None if scenarios else _without_scenarios)
        if (version := data["format"]) == FORMAT:
            return from_data(data, Results)
    except (FileNotFoundError, IsADirectoryError, ValueError, KeyError, TypeError):
        return None
    raise JudgeError(f"{path} has format {version!r}, from a later release; use another --out")


def _without_scenarios(data: Json) -> Json:
    """They are nearly all of a submission's entry, and too large to hold twice for a class."""
    return data | {"scenarios": []} if "rules" in data and "scenarios" in data else data
