"""A course's variant of an assignment, as data. docs/judge/editions.md has the format."""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, ClassVar

from maze_judge.errors import JudgeError

from .catalogue import Case, Catalogue


@dataclass(frozen=True)
class Cap:
    """The share of its score that a program with certain failures keeps."""

    percent: float
    reason: str
    # It applies when each group has a failure. A group holds scenario ids and "cause:" ids.
    groups: tuple[frozenset[str], ...] = ()
    most: frozenset[str] = frozenset()  # or when three quarters of these do not pass
    rules: int = 0  # or when at least so many rules do not pass


@dataclass(frozen=True)
class Adjustment:
    """So many marks, or so many per cent of the maximum."""

    amount: float
    is_percent: bool = False

    def of(self, most: float) -> float:
        return self.amount * most / 100 if self.is_percent else self.amount


@dataclass(frozen=True)
class Deadline:
    time: datetime  # with its zone
    penalty: Adjustment  # for each day begun


@dataclass(frozen=True)
class Edition:
    """An assignment with settings of its own subclasses this.

    The repr holds what a verdict depends on, so a change to any other field marks no one again.
    """

    OWN_KEYS: ClassVar[tuple[str, ...]] = ()

    catalogue: Catalogue = field(repr=False)
    name: str = field(default="", repr=False)
    changed_tiers: Mapping[str, str] = field(default_factory=dict)
    packages: tuple[str, ...] = ()  # those of Python that a submission may import
    compiler_flags: tuple[str, ...] = ()
    marks: Mapping[str, float] = field(default_factory=dict, repr=False)
    caps: Mapping[str, Cap] = field(default_factory=dict, repr=False)
    total: float | None = field(default=None, repr=False)
    hidden: frozenset[str] = field(default=frozenset(), repr=False)
    deadline: Deadline | None = field(default=None, repr=False)

    def read_own_keys(self, table: dict[str, Any]) -> dict[str, Any]:
        """The fields that a file's OWN_KEYS change. ValueError names a mistake."""
        return {}

    def default_tier(self, case: Case) -> str:
        """The tier where the edition's lists say nothing. "omitted" holds whatever they say."""
        return "advised" if "advised" in case.tags else "required"

    def tier(self, case: Case) -> str:
        """Whether the case is required, advised or omitted."""
        return self._tiers[case.id]

    @functools.cached_property
    def _tiers(self) -> dict[str, str]:
        tiers = {case.id: self.default_tier(case) for case in self.catalogue.cases}
        return tiers | {k: v for k, v in self.changed_tiers.items() if tiers[k] != "omitted"}

    def cases(self, selectors: Iterable[str] = ()) -> list[Case]:
        """The cases to report, in order: all of them, or those that the selectors name."""
        try:
            groups = [self.catalogue.select(selector) for selector in selectors]
        except ValueError as error:
            raise JudgeError(str(error)) from None
        chosen = {case for group in groups or [list(self.catalogue.cases)] for case in group}
        picked = [c for c in self.catalogue.cases if c in chosen and self.tier(c) != "omitted"]
        if not picked:
            raise JudgeError(f"the edition {self.name} leaves out every scenario asked for")
        return picked
