"""Runs build tools in a scratch folder, under the same limits as any other stranger's code."""

import os
import shlex
import shutil
from pathlib import Path

from termdriver.display import plain_lines
from termdriver.terminal import MEGABYTE, Limits, State, Terminal

from .. import JudgeError, UnusableError
from ..assignments.evidence import trimmed
from ..assignments.program import FOLDER, Program, clean_env
from . import sanitizers
from .sandbox import Sandbox

_LIMITS = Limits(cpu_seconds=60, asleep_seconds=15, memory=2048 * MEGABYTE, output=16 * MEGABYTE)
_ALIASES = {"cc": ("cc", "gcc", "clang"), "c++": ("c++", "g++", "clang++")}
_SHIM = """\
#!/bin/sh
for word do
    shift
    case $word in -Werror*|-pedantic-errors) ;; *) set -- "$@" "$word" ;; esac
done
exec {compiler} "$@" {flags}
"""


def find_tool(name: str) -> str:
    for alias in _ALIASES.get(name, (name,)):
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
        self._outputs = 0

    def close(self) -> None:
        """The end of a submission. Nothing that was started here outlives its run."""

    def new_output(self) -> Path:
        self._outputs += 1
        return self.root / f"built-{self._outputs}"

    def name_of(self, path: Path) -> str:
        return str(path.relative_to(self.sources))

    def compiler_flags(self, compiler: str) -> list[str]:
        is_gcc = "clang" not in os.path.realpath(compiler)
        return [*(sanitizers.FLAGS + sanitizers.GCC_FLAGS * is_gcc) * self.sanitize, "-lm"]

    def shims(self) -> Path:
        """Compilers for a Makefile to call, which drop -Werror and add our flags."""
        folder = self.root / "shims"
        folder.mkdir(exist_ok=True)
        for kind, aliases in _ALIASES.items():
            for alias in aliases if any(map(shutil.which, aliases)) else ():
                compiler = find_tool(alias if shutil.which(alias) else kind)
                flags = shlex.join(self.compiler_flags(compiler))
                (folder / alias).write_text(
                    _SHIM.format(compiler=shlex.quote(compiler), flags=flags)
                )
                (folder / alias).chmod(0o755)
        return folder

    def run(self, command: list[str], folder: Path, shims: Path | None = None) -> None:
        """UnusableError, with the tool's own words, if it does not succeed."""
        env = clean_env(self.root) | {"TERM": "dumb"}
        if shims:
            env["PATH"] = f"{shims}:{env.get('PATH', os.defpath)}"
        if self.sandbox:
            command = [*self.sandbox.command(str(self.root)), *_real(command)]
        terminal = Terminal(command, folder, env)
        try:
            output = terminal.settle(_LIMITS).decode(errors="backslashreplace")
        finally:
            terminal.close()
        if terminal.status == 0:
            return
        if (
            "No space left on device" in output
            and shutil.disk_usage(self.root).free < 64 * MEGABYTE
        ):
            raise JudgeError("the disk is full")
        lines = [line[:300] for line in plain_lines(output.replace(f"{self.root}/", ""))]
        # Pages of warnings must not push the error out of sight.
        first = next((n for n, line in enumerate(lines) if "error" in line.lower()), 0)
        lines = trimmed(lines[max(first - 3, 0) :], 30, 10, "[...]")
        if terminal.state is not State.ENDED:
            lines.append(f"[the build {terminal.state.value}]")
        raise UnusableError("\n".join(lines).strip())

    def program(self, command: list[str], label: str, env: dict[str, str] | None = None) -> Program:
        jail = self.sandbox.command(FOLDER, str(self.root)) if self.sandbox else ()
        env = (env or {}) | (sanitizers.ENV if self.sanitize else {})
        logs = sanitizers.LOGS if self.sanitize else ""
        return Program(tuple(_real(command) if jail else command), label, env, jail, logs)


def _real(command: list[str]) -> list[str]:
    """The sandbox shows where a tool is installed, but not every link to it."""
    real = os.path.realpath(command[0])
    return command if command[0].startswith("/usr/bin/") else [real, *command[1:]]
