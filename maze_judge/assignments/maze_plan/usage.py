"""Which files a script uses, and which it needs and lacks."""

import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from .data import DataFile
from .patterns import split_words
from .script_runner import Run, ScriptRunner
from .setups import Setup, as_at_home
from .trace import Passage, redirected_from

_NO_FILE = re.compile(r"^(?:.*line (\d+)|cat|diff|cmp): (.+): No such file or directory$", re.M)
_PYTHON_NO_FILE = re.compile(r"FileNotFoundError: .*: '(.+)'")


class Usage:
    def __init__(self, upload: Path, runner: ScriptRunner, *runs: Run) -> None:
        self._upload, self._copy, self._runs = upload, runner.copy, runs
        self._script = runner.script
        self._folder = runner.copy / runner.start.folder
        # A script in a folder of its own keeps its data beside that folder.
        self.home = runner.start.folder
        if "../" in self._script.text or re.fullmatch(
            r"(?i)(?:test_?)?(?:scripts?)|tests?", self.home.name
        ):
            self.home = self.home.parent
        self._complaints = [pair for run in runs for pair in _NO_FILE.findall(run.complaints)]

    def _within(self, name: str | Path) -> Path | None:
        path = Path(os.path.normpath(self._folder / name))
        return path.relative_to(self._copy) if path.is_relative_to(self._copy) else None

    def _shown(self, name: str) -> str:
        return as_at_home(name.removeprefix(f"{self._folder}/"), self._copy)

    def given(self, setups: Iterable[Setup]) -> set[Path]:
        paths = (s.path for s in setups if s.path and "arg_count" not in s.play.refused)
        return {within for path in paths if (within := self._within(path))}

    def unused(self, data: list[DataFile], setups: Collection[Setup]) -> list[Path]:
        named: set[str | Path] = {setup.path for setup in setups if setup.path}
        for run in self._runs:
            named |= run.trace.opened
            unstarted = (p.commands[0] for p in run.trace.passages if p.commands and not p.called)
            named |= {word for command in unstarted for word in split_words(command)}
            for command in run.trace.commands:
                if re.match(r"(?:cat|diff|cmp|grep|head|tail|cp|tr|sed) ", command):
                    named |= set(split_words(command))
        used = {self._within(name) for name in named if "\0" not in str(name)}
        # A redirection from a variable is not traced, so such a file is known by its keys, or
        # by being handed to a function or a variable.
        words = (word for run in self._runs for c in run.trace.commands for word in split_words(c))
        handed = {self._within(word.rpartition("=")[2]) for word in set(words) if "\0" not in word}
        handed = handed if self._by_variable else set()
        for file in data:
            if file.role == "keys" and (
                file.path in handed or any(self._feeds(file, s) for s in setups)
            ):
                used.add(file.path)
        return [file.path for file in data if file.path not in used]

    def _feeds(self, file: DataFile, setup: Setup) -> bool:
        text = self._script.text
        mentioned = re.search(rf"\b{re.escape(file.path.stem)}\b", text) or re.search(
            r"/\*|glob|listdir", text
        )
        return bool(mentioned) and file.holds(setup.lines) and self._by_variable

    @property
    def _by_variable(self) -> bool:
        return bool(re.search(r"""<\s*["']?[^\s<(]*\$|\bcd\b""", self._script.text))

    def other_absences(self, setups: Collection[Setup]) -> list[str]:
        """Files that the script looks for or opens, other than for a test that was seen."""
        guard = re.compile(r"(?:'\['|\[\[) '?!'? -[fe] (\S+\.(?:txt|in|csv))\b")
        commands = (command for run in self._runs for command in run.trace.commands)
        names = [found[1] for command in commands if (found := guard.match(command))]
        there = {self._within(setup.path) for setup in setups if setup.path}
        names += [
            self._shown(n) for line, n in self._complaints if line and re.search(r"\.(txt|in)$", n)
        ]
        return [
            name
            for name in names
            if (path := self._within(name))
            and path not in there
            and not os.path.lexists(self._upload / path)
            and not re.search(rf">\s*\S*{re.escape(path.name)}", self._script.text)
        ]

    def absent_input(self, passage: Passage, typed: bool) -> str:
        """The file of keys, or of expected output, that a test needs and cannot open."""
        if found := _PYTHON_NO_FILE.search(passage.error):
            return self._shown(found[1])
        if not passage.called:
            at_line = (name for line, name in self._complaints if line == str(passage.lines[0]))
            names = list(dict.fromkeys(at_line))
            spoken = [
                n
                for n in names
                if any(Path(n).name in c for c in passage.before[-12:] + passage.commands[:2])
            ]
            return self._shown(
                next(reversed(spoken or names[:1]), redirected_from(passage.command))
            )
        compared = [c for c in passage.commands if c.startswith(("diff ", "cmp "))]
        piped = [c for c in passage.before[-1:] + passage.commands[:2] if c.startswith("cat ")]
        needed = {
            word for c in (compared if typed else compared + piped) for word in split_words(c)[1:]
        }
        return next((self._shown(name) for _, name in self._complaints if name in needed), "")
