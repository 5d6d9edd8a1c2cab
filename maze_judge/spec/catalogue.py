"""Lists an assignment's judged scenarios, with their ids, their rules and what they need."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from maze_judge.errors import JudgeError, no_such
from maze_judge.paths import FEATURES, SPEC

from .feature_files import Example, Scenario, read_scenarios

TIERS = ("brief", "advised")
TOTAL, WHOLE_MARK = "total", "whole-mark"  # in an override: a change to the mark, and the mark
# A kit lacks the hidden scenarios, which tags and editions may still name.
KIT_MARKER = SPEC / "kit"


@dataclass(frozen=True, eq=False)
class Case:
    """One thing that is judged: a scenario, or one example of an outline."""

    id: str
    title: str
    rule: str
    scenario: Scenario
    example: Example

    @property
    def tags(self) -> frozenset[str]:
        return self.scenario.tags | self.example.tags

    @property
    def blocks(self) -> set[int]:
        """The lines at which its rule, its scenario and its table of examples begin."""
        return {self.scenario.rule_line, self.scenario.first_line, self.example.table_line} - {0}

    @property
    def hint(self) -> str:
        """The scenario's comment, less a kind such as "Logic error:"."""
        remark = re.sub(r"^[A-Z][a-z ]{2,16}: ", "", self.scenario.comment)
        return remark[:1].upper() + remark[1:]


class Catalogue:
    def __init__(self, paths: Iterable[Path]) -> None:
        self.paths = tuple(paths)
        self.rule_names: dict[str, str] = {}
        self._rule_places: dict[str, tuple[Path, int]] = {}
        by_id: dict[str, Case] = {}
        for scenario in (one for path in self.paths for one in read_scenarios(path)):
            if scenario.path.is_relative_to(FEATURES) and scenario.tags.isdisjoint(TIERS):
                continue  # it is about our own program alone
            for case in _cases(scenario, self._rule_of(scenario)):
                if (first := by_id.setdefault(case.id, case)) is not case:
                    where = first.scenario.place
                    raise JudgeError(f"{scenario.place}: this name is repeated; see {where}")
        self.cases = tuple(by_id.values())
        self._selected: dict[str, list[Case]] = {}
        self._order = {case: number for number, case in enumerate(self.cases)}
        self.needs = {case: self._needs(case) for case in self.cases}

    def select(self, selector: str) -> list[Case]:
        """The cases under an id, an outline's id, a rule's id or an @tag. ValueError if none."""
        if selector not in self._selected:
            self._selected[selector] = [
                case
                for case in self.cases
                if f"{case.id}/".startswith(f"{selector}/")
                or selector == case.scenario.name
                or (selector.startswith("@") and selector[1:] in case.tags)
            ]
        if not self._selected[selector] and not KIT_MARKER.exists():
            names = [*self.rule_names, *(case.id for case in self.cases)]
            raise ValueError(no_such("rule, scenario or tag", selector, names))
        return self._selected[selector]

    def _rule_of(self, scenario: Scenario) -> str:
        """Its @rule: tag, or else the name of its rule, or else that of its feature."""
        name, place = (
            scenario.rule_name or scenario.feature_name,
            (scenario.path, scenario.rule_line),
        )
        tagged = _tag_values(scenario.tags, "rule")
        rule = tagged[0] if tagged else _slug(name).strip("-")
        first = self._rule_places.setdefault(rule, place)
        faults = {
            "it has two @rule: tags": len(tagged) > 1,
            "its rule needs a name": not rule,
            f"a rule cannot be called {rule!r}, which means the whole mark": rule
            in (TOTAL, WHOLE_MARK),
            f"the name {name!r} is repeated; see {first[0]}:{first[1]}": not tagged
            and first != place,
        }
        for fault in (fault for fault, holds in faults.items() if holds):
            raise JudgeError(f"{scenario.path}:{scenario.rule_line}: {fault}")
        self.rule_names.setdefault(rule, name)
        return rule

    def _needs(self, case: Case) -> tuple[Case, ...]:
        """The earlier cases that its @needs: tags name. A rule may name itself."""
        found: set[Case] = set()
        for selector in _tag_values(case.tags, "needs"):
            try:
                named = self.select(selector)
            except ValueError as error:
                raise JudgeError(f"{case.scenario.place}: @needs: {error}") from None
            if named and self._order[named[0]] > self._order[case]:
                raise JudgeError(f"{case.scenario.place}: it needs {selector!r}, which comes later")
            found.update(other for other in named if self._order[other] < self._order[case])
        return tuple(sorted(found, key=self._order.__getitem__))


def judged_chapters(folder: Path) -> tuple[Path, ...]:
    """The features there that hold a scenario for anyone's program."""
    texts = {path: path.read_text("utf-8") for path in sorted(folder.glob("*.feature"))}
    return tuple(path for path, text in texts.items() if any(f"@{t}" in text for t in TIERS))


def _tag_values(tags: Iterable[str], kind: str) -> list[str]:
    return sorted(tag.removeprefix(f"{kind}:") for tag in tags if tag.startswith(f"{kind}:"))


def _slug(text: str) -> str:
    return re.sub(r"(?:[^\w%,-]|_)+", "-", text.lower().replace("'", "").replace(", ", " "))


def id_of(name: str) -> str:
    """A scenario's part of an id."""
    return _slug(name).strip("-")


def _cases(scenario: Scenario, rule: str) -> Iterator[Case]:
    stem = f"{rule}/{id_of(scenario.name)}"
    if not scenario.examples:
        yield Case(stem, scenario.name, rule, scenario, Example({}))
    rows = [list(example.values.values()) for example in scenario.examples]
    first_is_enough = len({row[0] for row in rows}) == len(rows)
    labels = [",".join(row[:1] if first_is_enough else row) for row in rows]
    slugs = [_slug(label) for label in labels]
    if len(set(slugs)) < len(slugs) or not all(slugs):  # such as + and *, or a and A
        slugs = [str(number) for number in range(1, len(slugs) + 1)]
    for example, label, slug in zip(scenario.examples, labels, slugs, strict=True):
        yield Case(f"{stem}/{slug}", f"{scenario.name} ({label})", rule, scenario, example)
