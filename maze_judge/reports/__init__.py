"""Every report is made from the records of results.json, and from nothing else."""

import json
from collections.abc import Iterator
from pathlib import Path

from ..assignments.assignment import Assignment
from ..marking.json_forms import to_data
from ..marking.results import Results
from . import gradescope, html, tables, terminal

PAGES = html.FOLDER


def files(results: Results, assignment: Assignment) -> Iterator[tuple[str, bytes]]:
    """Each file for --out but results.json, with its name there."""
    data = to_data(results)
    yield "marks.csv", tables.marks_csv(data)
    yield "junit.xml", tables.junit(data)
    yield from html.pages(data, assignment)


def show(results: Results, as_table: bool, verbose: bool, out: Path | None) -> None:
    terminal.show(to_data(results), as_table)
    if out:
        terminal.say(f"Report: {out / 'index.html'}")


def gradescope_report(results: Results) -> bytes:
    return gradescope.report(to_data(results))


def gradescope_error(reason: str) -> bytes:
    """Its format wants a score even where nothing could be marked."""
    output = f"Not marked, through no fault of the submission: {reason}"
    return json.dumps({"score": 0, "output": output}).encode()
