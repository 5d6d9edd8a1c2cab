"""The maze's own settings in an edition: the command's arguments, and its exit statuses."""

import re
import shlex
from dataclasses import dataclass, field
from typing import Any

from maze_judge.spec.catalogue import Case
from maze_judge.spec.edition import Edition
from maze_judge.spec.toml_files import Table, numbers, words

_MEANINGS = ("success", "arguments", "file", "maze")


@dataclass(frozen=True)
class MazeEdition(Edition):
    OWN_KEYS = ("arguments", "statuses")

    arguments: tuple[str, ...] = ("{file}", "{width}", "{height}")
    statuses: dict[str, int] = field(default_factory=dict)

    def read_own_keys(self, table: Table) -> dict[str, Any]:
        statuses = numbers(table, "statuses", _MEANINGS)
        if any(not isinstance(status, int) or status > 255 for status in statuses.values()):
            raise ValueError("statuses must each be a whole number from 0 to 255")
        arguments = _arguments(table) if "arguments" in table else self.arguments
        return {"arguments": arguments, "statuses": self.statuses | statuses}

    def default_tier(self, case: Case) -> str:
        if "sized" in case.tags and not self.sized:
            return "omitted"
        return (
            "required" if self.statuses and case.rule == "statuses" else super().default_tier(case)
        )

    @property
    def sized(self) -> bool:
        return any("{width}" in word for word in self.arguments)

    @property
    def has_quit(self) -> bool:
        return any(self.tier(case) != "omitted" for case in self.catalogue.select("quitting"))


def _arguments(table: Table) -> tuple[str, ...]:
    pattern = table["arguments"]
    found = shlex.split(pattern) if isinstance(pattern, str) else words(table, "arguments")
    fields = sorted(re.findall(r"\{[^{}]*\}|[{}]", " ".join(found)))
    if fields not in (["{file}"], ["{file}", "{height}", "{width}"]):
        raise ValueError("arguments must hold {file}, and both or neither of {width} and {height}")
    return tuple(found)
