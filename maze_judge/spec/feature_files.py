"""Reads a feature file into its scenarios, as written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gherkin.errors import CompositeParserException, ParserException
from gherkin.parser import Parser

from maze_judge.errors import JudgeError
from maze_judge.files import read_text

from . import compat


@dataclass(frozen=True)
class Example:
    values: dict[str, str]
    tags: frozenset[str] = frozenset()
    line: int = 0
    table_line: int = 0


@dataclass(frozen=True, eq=False)
class Scenario:
    """A scenario as written, before its examples are filled in."""

    name: str
    path: Path
    line: int
    first_line: int  # of its comment or its tags
    rule_name: str  # empty if it stands under no rule
    rule_line: int  # that of the rule's first tag or comment
    rule_text: str  # the prose under the rule
    feature_name: str
    tags: frozenset[str]  # its own, its rule's and its feature's, without the @
    comment: str
    examples: tuple[Example, ...]
    template: compat.ScenarioTemplate = field(repr=False)

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(step.name for step in self.template.steps)

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}"


def read_scenarios(path: Path) -> Iterator[Scenario]:
    document = _parse(path)
    feature, templates = document["feature"], compat.scenario_templates(path, document)
    comments = {c["location"]["line"]: c["text"].strip("# \t") for c in document["comments"]}
    seen: dict[str, int] = {}
    for child in feature["children"]:
        bare = {"name": "", "description": "", "tags": [], "location": feature["location"]}
        rule = child.get("rule", bare | {"children": [child]})
        scenarios = [c["scenario"] for c in rule["children"] if "scenario" in c]
        if "rule" in child and not scenarios:
            raise JudgeError(f"{path}:{_line(rule)}: this rule has no scenario")
        for scenario in scenarios:
            name, line = scenario["name"], _line(scenario)
            if fault := _fault(scenario, seen.setdefault(name, line)):
                raise JudgeError(f"{path}:{line}: {fault}")
            first_line, comment = _lead_in(scenario, comments)
            yield Scenario(
                name, path, line, first_line, rule["name"], _lead_in(rule, comments)[0],
                " ".join(rule["description"].split()), feature["name"],
                _tags(scenario) | _tags(rule) | _tags(feature), comment,
                tuple(_examples(scenario)), templates[name],
            )  # fmt: skip
    if not seen:
        raise JudgeError(f"{path}:{_line(feature)}: this feature has no scenario")


def _parse(path: Path) -> Any:
    text = re.sub(r"\r\n?", "\n", read_text(path))
    try:
        document: Any = Parser().parse(text)
    except (CompositeParserException, ParserException) as error:
        first: Any = getattr(error, "errors", [error])[0]
        words = re.sub(r"^\(\d+:\d+\): ", "", str(first))
        if got := re.search(r"got '(.*)'$", words):
            wanted = "a step (Given, When, Then or And), or a heading such as Scenario:"
            wanted = "Feature: and a name" if "#FeatureLine" in words else wanted
            words = f"{got[1].strip()!r} is not Gherkin; expected {wanted}"
        raise JudgeError(f"{path}:{first.location['line']}: {words}") from None
    if "feature" not in document:
        raise JudgeError(f"{path}:1: the file holds no Feature:")
    return document


def _fault(scenario: Any, first_with_name: int) -> str:
    """Each of these would otherwise be a scenario that silently checks less than it says."""
    if not scenario["name"]:
        return "this scenario has no name"
    if first_with_name != _line(scenario):
        return f"the name {scenario['name']!r} is repeated; it is first at line {first_with_name}"
    if not scenario["steps"]:
        return "this scenario has no steps; each begins with Given, When, Then or And"
    if any(not table["tableBody"] for table in scenario["examples"]):
        return "its Examples need a heading row, and a row for each example"
    for line in scenario["description"].splitlines():
        if re.match(r"\s*(given|when|then|and|but)\b", line, re.IGNORECASE):
            return f"{line.strip()!r} is not a step: write its first word as in 'Given I ...'"
    columns = {name for example in _examples(scenario) for name in example.values}
    for step in scenario["steps"] if columns or "Outline" in scenario["keyword"] else ():
        for name in re.findall(r"<(\w[\w -]*)>", step["text"]):
            if name not in columns:
                return f"<{name}> at line {_line(step)} is not a column of its Examples"
    return ""


def _line(part: Any) -> int:
    return int(part["location"]["line"])


def _tags(part: Any) -> frozenset[str]:
    return frozenset(tag["name"][1:] for tag in part["tags"])


def _lead_in(part: Any, comments: dict[int, str]) -> tuple[int, str]:
    """The first line of the tags and the comment above it, and that comment."""
    line = top = min(map(_line, [part, *part["tags"]]))
    while line - 1 in comments:
        line -= 1
    return line, " ".join(comments[number] for number in range(line, top))


def _examples(scenario: Any) -> Iterator[Example]:
    for table in scenario["examples"]:
        for row in table["tableBody"]:
            cells = zip(table["tableHeader"]["cells"], row["cells"], strict=True)
            values = {name["value"]: cell["value"] for name, cell in cells}
            yield Example(
                values, _tags(table), _line(row), min(map(_line, [table, *table["tags"]]))
            )
