"""A process that marks one submission after another."""

import contextlib
import functools
import tempfile
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection
from pathlib import Path

import pytest

from maze_judge.building import sanitizers
from maze_judge.building.build_area import BuildArea
from maze_judge.building.builder import Builder
from maze_judge.errors import JudgeError, UnusableError
from maze_judge.lms.downloads import Submission
from maze_judge.runner.judging import Chapters, Judging
from maze_judge.runner.side_by_side import judge_side_by_side
from maze_judge.running.folders import remove
from maze_judge.running.run import replay
from maze_judge.running.sandbox import Sandbox
from maze_judge.spec.assignment import Candidate, Profile
from maze_judge.spec.outcomes import Outcome
from termdriver.terminal import is_falling_back

from . import verdicts
from .settings import Settings
from .verdicts import Verdict

_MOST_CRASHES_REPLAYED = 3


@dataclass(frozen=True)
class Plan:
    settings: Settings
    sandbox: Sandbox | None
    submissions: list[Submission]
    answers: Mapping[Submission, Mapping[str, str]]
    reports_progress: bool = False  # after each rule
    cores_each: int = 1  # for each submission


@dataclass(frozen=True)
class Message:
    verdict: Verdict
    is_final: bool = True
    key: str = ""  # to save it under: the fingerprint of the copy marked, and of the settings


class Worker:
    """It is sent the number of each submission, and None to stop.

    Where steps need pytest's fixtures, it is run as a plugin.
    """

    def __init__(self, plan: Plan, connection: Connection) -> None:
        self._plan, self._settings, self._connection = plan, plan.settings, connection
        self._parent: Chapters | None = None

    def pytest_collection(self) -> bool:
        return True

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self._parent = Chapters.from_parent(
            session, name="chapters", suite=self._settings.suite, items=lambda _: []
        )
        self.serve()
        return True

    def serve(self) -> None:
        with contextlib.suppress(KeyboardInterrupt):  # that is how a worker is stopped
            while (number := self._connection.recv()) is not None:
                self._connection.send(self._mark(self._plan.submissions[number]))

    def _mark(self, submission: Submission) -> Message:
        settings, began = self._settings, time.monotonic()
        area = BuildArea(Path(tempfile.mkdtemp()).resolve(), settings.sanitize, self._plan.sandbox)
        self._answers = self._plan.answers[submission]
        builder = Builder(submission, area, settings.assignment, settings.edition)
        try:
            verdict = self._judge(builder, area)
        except UnusableError as failure:
            advice = settings.assignment.advice_on_unusable(area.sources)
            verdict = replace(
                verdicts.unusable(settings, str(failure)),
                notes=builder.scratch.notes + advice,
                sources=builder.sources(None),
            )
        except (JudgeError, OSError) as fault:
            verdict = verdicts.error(settings, str(fault))
        except Exception as fault:  # one odd upload must not cost the worker, or show a traceback
            verdict = verdicts.error(settings, f"a fault in the judge itself: {fault!r}")
        finally:
            area.close()
            remove(area.root)
        verdict = replace(
            verdict,
            seconds=round(time.monotonic() - began, 2),
            by_silence=is_falling_back(),
            upload=submission.fingerprint(b"", builder.scratch.digests),
        )
        return Message(
            verdict, key=submission.fingerprint(settings.digest, builder.scratch.digests)
        )

    def _judge(self, builder: Builder, area: BuildArea) -> Verdict:
        settings, profile = self._settings, self._choose(builder, area)
        origin, program = profile.candidate.origin, profile.candidate.program
        try:
            judging = Judging(settings.suite, profile)
            self._share_out(judging)
            outcomes = self._run(judging, lambda reached: self._tell(reached, origin))
            notes = [*builder.notes(origin), *profile.notes()]
            tables, details = profile.tables(), profile.details()
            unplayed, questions = profile.probe() is not None, list(profile.asked.values())
        finally:
            profile.close()
        if settings.sanitize and not (program and sanitizers.are_in(program)):
            notes.append("It was not built with the sanitizers, which need C or C++ source.")
        logs = (
            program.logs
            if program and settings.sanitize
            else self._replay_crashes(profile, outcomes)
        )
        return Verdict(
            outcomes,
            program=origin,
            error=next((one.reason for one in outcomes if one.outcome == "error"), ""),
            doubtful=builder.is_fallback(origin),
            notes=notes,
            findings=sanitizers.findings(logs, area.sources),
            warnings=builder.warnings(origin),
            tables=tables,
            details=details,
            unplayed=unplayed,
            questions=questions,
            answers=verdicts.answers_to(questions, self._answers),
            line_notes=profile.line_notes(),
            sources=builder.sources(profile.files_to_read()),
        )

    def _choose(self, builder: Builder, area: BuildArea) -> Profile:
        """The first program that the assignment knows for its own, or else the likeliest."""
        if self._settings.assignment.reads_files:
            folder = builder.unpacked()
            return self._profile(Candidate(builder.name, None, folder, area.sandbox, self._answers))
        tried = []
        seed = self._settings.seed if self._settings.assignment.pins_randomness else None
        for origin, built in builder.programs():
            program = replace(built, seed=seed)
            sanitized = functools.partial(builder.with_sanitizers, origin)
            profile = self._profile(
                Candidate(origin, program, area.sources, area.sandbox, self._answers, sanitized)
            )
            if profile.probe() is None:
                return profile
            tried.append(profile)
        builder.explain_no_game()
        return tried[0]

    def _profile(self, candidate: Candidate) -> Profile:
        settings = self._settings
        return settings.assignment.profile_type(candidate, settings.edition, settings.seed)

    def _share_out(self, judging: Judging) -> None:
        """Outside a sandbox, one run's stray process might be taken for another's."""
        plan, settings = self._plan, self._settings
        is_in_order = plan.reports_progress or settings.stop_at_a_failure or settings.sanitize
        may_share = settings.assignment.is_thread_safe and plan.sandbox and not is_in_order
        if may_share and plan.cores_each > 1 and not settings.scenarios:
            judge_side_by_side(judging, settings.cases, plan.cores_each)

    def _run(self, judging: Judging, tell: Callable[[list[Outcome]], None]) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for case in self._settings.cases:
            if outcomes and case.rule != outcomes[-1].rule:
                tell(outcomes)
            outcomes.append(judging.judge(case, self._parent))
            if (
                self._settings.stop_at_a_failure
                and outcomes[-1].tier == "required"
                and outcomes[-1].outcome in ("failed", "blocked")
            ):
                return verdicts.unfinished(self._settings, outcomes).scenarios
        tell(outcomes)
        return outcomes

    def _tell(self, reached: list[Outcome], origin: str) -> None:
        if self._plan.reports_progress:
            verdict = verdicts.unfinished(self._settings, reached, origin)
            self._connection.send(Message(verdict, is_final=False))

    def _replay_crashes(self, profile: Profile, outcomes: list[Outcome]) -> list[str]:
        """The sanitizers' logs from the same dialogues, which give each crash its source line."""
        crashes = {
            one.cause or one.rule: one.evidence
            for one in reversed(outcomes)
            if one.outcome == "failed" and one.evidence and one.evidence.crashed
        }
        program = profile.candidate.with_sanitizers() if crashes else None
        if program is None:
            return []
        for evidence in list(crashes.values())[-_MOST_CRASHES_REPLAYED:]:
            replay(program, evidence)
        return program.logs
