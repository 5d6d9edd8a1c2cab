"""What a run is asked to do. The command's options have the same names."""

import os
from dataclasses import dataclass, field, fields
from pathlib import Path

from .marking.settings import Settings
from .spec.loading import DEFAULT, load_suite

_FILES = ("folder", "out", "overrides", "gradebook", "groups", "gradescope")
_NAMES_OR_FILES = ("assignment", "edition")


@dataclass(frozen=True)
class Options:
    paths: tuple[Path, ...] = ()
    folder: Path | None = None  # --class
    assignment: str = DEFAULT
    edition: str | None = None
    scenario: tuple[str, ...] = ()
    seed: int = 0
    sanitize: bool = False
    sandbox: bool | None = None  # None confines too, but lets a student's kit do without
    out: Path | None = None
    jobs: int = field(default_factory=lambda: len(os.sched_getaffinity(0)))
    overrides: Path | None = None
    gradebook: Path | None = None
    column: str | None = None
    groups: Path | None = None
    include_unreviewed: bool = False
    publish: bool = False
    replace: bool = False
    gradescope: Path | None = None
    time_limit: float | None = None
    stop_at_a_failure: bool = False  # for --prove, which asks only who has full marks
    after_review: bool = False  # the run follows a decision on the review page

    def __post_init__(self) -> None:
        for one in fields(self):
            value = getattr(self, one.name)
            if isinstance(value, str) and one.name in _FILES:
                object.__setattr__(self, one.name, Path(value))
            elif isinstance(value, os.PathLike) and one.name in _NAMES_OR_FILES:
                object.__setattr__(self, one.name, os.fspath(value))

    def settings(self) -> Settings:
        assignment, edition = self.assignment, self.edition
        chosen = (self.scenario,) if isinstance(self.scenario, str) else tuple(self.scenario)
        settings = Settings(
            load_suite(assignment, edition), assignment, edition, self.seed, chosen,
            self.sanitize, self.sandbox is not False, self.stop_at_a_failure,
        )  # fmt: skip
        settings.edition.cases(chosen)  # an unknown one is refused before any work
        return settings
