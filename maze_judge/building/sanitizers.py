"""How --sanitize builds and runs a program, and what the sanitizers found."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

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
_LEAK = re.compile(r"Direct leak of .*?\n\n", re.DOTALL)
_CRASH = "it crashed"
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


@dataclass(frozen=True, order=True)
class Finding:
    """What a sanitizer or the compiler said about a line of the student's code."""

    file: str
    line: int
    message: str


def are_in(program: Program) -> bool:
    return b"__asan_init" in Path(program.command[0]).read_bytes()


def finding_leaks(program: Program) -> Program:
    options = program.env["ASAN_OPTIONS"].replace("detect_leaks=0", "detect_leaks=1")
    return replace(program, env=program.env | {"ASAN_OPTIONS": options})


def findings(logs: Iterable[str], folder: Path) -> list[Finding]:
    """One of each kind for each line of the student's code, with those that crashed it first."""
    logs = list(logs)
    names = _names_in(folder) if logs else []
    found: dict[tuple[str, int, str], Finding] = {}
    for one in (one for log in logs for one in _read(log, names)):
        found.setdefault((one.file, one.line, re.sub(r"-?\d+", "", one.message)), one)
    # Both sanitizers often see one slip, and this one's words are the harder.
    explained = {
        (one.file, one.line) for one in found.values() if not one.message.startswith(_VAGUE)
    }
    return [
        one
        for one in sorted(found.values(), key=lambda one: (not one.message.startswith(_CRASH), one))
        if not (one.message.startswith(_VAGUE) and (one.file, one.line) in explained)
    ][:_MOST_FINDINGS]


def memory_errors(logs: Iterable[str], folder: Path) -> list[Finding]:
    """Not a sum that overflows, say, nor anything that has no line in the student's code."""
    return [
        one
        for one in findings(logs, folder)
        if one.line and (not one.message.startswith("undefined") or "out of bounds" in one.message)
    ]


def leaks(logs: Iterable[str], folder: Path) -> list[Finding]:
    reports = (report for log in logs for report in _LEAK.findall(log))
    places = (_first_own_frame(report, _names_in(folder)) for report in reports)
    return [Finding(name, n, "this memory is never freed") for _, name, n in places if n]


def _names_in(folder: Path) -> list[str]:
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def _first_own_frame(report: str, names: list[str]) -> tuple[str, str, int]:
    for function, place, line in _FRAME.findall(report):
        if name := their_name(place, names):
            return function, name, int(line)
    return "", "(unknown)", 0


def _read(log: str, names: list[str]) -> Iterator[Finding]:
    for file, line, message in _UNDEFINED.findall(log):
        if name := their_name(file, names):
            text = f"undefined behaviour: {_ADDRESSES.sub('', message)[:200]}"
            yield Finding(name, int(line), text)
    for kind, report in _ADDRESS.findall(log):
        function, name, line = _first_own_frame(report, names)
        meaning = _MEANINGS.get(kind) or _MEANINGS.get("-".join(kind.split("-")[-2:]))
        where = f" in {function}" if function else ""
        if kind in _FATAL:
            text = f"{_CRASH}{where}: {meaning or kind}"
        else:
            text = f"AddressSanitizer: {kind}{where}" + (f" ({meaning})" if meaning else "")
        yield Finding(name, line, text)
