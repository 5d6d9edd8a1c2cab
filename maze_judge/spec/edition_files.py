"""Makes an Edition from its file, and from the one that it extends."""

import re
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from maze_judge.errors import JudgeError, no_such

from .assignment import Assignment
from .catalogue import KIT_MARKER, Catalogue
from .edition import Adjustment, Cap, Deadline, Edition
from .toml_files import (
    Table,
    check_keys,
    mistakes_in,
    number,
    numbers,
    read_table,
    subtable,
    words,
)

TIER_LISTS = ("required", "advised", "omitted")
_WHEN = ("any", "all", "most", "rules")
_KEYS = (
    "format", "name", "extends", "features", "marks", "total", "caps", "hidden", "packages", "late",
    "compiler_flags", *TIER_LISTS,
)  # fmt: skip


def edition_path(assignment: Assignment, name: str | None, here: Path) -> Path:
    name = name or assignment.default_edition
    path = assignment.editions.get(name, here / name)
    if not path.is_file():
        choices = ", ".join(sorted(assignment.editions))
        raise JudgeError(f"{name}: there is no such edition; give {choices} or a TOML file")
    return path


def load_edition(assignment: Assignment, name: str | None = None, here: Path = Path()) -> Edition:
    lineage = _lineage(assignment, edition_path(assignment, name, here))
    added = [feature for path, table in lineage for feature in _features(path, table)]
    edition = assignment.edition_type(Catalogue(dict.fromkeys([*assignment.features, *added])))
    for path, table in lineage:
        # A name that is not found may mean that --assignment was forgotten.
        with mistakes_in(path, f" (in an edition of the assignment {assignment.name})"):
            edition = _apply(assignment, edition, {"name": path.stem} | table)
    return edition


def _lineage(assignment: Assignment, path: Path) -> list[tuple[Path, Table]]:
    """The files that make up an edition, from the assignment's default to its own."""
    lineage = [(path, read_table(path))]
    while path != assignment.editions[assignment.default_edition]:
        with mistakes_in(path):
            parent = str(lineage[0][1].get("extends", assignment.default_edition))
            if parent not in assignment.editions:
                raise ValueError(no_such("edition to extend", parent, assignment.editions))
            path = assignment.editions[parent]
            if path in dict(lineage):
                raise ValueError("extends leads round in a circle")
        lineage.insert(0, (path, read_table(path)))
    return lineage


def _features(path: Path, table: Table) -> list[Path]:
    with mistakes_in(path):
        for name in words(table, "features"):
            if not (path.parent / name).is_file():
                beside = (other.name for other in path.parent.glob("*.feature"))
                raise ValueError(no_such("feature file", name, beside))
        return [path.parent / name for name in words(table, "features")]


def _apply(assignment: Assignment, base: Edition, table: Table) -> Edition:
    check_keys("setting", table, (*_KEYS, *base.OWN_KEYS))
    catalogue = base.catalogue
    rules = subtable(table, "marks") if KIT_MARKER.exists() else catalogue.rule_names
    hidden = {case.id for selector in words(table, "hidden") for case in catalogue.select(selector)}
    if table.get("total") == 0:
        raise ValueError("total must be more than 0")
    return replace(
        base,
        name=str(table["name"]),
        changed_tiers={**base.changed_tiers, **_tiers(table, catalogue)},
        packages=tuple(words(table, "packages")) if "packages" in table else base.packages,
        compiler_flags=(*base.compiler_flags, *words(table, "compiler_flags")),
        marks={**base.marks, **numbers(table, "marks", rules)},
        caps=_caps(assignment, base, table),
        total=number("total", table["total"]) if "total" in table else base.total,
        hidden=base.hidden | hidden,
        deadline=_deadline(subtable(table, "late")) if "late" in table else base.deadline,
        **base.read_own_keys(table),
    )


def _tiers(table: Table, catalogue: Catalogue) -> dict[str, str]:
    selectors = [selector for tier in TIER_LISTS for selector in set(words(table, tier))]
    if twice := sorted(selector for selector in selectors if selectors.count(selector) > 1):
        raise ValueError(f"{twice[0]!r} is in more than one list")
    chosen = [(tier, catalogue.select(one)) for tier in TIER_LISTS for one in words(table, tier)]
    widest_first = sorted(chosen, key=lambda pair: -len(pair[1]))
    return {case.id: tier for tier, group in widest_first for case in group}


def _caps(assignment: Assignment, base: Edition, table: Table) -> dict[str, Cap]:
    if table.get("caps") is False:
        return {}
    caps = dict(base.caps)
    for name, entry in subtable(table, "caps").items():
        entry = entry if isinstance(entry, dict | bool) else {"percent": entry}
        is_whole = isinstance(entry, dict) and "percent" in entry and set(_WHEN) & set(entry)
        if name not in caps and not is_whole:
            raise ValueError(
                f"{no_such('cap', name, caps)} (a new one needs percent, and any or all)"
            )
        if entry is False:
            del caps[name]
        elif entry is not True:
            caps[name] = _cap(assignment, base.catalogue, entry, caps.get(name, Cap(0, name)))
    return caps


def _cap(assignment: Assignment, catalogue: Catalogue, entry: Table, old: Cap) -> Cap:
    def group(selectors: list[str]) -> frozenset[str]:
        causes = [f"cause:{cause.id}" for cause in assignment.causes]
        names: set[str] = set()
        for selector in selectors:
            if not selector.startswith("cause:"):
                names.update(case.id for case in catalogue.select(selector))
            elif selector in causes:
                names.add(selector)
            else:
                raise ValueError(no_such("cause", selector, causes))
        return frozenset(names)

    check_keys("setting of a cap", entry, ("percent", "reason", *_WHEN))
    percent = number("percent", entry.get("percent", old.percent))
    if percent > 100:
        raise ValueError(f"percent must be from 0 to 100, not {percent}")
    groups = [group([selector]) for selector in words(entry, "all")]
    groups += [group(words(entry, "any"))] if "any" in entry else []
    cap = replace(old, percent=percent, reason=str(entry.get("reason", old.reason)))
    if set(_WHEN).isdisjoint(entry):
        return cap
    most, rules = group(words(entry, "most")), number("rules", entry.get("rules", 0))
    return replace(cap, groups=tuple(groups), most=most, rules=rules)


def _deadline(table: Table) -> Deadline:
    check_keys("setting under [late]", table, ("deadline", "zone", "penalty"))
    time, zone = table.get("deadline"), table.get("zone")
    if not isinstance(time, datetime):
        raise ValueError("deadline must be a date and a time, unquoted: 2027-03-04T17:00:00")
    if zone is not None:
        try:
            place = ZoneInfo(str(zone))
        except (KeyError, ValueError, OSError):
            raise ValueError(no_such("time zone", str(zone), available_timezones())) from None
        time = time.astimezone(place) if time.tzinfo else time.replace(tzinfo=place)
    if time.tzinfo is None:
        raise ValueError('deadline needs its time zone, such as zone = "Europe/London"')
    return Deadline(time, _penalty(table.get("penalty", 0)))


def _penalty(value: Any) -> Adjustment:
    if isinstance(value, str) and (match := re.fullmatch(r"(\d+(?:\.\d+)?) ?%", value)):
        return Adjustment(float(match[1]), is_percent=True)
    if isinstance(value, str):
        raise ValueError(f'penalty must be marks a day, or a share such as "5%", not {value!r}')
    return Adjustment(number("penalty", value))
