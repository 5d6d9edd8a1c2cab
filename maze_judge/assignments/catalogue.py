"""Lists the maze's judged scenarios, with their ids, rules, tiers and comments."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gherkin.parser import Parser

from step_defs import FEATURES

CHAPTERS = sorted((FEATURES / "maze").glob("*.feature"))
TIERS = ("brief", "advised", "house")


@dataclass(frozen=True)
class Scenario:
    """A scenario as written, before its examples are filled in."""

    name: str
    rule_name: str
    rule_text: str  # the prose under the rule
    tags: frozenset[str]  # its own and its rule's, without the @
    comment: str
    steps: tuple[str, ...]
    examples: tuple[dict[str, str], ...]


@dataclass(frozen=True)
class Case:
    """One thing that is judged: a scenario, or one example of an outline."""

    id: str
    title: str
    rule: str
    scenario: Scenario
    example: tuple[tuple[str, str], ...]  # each column's name and value

    @property
    def hint(self) -> str:
        _, _, remark = self.scenario.comment.partition(": ")  # less its kind, such as "Success"
        return f"{remark[:1].upper()}{remark[1:]} {self.scenario.rule_text}"


def read_scenarios(path: Path) -> Iterator[Scenario]:
    document: Any = Parser().parse(path.read_text(encoding="utf-8"))
    comments = {c["location"]["line"]: c["text"].strip("# ") for c in document["comments"]}
    children = document["feature"]["children"]
    background = [step for c in children if "background" in c for step in c["background"]["steps"]]
    for child in children:
        rule = child.get("rule", {"name": "", "description": "", "tags": [], "children": [child]})
        for scenario in (c["scenario"] for c in rule["children"] if "scenario" in c):
            line = min(part["location"]["line"] for part in [scenario, *scenario["tags"]])
            comment: list[str] = []
            while (line := line - 1) in comments:
                comment.insert(0, comments[line])
            yield Scenario(
                scenario["name"],
                rule["name"],
                " ".join(rule["description"].split()),
                frozenset(tag["name"][1:] for tag in scenario["tags"] + rule["tags"]),
                " ".join(comment),
                tuple(step["text"] for step in background + scenario["steps"]),
                tuple(
                    dict(zip(_values(table["tableHeader"]), _values(row), strict=True))
                    for table in scenario["examples"]
                    for row in table["tableBody"]
                ),
            )


def _values(row: Any) -> list[str]:
    return [cell["value"] for cell in row["cells"]]


def _slug(text: str) -> str:
    return re.sub(r"[^a-z0-9%,-]+", "-", text.lower().replace("'", "").replace(", ", " "))


@functools.cache
def cases() -> tuple[Case, ...]:
    found = []
    for scenario in (scenario for path in CHAPTERS for scenario in read_scenarios(path)):
        [rule] = [tag.removeprefix("rule:") for tag in scenario.tags if tag.startswith("rule:")]
        examples = [tuple(example.items()) for example in scenario.examples] or [()]
        first_is_enough = len({example[:1] for example in examples}) == len(examples)
        for example in examples:
            label = ",".join(value for _, value in (example[:1] if first_is_enough else example))
            case_id = "/".join(_slug(part) for part in (rule, scenario.name, label) if part)
            title = f"{scenario.name} ({label})" if label else scenario.name
            found.append(Case(case_id, title, rule, scenario, example))
    return tuple(found)


def rule_names() -> dict[str, str]:
    return {case.rule: case.scenario.rule_name for case in cases()}
