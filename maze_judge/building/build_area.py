"""Runs build tools in a scratch folder, under the same limits as any other stranger's code."""

import os
import shutil
from pathlib import Path

from maze_judge.errors import JudgeError, UnusableError
from maze_judge.running.cells import Places, host_for
from maze_judge.running.program import Program, clean_env
from maze_judge.running.sandbox import Sandbox
from termdriver.display import plain_lines
from termdriver.terminal import MEGABYTE, Limits, State, Terminal

from . import sanitizers

# With the judge beside it, a build must fit in the 768 MB that Gradescope gives by default.
_LIMITS = Limits(cpu_seconds=60, asleep_seconds=15, memory=600 * MEGABYTE, output=16 * MEGABYTE)
ALIASES = {"cc": ("cc", "gcc", "clang"), "c++": ("c++", "g++", "clang++")}


def find_tool(name: str) -> str:
    for alias in ALIASES.get(name, (name,)):
        if found := shutil.which(alias):
            return str(Path(found).parent.resolve() / alias)
    kind = {"cc": "a C compiler (cc)", "c++": "a C++ compiler (c++)"}.get(name, name)
    raise JudgeError(f"{kind} is needed, and is not installed")


class BuildArea:
    def __init__(self, root: Path, sanitize: bool, sandbox: Sandbox | None) -> None:
        self.root = root
        self.sources = root / "src"
        self.sanitize = sanitize
        self.sandbox = sandbox
        self.places = Places(sandbox, [root])
        self.flags: tuple[str, ...] = ()  # the course's, for C and C++
        self.pins_randomness = False
        self._outputs = 0
        self._twin: BuildArea | None = None

    def close(self) -> None:
        """The end of a submission. Nothing that was started here outlives its run."""
        self.places.close()
        if self._twin:
            self._twin.close()

    def sanitized_twin(self) -> "BuildArea":
        """An area inside this one, with a copy of its sources, that builds with sanitizers."""
        if self._twin is None:
            self._twin = BuildArea(self.root / "sanitized", True, self.sandbox)
            self._twin.flags = self.flags
            shutil.copytree(self.sources, self._twin.sources, symlinks=True)
        return self._twin

    def new_output(self) -> Path:
        self._outputs += 1
        return self.root / f"built-{self._outputs}"

    def name_of(self, path: Path) -> str:
        return str(path.relative_to(self.sources))

    def run(self, command: list[str], folder: Path, shims: Path | None = None) -> str:
        """All that the tool printed, which is in an UnusableError if it does not succeed."""
        env = clean_env(self.root) | {"TERM": "dumb"}
        if shims:
            env["PATH"] = f"{shims}:{env.get('PATH', os.defpath)}"
        with host_for(self.sandbox, self.root) as host:
            terminal = Terminal(command, folder, env, host=host)
            try:
                output = terminal.settle(_LIMITS).decode(errors="backslashreplace")
            finally:
                terminal.close()
        lines = plain_lines(output.replace(f"{self.sources}/", "").replace(f"{self.root}/", ""))
        if terminal.status == 0:
            return "\n".join(lines)
        if (
            "No space left on device" in output
            and shutil.disk_usage(self.root).free < 64 * MEGABYTE
        ):
            raise JudgeError("the disk is full")
        if terminal.state is not State.ENDED:
            lines.append(f"[the build {terminal.state.value}]")
        raise UnusableError("\n".join(lines).strip())

    def program(self, command: list[str], label: str, env: dict[str, str] | None = None) -> Program:
        place = self.places.lend
        env = (env or {}) | (sanitizers.ENV if self.sanitize else {})
        logs = sanitizers.LOGS if self.sanitize else ""
        return Program(tuple(command), label, env, place, logs)
