"""What the terminal shows: progress, then one submission's account or a table of marks."""

import contextlib
import os
from collections.abc import Callable, Iterator

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from ..marking.json_forms import Json
from . import text

_STYLES = {
    "passed": "green",
    "failed": "red",
    "blocked": "magenta",
    "error": "bold red",
    "left-out": "dim",
}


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


def complain(words: str) -> None:
    _console(stderr=True).print(f"maze-judge: {text.inert(words)}", soft_wrap=True)


@contextlib.contextmanager
def progress(total: int, finished: int) -> Iterator[Callable[[], None]]:
    console = _console(stderr=True)
    columns = "Marking", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    hidden = not console.is_terminal
    with Progress(*columns, console=console, auto_refresh=False, disable=hidden) as bar:
        task = bar.add_task("", total=total, completed=finished)
        # No thread to refresh it, because workers are forked while it is shown.
        yield lambda: bar.update(task, advance=1, refresh=True)


def show(results: Json, as_table: bool) -> None:
    console = _console()
    if as_table:
        console.print(_table(results["submissions"]))
    lines = _footnotes(results["submissions"]) if as_table else _account(results)
    for line in lines:
        console.print(line, soft_wrap=True)


def _account(results: Json) -> Iterator[Text | str]:
    [entry] = results["submissions"]
    yield Text(
        f"{text.label(entry)}, under the {text.one_line(results['edition'])} edition", "bold"
    )
    yield from text.remarks(entry)
    if not entry["error"] and not entry["problem"]:
        yield ""
        for rule, about in zip(entry["rules"], results["rules"], strict=True):
            counts = f"{rule['scenarios_passed']:>2}/{rule['scenarios']:<3}"
            outcome = f"{rule['outcome']:<8}", _STYLES[rule["outcome"]]
            yield Text.assemble(outcome, f"{counts}{rule['id']}: {about['name']}")
        yield from _details(entry)
    yield ""
    yield from (f"{r['id']}: {text.decision(r)}" for r in entry["rules"] if r["override"])
    yield Text(f"Score: {text.total(entry)}", "bold")


def _details(entry: Json) -> Iterator[Text | str]:
    for scenario in text.having(entry, "required", "failed"):
        yield Text(f"\nFailed: {scenario['title']}", "bold red")
        yield text.account(scenario)
    groups = {
        "Blocked: these could not be judged, and earn nothing": ("required", "blocked"),
        "Advice, which costs no marks": ("advised", "failed"),
    }
    for heading, kind in groups.items():
        if reasons := text.by_reason(text.having(entry, *kind)):
            yield Text(f"\n{heading}", "bold")
            yield from (f"- {titles}: {text.inert(why)}" for why, titles in reasons.items())


def _table(entries: list[Json]) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column("Submission", overflow="fold")
    table.add_column("Score", justify="right", no_wrap=True)
    table.add_column("Result", overflow="fold")
    names = [entry["name"] for entry in entries]
    for entry in entries:
        name = (
            text.label(entry) if names.count(entry["name"]) == 1 else text.one_line(entry["path"])
        )
        table.add_row(Text(name), text.total(entry), _summary(entry))
    return table


def _summary(entry: Json) -> Text:
    if trouble := entry["error"] or entry["problem"]:
        word = "error" if entry["error"] else "failed"
        reason = text.inert(trouble.partition("\n")[0].rstrip(":"))
        parts = [Text(f"{word}: {reason}", _STYLES[word])]
    else:
        failed = ", ".join(rule["id"] for rule in entry["rules"] if rule["outcome"] == "failed")
        parts = [Text("passed", "green")] * entry["passed"]
        parts += [Text(f"failed: {failed}", "red")] * bool(failed)
        if entry["review"]:
            blocked = len(text.having(entry, "required", "blocked"))
            parts.append(Text(f"review: {blocked} blocked" if blocked else "review", "magenta"))
    parts += [Text("override")] * any(rule["override"] for rule in entry["rules"])
    return Text("; ").join(parts)


def _footnotes(entries: list[Json]) -> Iterator[str]:
    for entry in entries:
        notes = [text.in_brief(text.inert(note)) for note in entry["notes"]]
        notes += [f"{r['id']}: {text.decision(r)}" for r in entry["rules"] if r["override"]]
        notes += [text.finding(found) for found in entry["findings"][:3]]
        yield from (f"{text.label(entry)}: {note}" for note in notes)
    errors = sum(bool(entry["error"]) for entry in entries)
    unmarked = f", {errors} not marked; run again to retry" if errors else ""
    yield f"{sum(entry['passed'] for entry in entries)} of {len(entries)} passed{unmarked}."
