"""mazekit check: each file's size and shortest route, or every fault."""

import json
from typing import Any

from maze.console import count_moves
from maze.faults import Fault
from maze.grid import START, shortest_route
from maze.reader import INVALID, RefusedError, find_faults, parse, read_file
from maze.text import printable

FORMAT = 1


def check(paths: list[str], as_json: bool) -> int:
    """The highest of the statuses that the game would give."""
    reports = []
    for path in paths:
        report, lines = _examine(path)
        reports.append(report)
        if not as_json:
            print(*lines, sep="\n")
    if as_json:
        print(json.dumps({"format": FORMAT, "files": reports}, indent=1))
    return max(int(report["status"]) for report in reports)


def _examine(path: str) -> tuple[dict[str, Any], list[str]]:
    report: dict[str, Any] = {"file": path, "valid": False, "status": INVALID, "faults": []}
    report |= dict.fromkeys(("width", "height", "shortest"))
    try:
        data = read_file(path)
    except RefusedError as refusal:
        fault = _as_json(Fault("unreadable", str(refusal), None, None))
        return report | {"status": refusal.status, "faults": [fault]}, [str(refusal)]
    if faults := list(find_faults(data)):
        return report | {"faults": list(map(_as_json, faults))}, _listed(faults, path)
    maze = parse(data, path)
    (width, height), route = maze.size, shortest_route(maze, maze.find(START))
    report |= {"valid": True, "status": 0, "width": width, "height": height}
    report["shortest"] = len(route) if route else None
    way = f"shortest route {count_moves(len(route))}" if route else "no route"
    return report, [f"{printable(path)}: {width} by {height}, {way}"]


def _listed(faults: list[Fault], path: str) -> list[str]:
    """The row and its caret come only with the first fault of each cause."""
    firsts = {fault.cause: fault for fault in reversed(faults)}
    return [(f if firsts[f.cause] is f else f._replace(row="")).report(path) for f in faults]


def _as_json(fault: Fault) -> dict[str, Any]:
    return {"kind": fault.kind, "line": fault.line, "column": fault.column, "cause": fault.cause}
