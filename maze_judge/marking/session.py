"""Marks the submissions that have no verdict yet, and saves results as each one finishes."""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path

from .. import JudgeError
from ..files import write_whole
from ..intake.sandbox import Sandbox
from ..intake.submissions import Submission
from ..settings import Settings
from . import scoring
from . import workers as runner
from .overrides import Overrides
from .verdicts import FORMAT, Json


class Marking:
    def __init__(
        self,
        submissions: list[Submission],
        settings: Settings,
        overrides: Overrides,
        store: Path,
        results_file: Path | None,
    ) -> None:
        """The store keeps each verdict under a fingerprint of all that it depends on."""
        self._submissions, self._settings, self._overrides = submissions, settings, overrides
        self._results_file = results_file
        self._entries: dict[Submission, str] = {}  # as JSON, so that saving is only a join
        self.by_silence = False
        self.jobs: list[tuple[Submission, Path]] = []
        earlier = _make_way(results_file) if results_file else set()
        self.dropped = len(earlier - {submission.name for submission in submissions})
        store.mkdir(parents=True, exist_ok=True)
        seen: set[str] = set()
        for submission in submissions:
            name = submission.fingerprint(settings.digest)
            while name in seen:  # the same work under the same name, from two folders
                name += "+"
            seen.add(name)
            path = store / f"{name}.json"
            if verdict := _kept(path):
                self._add(submission, verdict)
            else:
                path.unlink(missing_ok=True)
                self.jobs.append((submission, path))

    @property
    def finished(self) -> int:
        return len(self._entries)

    def run(
        self, workers: int, sandbox: Sandbox | None, scratch: Path, advance: Callable[[], None]
    ) -> Json:
        if self.jobs:
            plan = runner.Plan(self._settings, sandbox, self.jobs)
            with contextlib.closing(runner.run(plan, workers, scratch)) as verdicts:
                for submission, verdict in verdicts:
                    self._add(submission, verdict)
                    self._save()
                    advance()
        results: Json = json.loads(self._save())
        return results

    def _add(self, submission: Submission, verdict: Json) -> None:
        entry = scoring.score(submission, verdict, self._settings, self._overrides)
        self._entries[submission] = json.dumps(entry)
        self.by_silence |= verdict["by_silence"]

    def _save(self) -> str:
        heading = {
            "format": FORMAT,
            "edition": self._settings.edition.name,
            "seed": self._settings.seed,
            "complete": self.finished == len(self._submissions),
            "rules": scoring.describe_rules(self._settings),
        }
        entries = ",\n".join(
            self._entries[one] for one in self._submissions if one in self._entries
        )
        text = f'{json.dumps(heading)[:-1]}, "submissions": [\n{entries}\n]}}\n'
        if self._results_file:
            write_whole(self._results_file, text)
        return text


def _kept(path: Path) -> Json | None:
    """An earlier verdict. An error is no verdict, and is tried again."""
    try:
        verdict: Json = json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return None
    return verdict if verdict["format"] == FORMAT and not verdict["error"] else None


def _make_way(path: Path) -> set[str]:
    """The names in an earlier results.json. One that we could not have written is never lost."""
    try:
        results = json.loads(path.read_bytes())
        if (version := results["format"]) == FORMAT:
            return {entry["name"] for entry in results["submissions"]}
    except FileNotFoundError:
        return set()
    except (ValueError, KeyError, TypeError):
        backups = (path.with_name(f"{path.name}.{number}.bak") for number in range(1, 10**6))
        path.rename(next(backup for backup in backups if not backup.exists()))
        return set()
    raise JudgeError(f"{path} has format {version!r}, from a later release; use another --out")
