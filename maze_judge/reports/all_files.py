"""The files that a run writes under --out."""

import zlib
from collections.abc import Callable, Iterator

from maze_judge.marking.json_forms import results_json
from maze_judge.marking.results import Result, Results
from maze_judge.spec.assignment import Assignment

from . import html, junit, sheets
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
