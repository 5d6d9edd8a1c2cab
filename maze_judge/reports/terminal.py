"""What the terminal shows: progress, then one submission's feedback or a table of marks."""

import contextlib
import os
import shlex
from collections.abc import Callable, Iterator
from pathlib import Path

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from maze_judge.marking.results import Result, Results
from maze_judge.words import plural

from . import account, summary, text
from .account import STYLES, Line
from .feedback import Feedback
from .private_paths import without_paths

_WIDEST_PROSE, _NARROWEST_PROSE = 100, 20


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """The exit status is still the verdict."""
        self.quiet = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())


def _console(stderr: bool = False) -> Console:
    console = _Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if reconfigure := getattr(console.file, "reconfigure", None):
        reconfigure(errors="backslashreplace")
    if not console.is_terminal:
        console.width = 200
    return console


def say(words: str) -> None:
    _console().print(text.inert(words), soft_wrap=True)


def complain(notice: str) -> None:
    _console(stderr=True).print(f"maze-judge: {text.inert(notice)}", soft_wrap=True)


@contextlib.contextmanager
def progress(total: int, finished: int) -> Iterator[Callable[[], None]]:
    console = _console(stderr=True)
    columns = "Marking", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    hidden = not console.is_terminal
    with Progress(*columns, console=console, auto_refresh=False, disable=hidden) as bar:
        task = bar.add_task("", total=total, completed=finished)
        # No thread to refresh it, because workers are forked while it is shown.
        yield lambda: bar.update(task, advance=1, refresh=True)


def show_one(results: Results, verbose: bool, report: str) -> None:
    """`report` says where the pages are, if there are any."""
    [result] = results.submissions
    console = _console()
    # Whoever ran the judge needs the paths in an error.
    feedback = Feedback(result if result.error else without_paths(result), results)
    lines = account.said(f"{text.label(result)}: {text.mark(result)}", style="bold")
    lines += (
        account.said(f"{results.title}, {results.edition} version", style="dim") if verbose else []
    )
    lines += account.said(report)

    lines += summary.in_full(feedback) if verbose else summary.in_brief(feedback)
    width = min(console.width, _WIDEST_PROSE)
    for line in lines:
        # In a file or a pipe a sentence stays on one line, where it can be searched for.
        for row in _wrapped(line, console, width) if console.is_terminal else [line.text]:
            console.print(Text(row, line.style), soft_wrap=True)


def _wrapped(line: Line, console: Console, width: int) -> list[str]:
    if line.hang is None or cell_len(line.text) <= width:
        return [line.text]
    lead, words = line.text[: line.hang], Text(line.text[line.hang :])
    rows = words.wrap(console, max(width - line.hang, _NARROWEST_PROSE))
    return [(" " * line.hang if n else lead) + row.plain.rstrip() for n, row in enumerate(rows)]


def show_class(results: Results, verbose: bool, report: str) -> None:
    console = _console()
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column("Submission", overflow="fold")
    table.add_column("Mark", justify="right", no_wrap=True)
    table.add_column("Result", overflow="fold")
    for result in results.submissions:
        table.add_row(Text(text.label(result)), text.mark(result), _outcome(result))
    console.print(table)
    for line in (
        *_footnotes(results, verbose),
        *_totals(results, bool(report)),
        *report.splitlines(),
    ):
        console.print(text.inert(line), soft_wrap=True)


def _outcome(result: Result) -> Text:
    if trouble := result.error or result.problem:
        word = text.standing(result)
        reason = text.inert(trouble.partition("\n")[0].rstrip(":"))
        parts = [Text(f"{text.left_to_fix(result)}: {reason}", STYLES[word])]
    else:
        lost = (one for one in result.rules if one.outcome == "failed" and not one.override)
        failed = ", ".join(rule.id for rule in lost)
        words = text.left_to_fix(result) + (f": {failed}" if failed else "")
        parts = [Text(words, "green" if result.passed else "red" if failed else "")]
    if result.cap and not result.error:
        parts.append(Text(text.one_line(text.cap(result).removeprefix("The mark is ")[:-1])))
    parts += [Text("review", "magenta")] if result.review else []
    parts += [Text("override")] if text.decisions(result) else []
    parts += [Text(text.lateness(result))] if result.late else []
    return Text("; ").join(parts)


def _footnotes(results: Results, verbose: bool) -> Iterator[str]:
    for result in results.submissions:
        notes = [text.in_brief(note) for note in result.notes] + text.decisions(result)
        notes += [text.finding(found) for found in result.findings[: None if verbose else 3]]
        if verbose:
            notes += [f"review {review.rule}: {review.why}" for review in result.reviews]
            notes += [cause.headline for cause in result.causes]
        yield from (f"{text.label(result)}: {note}" for note in notes)
    yield from (f"Nothing to mark for {text.absence(one)}" for one in results.absent)


def _totals(results: Results, is_kept: bool) -> Iterator[str]:
    entries = results.submissions
    errors = sum(bool(entry.error) for entry in entries)
    unmarked = f", {errors} not marked; run again to retry" if errors else ""
    yield f"{sum(entry.passed for entry in entries)} of {len(entries)} have full marks{unmarked}."
    if waiting := sum(entry.review for entry in entries):
        how = "" if is_kept else " Mark with --out DIR, and then run: maze-judge --review DIR"
        yield f"{plural(waiting, 'submission')} to review.{how}"


def show(results: Results, as_table: bool, verbose: bool, out: Path | None) -> None:
    report = f"Report: {out / 'index.html'}" if out else ""
    if out and any(one.review for one in results.submissions):
        report += f"\nTo finish marking: maze-judge --review {shlex.quote(str(out))}"
    (show_class if as_table else show_one)(results, verbose, report)
