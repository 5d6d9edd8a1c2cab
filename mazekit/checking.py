"""mazekit check: each file's size and shortest route, or its faults."""

import itertools
import json
import os
from collections.abc import Iterator
from typing import Any

from maze.console import count_moves
from maze.faults import Fault
from maze.grid import START, shortest_route
from maze.reader import INVALID, UNREADABLE, RefusedError, find_faults, parse, read_file
from maze.text import printable

FORMAT = 1
_MOST_LISTED = 50

Finding = tuple[dict[str, Any], list[str]]  # for a script, and for a person


def check(paths: list[str], as_json: bool) -> int:
    """The highest of the statuses that the game would give."""
    reports = []
    most = None if as_json else _MOST_LISTED + 1  # the extra one shows that there are more
    for path in paths:
        for report, lines in _folder(path, most) if os.path.isdir(path) else [_file(path, most)]:
            reports.append(report)
            if not as_json:
                print(*lines, sep="\n")
    if as_json:
        print(json.dumps({"format": FORMAT, "files": reports}, indent=1))
    return max(int(report["status"]) for report in reports)


def _folder(folder: str, most: int | None) -> Iterator[Finding]:
    errors: list[OSError] = []
    paths = sorted(_files_in(folder, errors))
    yield from (_file(path, most) for path in paths)
    for error in errors:
        cause = f"{printable(error.filename)}: cannot be read: {error.strerror}"
        yield _unreadable(error.filename, cause)
    if not paths and not errors:
        yield _unreadable(folder, f"{printable(folder)}: this folder has no files to check")


def _files_in(folder: str, errors: list[OSError]) -> Iterator[str]:
    """At any depth. A pipe is left out, since it would be waited on, but a broken link is not."""
    for parent, folders, names in os.walk(folder, onerror=errors.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (os.path.join(parent, name) for name in names if not name.startswith("."))
        yield from (path for path in paths if os.path.isfile(path) or not os.path.exists(path))


def _file(path: str, most: int | None) -> Finding:
    try:
        data = read_file(path)
    except RefusedError as refusal:
        return _unreadable(path, str(refusal))
    if faults := list(itertools.islice(find_faults(data), most)):
        return _report(path, INVALID, faults), _listed(faults, path)
    maze = parse(data, path)
    (width, height), route = maze.size, shortest_route(maze, maze.find(START))
    report = _report(path, 0, []) | {"width": width, "height": height}
    report["shortest"] = len(route) if route else None
    way = f"shortest route {count_moves(len(route))}" if route else "no route"
    return report, [f"{printable(path)}: {width} by {height}, {way}"]


def _unreadable(path: str, cause: str) -> Finding:
    return _report(path, UNREADABLE, [Fault("unreadable", cause, None, None)]), [cause]


def _report(path: str, status: int, faults: list[Fault]) -> dict[str, Any]:
    report = {"file": path, "valid": not faults, "status": status}
    sizes = dict.fromkeys(("width", "height", "shortest"))
    return {**report, "faults": list(map(_as_json, faults)), **sizes}


def _listed(faults: list[Fault], path: str) -> list[str]:
    """The row and its caret come only with the first fault of each cause."""
    shown = faults[:_MOST_LISTED]
    firsts = {fault.cause: fault for fault in reversed(shown)}
    lines = [(f if firsts[f.cause] is f else f._replace(row="")).report(path) for f in shown]
    if len(faults) > len(shown):
        lines.append(f"{printable(path)}: stopped after {len(shown)} faults; --json lists them all")
    return lines


def _as_json(fault: Fault) -> dict[str, Any]:
    return {"kind": fault.kind, "line": fault.line, "column": fault.column, "cause": fault.cause}
