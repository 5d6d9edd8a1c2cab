"""How --sanitize builds and runs a program, and what the sanitizers found."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from maze_judge.running.program import FOLDER, Program

from .suffixes import their_name

# The program goes on after a finding, so that one overflow does not fail every scenario.
# -no-pie avoids a clash between older sanitizers and newer kernels' address randomisation.
FLAGS = (
    "-g", "-fsanitize=address,undefined", "-fsanitize-recover=all", "-fno-omit-frame-pointer",
    "-no-pie",
)  # fmt: skip
# With gcc's shared runtimes, one of the two sanitizers ignores log_path.
GCC_FLAGS = ("-static-libasan", "-static-libubsan")
LOGS = "sanitizer.*"
_SIGNALS = "handle_abort=1:handle_sigill=1"  # either sanitizer may be the one to catch them
# A name each, because the second sanitizer to start empties its log file.
ENV = {
    "ASAN_OPTIONS": f"log_path='{FOLDER}/sanitizer.address':halt_on_error=0:abort_on_error=1"
    ":detect_leaks=0:allocator_may_return_null=1:max_malloc_fill_size=0"
    f":quarantine_size_mb=16:{_SIGNALS}",
    "UBSAN_OPTIONS": f"log_path='{FOLDER}/sanitizer.undefined':{_SIGNALS}",
}
_UNDEFINED = re.compile(r"^(.+?):(\d+):\d+: runtime error: (.*)", re.MULTILINE)
_ADDRESS = re.compile(
    r"ERROR: \w+Sanitizer: (?:attempting )?([\w-]+)(.*?)(?:SUMMARY|\Z)", re.DOTALL
)
_FRAME = re.compile(r"#\d+ 0x\w+ in ([^\s(]+)(.*?):(\d+)(?::\d+)?$", re.MULTILINE)
_ADDRESSES = re.compile(r" (?:at |address )?0x\w+")  # they change from run to run
_MEANINGS = {
    "SEGV": "it used a pointer or an index that leads nowhere",
    "stack-overflow": "the calls went too deep, or a local array is too large",
    "heap-use-after-free": "it used memory that it had freed",
    "double-free": "it freed the same memory twice",
    "free": "it freed something that malloc did not give it",
    "FPE": "it divided by zero",
    "ABRT": "it was aborted, as by a failed assert or an exception that nothing caught",
    "buffer-overflow": "it went outside an array",
    "buffer-underflow": "it went outside an array",
    "stack-use-after-scope": "it used a local variable that no longer exists",
    "stack-use-after-return": "it used a local variable that no longer exists",
}
# What ends a program even when the sanitizers are told to go on.
_FATAL = ("SEGV", "BUS", "FPE", "ILL", "ABRT", "stack-overflow", "double-free", "free")
_VAGUE = tuple(
    f"undefined behaviour: {start}" for start in ("load of", "store to", "member access")
)
_MOST_FINDINGS = 20


class _Finding(NamedTuple):
    is_survived: bool
    file: str
    line: int
    message: str


def are_in(program: Program) -> bool:
    return b"__asan_init" in Path(program.command[0]).read_bytes()


def findings(logs: Iterable[str], folder: Path) -> list[dict[str, Any]]:
    """One of each kind for each line of the student's code, with those that crashed it first."""
    logs = list(logs)
    files = [path for path in folder.rglob("*") if path.is_file()] if logs else []
    names = sorted(str(path.relative_to(folder)) for path in files)
    found: dict[tuple[str, int, str], _Finding] = {}
    for one in (one for log in logs for one in _read(log, names)):
        found.setdefault((one.file, one.line, re.sub(r"-?\d+", "", one.message)), one)
    # Both sanitizers often see one slip, and this one's words are the harder.
    explained = {
        (one.file, one.line) for one in found.values() if not one.message.startswith(_VAGUE)
    }
    listed = [
        one
        for one in sorted(found.values())
        if not (one.message.startswith(_VAGUE) and (one.file, one.line) in explained)
    ][:_MOST_FINDINGS]
    return [{"file": one.file, "line": one.line, "message": one.message} for one in listed]


def _read(log: str, names: list[str]) -> Iterator[_Finding]:
    for file, line, message in _UNDEFINED.findall(log):
        if name := their_name(file, names):
            text = f"undefined behaviour: {_ADDRESSES.sub('', message)[:200]}"
            yield _Finding(True, name, int(line), text)
    for kind, report in _ADDRESS.findall(log):
        frames = ((f, their_name(place, names), n) for f, place, n in _FRAME.findall(report))
        function, name, line = next((one for one in frames if one[1]), ("", None, 0))
        meaning = _MEANINGS.get(kind) or _MEANINGS.get("-".join(kind.split("-")[-2:]))
        where = f" in {function}" * bool(function)
        if kind in _FATAL:
            text = f"it crashed{where}: {meaning or kind}"
        else:
            text = f"AddressSanitizer: {kind}{where}" + f" ({meaning})" * bool(meaning)
        yield _Finding(kind not in _FATAL, name or "(unknown)", int(line), text)
