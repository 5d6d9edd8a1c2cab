"""index.html for the teacher, and a self-contained page for each student."""

import hashlib
import os
import re
from collections.abc import Iterator
from pathlib import Path

import jinja2

from ..assignments.assignment import Assignment
from ..assignments.evidence import Evidence
from ..marking.json_forms import Json, from_data
from . import text

FOLDER = "students"


def pages(results: Json, assignment: Assignment) -> Iterator[tuple[str, bytes]]:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {
        "text": text,
        "draw": lambda data: assignment.draw(from_data(data, Evidence)),
        "results": results,
    }
    entries = results["submissions"]
    names = [entry["name"] for entry in entries]
    pages = [_page_name(e["name"], e["path"] * (names.count(e["name"]) > 1)) for e in entries]
    student = templates.get_template("student.html")
    for entry, page in zip(entries, pages, strict=True):
        yield f"{FOLDER}/{page}", student.render(entry=entry).encode()
    rows = [(entry, f"{FOLDER}/{page}") for entry, page in zip(entries, pages, strict=True)]
    index = templates.get_template("index.html")
    yield "index.html", index.render(rows=rows, missed=_most_missed(results)).encode()


def _page_name(name: str, tie_break: str) -> str:
    digest = hashlib.sha256(os.fsencode(name + tie_break)).hexdigest()[:8]
    return f"{re.sub(r'[^A-Za-z0-9_]+', '-', name).strip('-')[:60]}-{digest}.html"


def _most_missed(results: Json) -> list[tuple[Json, int]]:
    """Each rule that anyone failed, with how many did. A failed build breaks no rule."""
    ran = [entry for entry in results["submissions"] if entry["program"]]
    counts = [
        (rule, sum(entry["rules"][number]["outcome"] == "failed" for entry in ran))
        for number, rule in enumerate(results["rules"])
    ]
    return sorted((pair for pair in counts if pair[1]), key=lambda pair: -pair[1])
