"""An edition is a course's variant of the brief, as data. docs/editions.md has the format."""

import difflib
import math
import re
import shlex
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from step_defs import ROOT

from .catalogue import Case, cases, rule_names

FORMAT = 1
BUILT_IN = {path.stem: path for path in (ROOT / "step_defs/maze/editions").glob("*.toml")}
_LISTS = ("required", "advised", "omitted")
_KEYS = ("format", "name", "extends", "arguments", "statuses", "marks", *_LISTS)
_OUTCOMES = ("success", "arguments", "file", "maze")


class EditionError(ValueError):
    pass


@dataclass(frozen=True)
class Edition:
    name: str
    arguments: tuple[str, ...] = ("{file}", "{width}", "{height}")
    statuses: dict[str, int] = field(default_factory=dict)
    marks: dict[str, float] = field(default_factory=dict)
    changed_tiers: dict[str, str] = field(default_factory=dict)

    @property
    def sized(self) -> bool:
        return any("{width}" in word for word in self.arguments)

    @property
    def has_quit(self) -> bool:
        return any(self.tier(case) != "omitted" for case in cases() if case.rule == "quitting")

    def tier(self, case: Case) -> str:
        """Whether the case is required, advised or omitted."""
        if "sized" in case.scenario.tags and not self.sized:
            return "omitted"
        default = "required" if "brief" in case.scenario.tags else "advised"
        return self.changed_tiers.get(case.id, default)

    def cases(self, selectors: Iterable[str] = ()) -> list[Case]:
        """The cases to run, in order: all of them, or those that the selectors name."""
        chosen = {case.id for selector in selectors for case in select(selector)}
        kept = [case for case in cases() if self.tier(case) != "omitted"]
        picked = [case for case in kept if not chosen or case.id in chosen]
        if not picked:
            raise EditionError(f"the edition {self.name} leaves out every scenario asked for")
        return picked

    def command_line(self, file: str, width: object, height: object) -> list[str]:
        return [word.format(file=file, width=width, height=height) for word in self.arguments]


def select(selector: str) -> list[Case]:
    """The cases under an id, an outline's id, a rule's id or an @tag."""
    found = [
        case
        for case in cases()
        if f"{case.id}/".startswith(f"{selector}/")
        or selector in (case.scenario.name, *(f"@{tag}" for tag in case.scenario.tags))
    ]
    if not found:
        names = [*rule_names(), *(case.id for case in cases())]
        raise _unknown("rule, scenario or tag", selector, names)
    return found


def load_edition(name: str, here: Path) -> Edition:
    path = BUILT_IN.get(name, here / name)
    try:
        data = path.read_bytes()
        encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        table = tomllib.loads(re.sub(r"\r\n?", "\n", data.decode(encoding)))
        parent = table.get("extends")
        if parent is not None and parent not in list(BUILT_IN):
            raise _unknown("edition to extend", str(parent), BUILT_IN)
        return _apply(table, load_edition(parent, here) if parent else Edition(""), path.stem)
    except OSError as error:
        choices = ", ".join(sorted(BUILT_IN))
        raise EditionError(f"{name}: {error.strerror}; give {choices} or a TOML file") from None
    except ValueError as error:
        raise EditionError(f"{name}: {error}") from None


def _apply(table: dict[str, Any], base: Edition, default_name: str) -> Edition:
    if not table:
        raise EditionError("the file is empty")
    _check_keys("setting", table, _KEYS)
    if table.get("format", FORMAT) != FORMAT:
        raise EditionError(f"format {table['format']!r} is not one that this release can read")
    statuses = _numbers(table, "statuses", _OUTCOMES)
    if any(not isinstance(status, int) or status > 255 for status in statuses.values()):
        raise EditionError("each of statuses must be a whole number from 0 to 255")
    tiers = dict(base.changed_tiers)
    if statuses:
        tiers |= {case.id: "required" for case in select("statuses")}
    selectors = [selector for tier in _LISTS for selector in set(_words(table, tier))]
    if twice := sorted(selector for selector in selectors if selectors.count(selector) > 1):
        raise EditionError(f"{twice[0]!r} is in more than one list")
    chosen = [(tier, select(selector)) for tier in _LISTS for selector in _words(table, tier)]
    for tier, group in sorted(chosen, key=lambda pair: -len(pair[1])):  # the narrowest wins
        tiers |= {case.id: tier for case in group}
    return replace(
        base,
        name=str(table.get("name", default_name)),
        arguments=_arguments(table) if "arguments" in table else base.arguments,
        statuses=base.statuses | statuses,
        marks=base.marks | _numbers(table, "marks", rule_names()),
        changed_tiers=tiers,
    )


def _arguments(table: dict[str, Any]) -> tuple[str, ...]:
    pattern = table["arguments"]
    words = shlex.split(pattern) if isinstance(pattern, str) else _words(table, "arguments")
    fields = sorted(re.findall(r"\{[^{}]*\}|[{}]", " ".join(words)))
    if fields not in (["{file}"], ["{file}", "{height}", "{width}"]):
        raise EditionError(
            "arguments must hold {file}, and both or neither of {width} and {height}"
        )
    return tuple(words)


def _words(table: dict[str, Any], key: str) -> list[str]:
    words = table.get(key, [])
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise EditionError(f"{key} must be a list of strings")
    return words


def _numbers(table: dict[str, Any], key: str, allowed: Iterable[str]) -> dict[str, Any]:
    numbers = table.get(key, {})
    if not isinstance(numbers, dict):
        raise EditionError(f"{key} must be a table, such as [{key}]")
    _check_keys(f"entry in {key}", numbers, allowed)
    for name, value in numbers.items():
        if type(value) not in (int, float) or not 0 <= value < math.inf:
            raise EditionError(f"{key}.{name} must be a number, 0 or more, not {value!r}")
    return numbers


def _check_keys(kind: str, table: dict[str, Any], allowed: Iterable[str]) -> None:
    for key in table:
        if key not in allowed:
            raise _unknown(kind, key, allowed)


def _unknown(kind: str, name: str, known: Iterable[str]) -> EditionError:
    close = difflib.get_close_matches(name, list(known), n=1)
    advice = f"; did you mean {close[0]!r}?" if close else ""
    return EditionError(f"there is no {kind} called {name!r}{advice}")
