"""Takes an edition's hidden scenarios out of the files that go into a student's kit."""

import re
from collections.abc import Iterable
from pathlib import Path

from maze_judge.errors import JudgeError
from maze_judge.files import read_text
from maze_judge.marking.settings import Settings, files_under
from maze_judge.paths import TESTDATA
from maze_judge.spec.catalogue import Case
from maze_judge.spec.edition_files import TIER_LISTS
from maze_judge.spec.feature_files import read_scenarios
from maze_judge.spec.toml_files import Table


class Hiding:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._catalogue = settings.edition.catalogue
        self._hidden = {c for c in self._catalogue.cases if c.id in settings.edition.hidden}
        if self._hidden.issuperset(settings.cases):
            raise JudgeError("every scenario is hidden, so a kit would check nothing")
        code = [path for path in files_under(settings.assignment.materials) if path.suffix == ".py"]
        shown = [case for case in self._catalogue.cases if case not in self._hidden]
        self._hidden_words = _names_in(map(self._text_of, self._hidden))
        self._shown_words = _names_in([*map(self._text_of, shown), *map(read_text, code)])

    def visible_part(self, path: Path) -> bytes | None:
        """A file as students get it. They get no maze that only hidden scenarios name."""
        if path in self._catalogue.paths:
            return self._without_hidden(path)
        if path in self.settings.assignment.hidden_materials:
            return None
        names = {path.stem} if path.is_relative_to(TESTDATA) else set()
        is_secret = names & self._hidden_words and not names & self._shown_words
        return None if is_secret else path.read_bytes()

    def visible_settings(self, table: Table) -> Table:
        """An edition's file without the names of what is hidden."""
        table = {key: value for key, value in table.items() if key not in ("hidden", "late")}
        caps = table.get("caps")
        for holder in [table, *(caps.values() if isinstance(caps, dict) else ())]:
            for key in (*TIER_LISTS, "any", "all", "most") if isinstance(holder, dict) else ():
                if key in holder:  # a stand-in keeps a cap that needs all of them from applying
                    holder[key] = [
                        name if self._shows(name) else f"@hidden-{key}" for name in holder[key]
                    ]
        if "marks" in table:
            table["marks"] = {rule: n for rule, n in table["marks"].items() if self._shows(rule)}
        return table

    def _shows(self, selector: str) -> bool:
        is_cause = selector.startswith("cause:")
        return is_cause or not self._hidden.issuperset(self._catalogue.select(selector))

    def _text_of(self, case: Case) -> str:
        return " ".join(step.name for step in self.settings.suite.scripts[case][0].steps)

    def _without_hidden(self, path: Path) -> bytes | None:
        cases = [case for case in self._catalogue.cases if case.scenario.path == path]
        shown = [case for case in cases if case not in self._hidden]
        if not shown:
            return None
        lines = re.split(r"\r\n?|\n", read_text(path))
        kept_blocks = {n for case in shown for n in case.blocks}
        # A scenario that is not judged is about our own program, and stays behind too.
        every = {n for one in read_scenarios(path) for n in (one.rule_line, one.first_line)}
        starts = sorted({n for case in cases for n in case.blocks} | every)
        dropped = {case.example.line for case in cases if case in self._hidden}
        for start, end in zip(starts, [*starts[1:], len(lines) + 1], strict=True):
            dropped.update(range(start, end) if start not in kept_blocks else ())
        return "\n".join(x for n, x in enumerate(lines, 1) if n not in dropped).encode()


def _names_in(texts: Iterable[str]) -> set[str]:
    return {word.strip(".") for text in texts for word in re.findall(r"[\w.-]+", text)}
