"""marks.csv and review.csv, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from maze_judge.marking.results import Result, Results

from . import text

Cell = str | float | None
_FIRST = ("name", "students", "score", "max_score", "result", "review", "overrides", "notes")
_LAST = ("mark", "max_mark", "cap", "student_ids", "submitted_at", "late", "days_late")
_REVIEW = ("name", "rule", "marks", "reason", "why", "judged", "out_of", "students", "page")


def marks_csv(results: Results) -> bytes:
    rules = [rule.id for rule in results.rules]
    # The rules' columns came first, and keep their names.
    last = [f"{column}_" if column in rules else column for column in _LAST]
    return _sheet([*_FIRST, *rules, *last], map(_marks_row, results.submissions))


def _marks_row(result: Result) -> list[Cell]:
    return [
        result.name,
        ", ".join(result.students),
        result.score,
        result.max_score,
        text.standing(result),
        " ".join(rule.id for rule in result.rules if rule.review)
        or ("program" if result.review else ""),
        "; ".join(text.decisions(result)),
        "; ".join(map(text.in_brief, text.remarks(result))),
        *(rule.score for rule in result.rules),
        result.mark,
        result.max_mark,
        f"{result.cap.id}: {text.cap(result)}" if result.cap and not result.error else "",
        ", ".join(result.student_ids),
        result.submitted_at,
        {True: "yes", False: "no", None: ""}[result.late],
        result.days_late,
    ]


def review_csv(results: Results, pages: Mapping[str, str]) -> bytes:
    """With its marks and reasons filled in, it is a file of overrides."""
    rows: list[list[Cell]] = []
    for result in results.submissions:
        judged = {rule.id: (rule.score, rule.max_score) for rule in result.rules}
        for review in result.reviews:
            marks = judged.get(review.rule, (result.mark, result.max_mark))
            about = ", ".join(result.students), pages[result.name]
            rows.append([result.name, review.rule, None, None, review.why, *marks, *about])
    return _sheet(_REVIEW, rows)


def _sheet(columns: Sequence[str], rows: Iterable[list[Cell]]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer).writerow(columns)
    # All text is quoted, so that no locale's separator can split a name into a formula.
    csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [_harmless(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    # Excel reads UTF-8 only after a byte-order mark, which plain ASCII is better without.
    content = buffer.getvalue()
    return content.encode("utf-8" if content.isascii() else "utf-8-sig")


def _harmless(words: str) -> str:
    """A spreadsheet runs a cell that begins like a formula."""
    words = text.one_line(words)
    return f"'{words}" if words.lstrip().startswith(("=", "+", "-", "@")) else words
