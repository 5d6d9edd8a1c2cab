"""Runs a script once, in a scratch copy, with the stand-in wherever it looks for the program."""

import contextlib
import importlib.util
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from maze_judge.building.script_finding import Script, program_names
from maze_judge.running import batch
from maze_judge.running.cells import host_for
from maze_judge.running.folders import remove
from maze_judge.running.sandbox import Sandbox
from termdriver.hosts import Process

from .calls import FIRST_ANSWER, Answer, Call, read_call
from .trace import Trace, read_trace
from .upload_copy import UploadCopy, read_left

_HARNESS = Path(__file__).with_name("harness")
_TOOLS = ("gcc", "cc", "g++", "c++", "clang", "make", "cmake", "timeout", "gtimeout", "valgrind")
_MOST_BYTES = 4_000_000  # of any file that it writes, its output and its trace included
_MOST_CALLS = 400
# Bounds on a script that never ends. One that is merely slow keeps adding to its trace.
_IDLE_SECONDS, _MOST_SECONDS = 10, 120
_LIMITS = f'ulimit -c 0 -f {_MOST_BYTES // 1024} -v 2000000; exec "$@"'
_PYTHON_STAND_IN = (
    'import os, sys\nif __name__ == "__main__":\n'
    '    os.execv(os.environ["PLAN_CONTROL"] + "/stand-in", sys.argv)\n'
)


@dataclass(frozen=True)
class Start:
    """How a person would start the script."""

    folder: Path  # within the upload
    arguments: tuple[str, ...] = ()


@dataclass(frozen=True)
class Run:
    trace: Trace
    calls: dict[str, Call]
    complaints: str  # its standard error
    last_words: str  # the last line that it printed
    cut_short: str  # why it had to be stopped, if it was


class ScriptRunner:
    def __init__(
        self,
        upload: Path,
        script: Script,
        text: str,
        area: Path,
        sandbox: Sandbox | None,
        hosts: contextlib.ExitStack,
    ) -> None:
        """`text` is as much of the script as can run, and `area` an empty folder."""
        self.script, self.start, self.runs = script, Start(script.path.parent), 0
        self.stop_line = 0
        self._open = area.resolve() / "open"
        self._control = self._open / "control"
        self._open.mkdir()
        (area / "kept").mkdir()
        self._scratch = UploadCopy(upload, area / "kept" / "upload", self._open / "home" / "upload")
        self._kept = UploadCopy(_HARNESS, area / "kept" / "control", self._control)
        self.copy = self._scratch.copy
        self._path = script.path.with_suffix(".py") if script.python else script.path
        self.programs = program_names(upload, script.whole_text)
        self._libraries = _libraries()
        self._host = hosts.enter_context(host_for(sandbox, self._open, [self._libraries]))
        self._prepare(text)

    def _prepare(self, text: str) -> None:
        original, control = self._scratch.original, self._kept.original
        for path in original.rglob("*.sh"):
            if path.is_file():
                path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n"))
                path.chmod(0o755)
        (original / self._path).write_text(text, encoding="utf-8")
        homes = {self.script.path.parent, *self.script.path.parent.parents}
        places = {Path(os.path.normpath(home / name)) for home in homes for name in self.programs}
        places = {p for p in places if p.parts[0] != ".." and p != self._path}
        places = {place for place in places if _put_stand_in(original / place, self._control)}
        (control / "programs").write_text("".join(f"{self.copy / place}\n" for place in places))
        (control / "bin").mkdir()
        (control / "answers").mkdir()
        (control / "calls").mkdir()
        (control / "harness").mkdir()
        for module in control.glob("*.py"):
            module.rename(control / "harness" / module.name)
        for name in ("stand-in", "tool"):
            (control / name).chmod(0o755)
        for name in _TOOLS:
            (control / "bin" / name).symlink_to("../tool")
        (control / "bin" / "maze").symlink_to("../stand-in")
        for name in ("python", "python3"):
            (control / "bin" / name).symlink_to(Path(sys.executable).resolve())

    def run(self, answers: Mapping[str, Answer], listening: bool) -> Run:
        """Calls that `answers` lacks get the first answer. Listening traces what is compared."""
        self.runs += 1
        self._open.chmod(0o755)
        for left in self._open.iterdir():
            if left.name not in ("home", "control") or left.is_symlink():
                remove(left)
        self._clear_home()
        self._scratch.restore()
        self._kept.restore()
        for key, answer in {**answers, "new": FIRST_ANSWER}.items():
            (self._control / "answers" / key).write_text(answer.for_bash(), encoding="utf-8")
        cut_short = self._execute(listening)
        text = read_left(self._control / "trace", _MOST_BYTES).decode(errors="replace")
        trace = read_trace(text, self.programs)
        del trace.passages[_MOST_CALLS:]
        records = (self._control / "calls" / p.key for p in trace.passages if p.called)
        calls = {call.key: call for record in records if (call := read_call(record))}
        complaints = read_left(self._open / "errors", 100_000).decode(errors="replace")
        printed = complaints or read_left(self._open / "out", 100_000).decode(errors="replace")
        raised = re.findall(r"^\w+Error: .*", printed, re.M)
        last_words = raised[0] if raised else printed.strip().rpartition("\n")[2]
        return Run(trace, calls, complaints, last_words, cut_short)

    def _clear_home(self) -> None:
        home = self.copy.parent
        if not home.is_dir():
            remove(home)
            home.mkdir()
        home.chmod(0o755)
        for left in home.iterdir():
            if left != self.copy:
                remove(left)

    def _execute(self, listening: bool) -> str:
        script = os.path.relpath(self._path, self.start.folder)
        runner = ["python3", "-m", "harness.tracer"] if self.script.python else ["bash"]
        environment = self._environment(listening)
        command = ["/bin/bash", "-pc", f'cd "$0"; export BASH_ENV="$PLAN_PRELUDE"; {_LIMITS}']
        command += [str(self.copy / self.start.folder), *runner, f"./{script}"]
        out, errors = self._open / "out", self._open / "errors"
        command += self.start.arguments
        with batch.started(self._host, command, self._open, environment, out, errors) as process:
            cut_short = self._watch(process)
        written = (self._open / "out", self._open / "errors", self._control / "trace")
        flooded = any(_size(path) >= _MOST_BYTES - 1024 for path in written)
        return cut_short or ("never stops" if flooded else "")

    def _watch(self, process: Process) -> str:
        size, idle = -1, 0
        for _ in range(_MOST_SECONDS):
            if state := batch.wait(process, 1):
                return "never stops" if state.runaway else ""
            before, size = size, _size(self._control / "trace")
            idle = idle + 1 if size == before else 0
            if idle >= _IDLE_SECONDS:
                return "hangs"
            if len(list((self._control / "calls").glob("*[0-9]"))) > _MOST_CALLS:
                break
        return "never stops"

    def _environment(self, listening: bool) -> dict[str, str]:
        posix = re.match(r"#!\s*\S*(?:/|env\s+)(?:sh|dash|zsh)\b", self.script.text)
        return {
            "PATH": f"{self._control}/bin:/usr/local/bin:/usr/bin:/bin",
            "HOME": str(self.copy.parent),
            "TMPDIR": str(self.copy.parent),
            "LC_ALL": "C.UTF-8",
            "TERM": "xterm",
            "PYTHONPATH": f"{self._control}:{self._libraries}",
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONHASHSEED": "0",
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "PLAN_CONTROL": str(self._control),
            "PLAN_COPY": str(self.copy),
            "PLAN_PRELUDE": "" if self.script.python else f"{self._control}/prelude.bash",
            "PLAN_LISTENING": ("yes" if listening else ""),
            "PLAN_POSIX_ECHO": ("yes" if posix else ""),
            "PLAN_PEXPECT": ("yes" if "pexpect" in self.script.whole_text else ""),
            "PLAN_STOP": str(self.stop_line or ""),
        }


def _size(path: Path) -> int:
    return path.lstat().st_size if os.path.lexists(path) else 0


def _libraries() -> Path:
    """Where pytest and pexpect are installed, which a script may import."""
    found = importlib.util.find_spec("pytest")
    assert found and found.origin
    return Path(found.origin).resolve().parents[1]


def _put_stand_in(place: Path, control: Path) -> bool:
    """In place of any program there, but never of a folder or a maze."""
    if place.is_dir() or any(parent.is_file() for parent in place.parents):
        return False
    if place.is_file() and place.suffix != ".py":
        with place.open("rb") as file:
            if re.fullmatch(rb"[# SE\r\n]{5,}", file.read(12)):
                return False
    place.parent.mkdir(parents=True, exist_ok=True)
    place.unlink(missing_ok=True)
    if place.suffix == ".py":
        place.write_text(_PYTHON_STAND_IN)
    else:
        place.symlink_to(control / "stand-in")
    return True
