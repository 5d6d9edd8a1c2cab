"""How --sanitize builds and runs a program, and what the sanitizers found."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ..assignments.program import FOLDER, Program

# The program goes on after a finding, so that one overflow does not fail every scenario.
# -no-pie avoids a clash between older sanitizers and newer kernels' address randomisation.
FLAGS = (
    "-g", "-fsanitize=address,undefined", "-fsanitize-recover=all", "-fno-omit-frame-pointer",
    "-no-pie",
)  # fmt: skip
# With gcc's shared runtimes, one of the two sanitizers ignores log_path.
GCC_FLAGS = ("-static-libasan", "-static-libubsan")
LOGS = "sanitizer.*"
# A name each, because the second sanitizer to start empties its log file.
ENV = {
    "ASAN_OPTIONS": f"log_path='{FOLDER}/sanitizer.address':halt_on_error=0:abort_on_error=1"
    ":detect_leaks=0:allocator_may_return_null=1:max_malloc_fill_size=0",
    "UBSAN_OPTIONS": f"log_path='{FOLDER}/sanitizer.undefined'",
}
_UNDEFINED = re.compile(r"^(.+?):(\d+):\d+: runtime error: (.*)", re.MULTILINE)
_ADDRESS = re.compile(r"ERROR: (AddressSanitizer: (?:attempting )?[\w-]+)(.*?)SUMMARY", re.DOTALL)
_FRAME = re.compile(r"#\d+ 0x\w+ in ([^\s(]+)(?:\(.*\))?(?: const)? (.+?):(\d+)")
_MOST_FINDINGS = 20


def are_in(program: Program) -> bool:
    return b"__asan_init" in Path(program.command[0]).read_bytes()


def findings(logs: Iterable[str], folder: Path) -> list[dict[str, Any]]:
    """One finding of each kind for each line of the student's code."""
    found: dict[tuple[str, int, str], str] = {}
    for log in logs:
        for file, line, message in _read(log, folder):
            found.setdefault((file, line, re.sub(r"0x\w+|-?\d+", "", message)), message)
    listed = sorted(found.items())[:_MOST_FINDINGS]
    return [{"file": file, "line": line, "message": text} for (file, line, _), text in listed]


def _read(log: str, folder: Path) -> Iterator[tuple[str, int, str]]:
    for file, line, message in _UNDEFINED.findall(log):
        yield file.removeprefix("./"), int(line), f"undefined behaviour: {message[:200]}"
    for kind, report in _ADDRESS.findall(log):
        frames = [frame for frame in _FRAME.findall(report) if _is_theirs(frame[1], folder)]
        for function, file, line in frames[:1]:
            yield (
                file.removeprefix(f"{folder}/").removeprefix("./"),
                int(line),
                f"{kind} in {function}",
            )
        if not frames:
            yield "(unknown)", 0, kind


def _is_theirs(file: str, folder: Path) -> bool:
    """A frame's path may be relative to any folder that a Makefile built in."""
    return any(path.name == Path(file).name for path in folder.rglob("*"))
