"""Picks the errors and the warnings out of all that a build printed."""

import re
from collections.abc import Iterable

from maze_judge.running.evidence import trimmed

from .suffixes import their_name

_PLACED = re.compile(r"(.+?):(\d+):(?:\d+:)? (fatal error|error|warning): (.*)")
_ERROR = re.compile(
    r"\berror\b ?:|undefined (?:reference|symbol)|multiple definition|cannot find -l"
)
_MAKE_ERROR = re.compile(r"\*\*\* (?!\[)|: (?:command )?not found|No such file|^\[the build ")
_SUMMARY = re.compile(r"^(?:collect2|clang\S*: error: linker|make\S*: (?:\*\*\* \[|Target ))")
_QUOTATION = re.compile(r"\s*\d* \|")
# The linker's own name, its temporary files, and its offsets.
_LINKER_NOISE = re.compile(r"\S*\bld(?:\.\w+)?: |\S*\bcc\w{6}\.o: ?|:?\(\.\w+[^)]*\)")
_FOLDERS = re.compile(r"(?<![\w.)>*/-])(?:/[^\s/:'\"‘’]+)+/|(?<![\w./])\./")  # noqa: RUF001
_WINDOWS_ONLY = re.compile(
    r"\b(windows\.h|conio\.h|direct\.h|dos\.h|stdafx\.h)\W+(?:No such|file not)", re.I
)
_MOST_ERRORS = 4
_MOST_WARNINGS = 20


def errors_in(output: str) -> str:
    """The first errors, each with the source that the compiler quoted."""
    blocks: list[list[str]] = []
    for line in output.splitlines():
        # javac quotes a line as it stands, so the line after an error always belongs to it.
        follows = blocks and len(blocks[-1]) == 1 and ".java:" in blocks[-1][0]
        if blocks and (line[:1].isspace() or follows):
            blocks[-1].append(line)
        elif line.strip() and not _SUMMARY.match(line):
            blocks.append([line])
    heads = {block[0]: block for block in blocks}  # a header's error comes once for each source
    errors = [b for head, b in heads.items() if _ERROR.search(head) and ": warning: " not in head]
    stops = [b for head, b in heads.items() if _MAKE_ERROR.search(head) and b not in errors]
    chosen = errors + stops or blocks[-_MOST_ERRORS:]
    lines = [
        _without_paths(line)[:300]
        for b in chosen[:_MOST_ERRORS]
        for line in trimmed(b, 5, 1, "...")
    ]
    if (more := len(chosen) - _MOST_ERRORS) > 0:
        lines.append(f"[and {more} more, which fixing these may cure]")
    if header := _WINDOWS_ONLY.search(output):
        lines.append(f"{header[1]} exists only on Windows, and this is built on Linux.")
    return "\n".join(lines) or "it failed, and printed nothing"


def files_at_fault(output: str) -> set[str]:
    """The names, as they were given to the compiler, of the files that have errors."""
    matches = map(_PLACED.match, output.splitlines())
    return {match[1].removeprefix("./") for match in matches if match and match[3] != "warning"}


def warnings_in(output: str, names: Iterable[str]) -> list[tuple[str, int, str]]:
    """The file, line and message of each warning about one of those files."""
    names, found = list(names), set()
    for match in map(_PLACED.match, output.splitlines()):
        if match and match[3] == "warning" and (name := their_name(match[1], names)):
            found.add((name, int(match[2]), _without_paths(match[4])[:300]))
    return sorted(found)[:_MOST_WARNINGS]


def _without_paths(line: str) -> str:
    if _QUOTATION.match(line):
        return line
    if not _PLACED.match(line):
        line = _LINKER_NOISE.sub("", line)
    return _FOLDERS.sub("", line)
