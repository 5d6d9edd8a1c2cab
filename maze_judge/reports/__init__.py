"""Every report is made from the records of results.json, and from nothing else."""

import shlex
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from maze_judge.marking.json_forms import results_json
from maze_judge.marking.results import Result, Results
from maze_judge.spec.assignment import Assignment

from . import gradescope, html, junit, sheets, terminal
from .feedback_zip import feedback_zip
from .out_folder import OutFolder

SOURCES = "sources"


def write_all(
    out: OutFolder,
    results: Results,
    assignment: Assignment,
    sources_of: Callable[[Result], dict[str, str]],
) -> None:
    out.write("results.json", results_json(results))
    for name, content in files(results, assignment):
        out.write(name, content)
    for result in results.submissions:
        for name, text in sources_of(result).items():
            out.write(f"{sources_folder(result)}/{name}", text.encode(errors="replace"))
    out.drop_stale(html.FOLDER, SOURCES)


def sources_folder(result: Result) -> str:
    name = result.name.replace("/", "-")
    return f"{SOURCES}/{name if name.strip('.') else '-'}"


def files(results: Results, assignment: Assignment) -> Iterator[tuple[str, bytes]]:
    """Each report but results.json, with its name in --out."""
    pages, to_hand_back = html.Pages(results, assignment), []
    yield "marks.csv", sheets.marks_csv(results)
    yield "review.csv", sheets.review_csv(results, pages.names)
    yield "junit.xml", junit.junit(results)
    for result in results.submissions:
        teachers, students = pages.student(result)
        name = result.feedback_name or f"{result.name}.html"
        to_hand_back.append((name, zlib.compress(students, 1)))  # a class's pages are large
        yield pages.names[result.name], teachers
    yield "feedback.zip", feedback_zip((name, zlib.decompress(z)) for name, z in to_hand_back)
    yield "index.html", pages.index()


def show(results: Results, as_table: bool, verbose: bool, out: Path | None) -> None:
    report = f"Report: {out / 'index.html'}" if out else ""
    if out and any(one.review for one in results.submissions):
        report += f"\nTo finish marking: maze-judge --review {shlex.quote(str(out))}"
    (terminal.show_class if as_table else terminal.show_one)(results, verbose, report)


def gradescope_report(results: Results) -> bytes:
    return gradescope.report(results)


def gradescope_error(reason: str) -> bytes:
    return gradescope.error(reason)
