"""index.html for the teacher, and a self-contained page for each student."""

import hashlib
import os
import re
from pathlib import Path

import jinja2

from step_defs.maze.drawing import draw

from ..files import write_whole
from ..marking.verdicts import Json
from . import text

_FOLDER = "students"
_OUR_PAGE = re.compile(r"[\w-]*-[0-9a-f]{8}\.html")


def write_pages(out: Path, results: Json) -> None:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"text": text, "draw": draw, "results": results}
    entries = results["submissions"]
    names = [entry["name"] for entry in entries]
    pages = [_page_name(e["name"], e["path"] * (names.count(e["name"]) > 1)) for e in entries]
    student = templates.get_template("student.html")
    for entry, page in zip(entries, pages, strict=True):
        write_whole(out / _FOLDER / page, student.render(entry=entry))
    for old in (out / _FOLDER).iterdir():
        if _OUR_PAGE.fullmatch(old.name) and old.name not in pages:
            old.unlink()
    rows = [(entry, f"{_FOLDER}/{page}") for entry, page in zip(entries, pages, strict=True)]
    index = templates.get_template("index.html")
    write_whole(out / "index.html", index.render(rows=rows, missed=_most_missed(results)))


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
