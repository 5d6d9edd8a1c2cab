"""The program to be judged: the command that starts it, from any folder."""

import itertools
import os
import shlex
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path

from termdriver.hosts import Host

from .folders import unguarded

_TOOLCHAIN_VARIABLES = ("PATH", "JAVA_HOME", "LD_LIBRARY_PATH", "PYENV_VERSION")
_SOURCE_SUFFIXES = (".py", ".js", ".mjs", ".sh", ".jar", ".java", ".rb", ".pl")
_STARTS_A_SEED = 1000
FOLDER = "{folder}"
SEED = "MAZE_JUDGE_SEED"


@dataclass
class Pace:
    """Whether a program's opening sleep is cut short; None until it has been seen to sleep."""

    hurried: bool | None = None


@dataclass(frozen=True)
class Program:
    command: tuple[str, ...]
    label: str  # what a person would type
    env: dict[str, str] = field(default_factory=dict)
    # Lends each run an empty folder, and the host that starts it there, which may be a sandbox.
    place: Callable[[], AbstractContextManager[tuple[Path, Host]]] = unguarded
    log_pattern: str = ""  # for files that it leaves in its folder and that are worth keeping
    logs: list[str] = field(default_factory=list, compare=False)  # what those have held
    pace: Pace = field(default_factory=Pace, compare=False)
    seed: int | None = None  # for its own randomness, as far as that can be set from outside
    files: Mapping[str, bytes] = field(default_factory=dict)  # its own, for every run's folder
    seeds: Iterator[int] | None = field(default=None, compare=False)  # where each start has its own

    def with_varied_luck(self) -> "Program":
        """Its starts differ from each other, but the same series comes from the same seed."""
        if self.seed is None:
            return self
        return replace(self, seeds=itertools.count(self.seed * _STARTS_A_SEED))

    def for_one_start(self) -> "Program":
        return replace(self, seed=next(self.seeds), seeds=None) if self.seeds else self

    def without_paths(self, line: str) -> str:
        """A line that it printed, with its name as a person would have it, and not our path."""
        for path in [word for word in self.command if os.path.isabs(word)][-1:]:
            if path == self.command[-1]:
                line = line.replace(path, self.label.rpartition(" ")[2])
            if (folder := os.path.dirname(path)) != "/":
                line = line.replace(f"{folder}/", "")
        return line

    def env_in(self, folder: Path) -> dict[str, str]:
        own = {name: value.replace(FOLDER, str(folder)) for name, value in self.env.items()}
        if self.seed is not None:
            own |= {SEED: str(self.seed), "PYTHONHASHSEED": str(self.seed % 2**32)}
        return clean_env(folder) | own


def clean_env(home: Path) -> dict[str, str]:
    inherited = {name: os.environ[name] for name in _TOOLCHAIN_VARIABLES if name in os.environ}
    # TERM=linux is the terminal that pyte emulates.
    return inherited | {"HOME": str(home), "TMPDIR": str(home), "TERM": "linux", "LANG": "C.UTF-8"}


def parse_program(text: str, here: Path) -> Program:
    """A path or a command, with its paths made absolute. ValueError says why it cannot run."""
    words = [text] if os.path.isfile(here / text) else shlex.split(text)
    if not words:
        raise ValueError("the program's name is empty")
    command = [_executable(os.path.expanduser(words[0]), here)]
    for previous, word in itertools.pairwise(words):
        command.append(word if previous in ("-m", "-c") else _anchored(word, here))
    # These two look in the working directory, which will be a fresh folder.
    env = {"CLASSPATH": str(here)} if Path(command[0]).name == "java" else {}
    env |= {"PYTHONPATH": str(here)} if "-m" in words else {}
    return Program(tuple(command), shlex.join(words), env)


def _executable(name: str, here: Path) -> str:
    path = here / name
    if "/" not in name and not os.path.isfile(path) and (found := shutil.which(name)):
        return os.path.abspath(found)
    if not os.path.exists(path):
        raise ValueError(f"{name} does not exist")
    if path.is_dir():
        raise ValueError(f"{name} is a folder, not a program")
    if not os.access(path, os.X_OK):
        raise ValueError(
            f"{name} is not executable; build it, chmod +x it, or name its interpreter"
        )
    with path.open("rb") as file:
        first_line = file.readline(256)
    if not first_line.startswith((b"\x7fELF", b"#!")):
        raise ValueError(f"{name} is neither a Linux program nor a script that begins with #!")
    if first_line.startswith(b"#!"):
        interpreter = os.fsdecode(first_line[2:].rstrip(b"\n").strip(b" ").split(b" ")[0])
        if not os.path.isfile(interpreter):
            raise ValueError(f"{name} needs the interpreter {interpreter!r}, which does not exist")
    return os.path.abspath(path)


def _anchored(word: str, here: Path) -> str:
    if word.startswith("-"):
        option, equals, value = word.partition("=")
        return option + equals + (_anchored(value, here) if value else "")
    if word.endswith(_SOURCE_SUFFIXES) and ":" not in word and not os.path.exists(here / word):
        raise ValueError(f"{word} does not exist")
    return ":".join(  # a Java class path has several parts
        os.path.abspath(here / part) if part and os.path.exists(here / part.rstrip("*")) else part
        for part in word.split(":")
    )
