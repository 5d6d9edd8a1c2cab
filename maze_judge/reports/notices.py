"""What a teacher is told beside the marks: decisions, the gradebook, and files moved aside."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from maze_judge.lms.downloads import Download, Submission
from maze_judge.marking.decisions import Decision, Decisions
from maze_judge.marking.results import Results
from maze_judge.spec.edition import Edition
from maze_judge.words import plural

from . import terminal
from .gradebook import Filled, Gradebook

_MOST_FILES = 10


def of_decisions(
    kept: Decisions, uploads: Mapping[Submission, str], worth: dict[str, float]
) -> None:
    in_force, stale = list[Decision](), list[Decision]()
    for submission, upload in uploads.items():
        found = kept.about(submission, worth).values()
        in_force += found
        stale += [one for one in found if one.upload and upload and one.upload != upload]
    _list("decisions in force", in_force)
    _list("these decisions were made for an upload that has since changed", stale)
    idle = [one for one in kept.all if one not in in_force]
    _list("these decisions are kept, but fit no submission or rule of this run", idle)


def of_replaced(decisions: list[Decision]) -> None:
    _list("these earlier decisions are replaced or withdrawn", decisions)


def of_changes(earlier: Results | None, download: Download, edition: Edition) -> None:
    """What would otherwise make these marks differ, unnoticed, from what the teacher expects."""
    names = {entry.name for entry in earlier.submissions} if earlier else set()
    if dropped := len(names - {one.name for one in download.submissions}):
        advice = "their verdicts are kept, so the earlier command brings them straight back"
        terminal.complain(f"the report loses {plural(dropped, 'submission')}; {advice}")
    if earlier and earlier.edition != edition.name:
        terminal.complain(
            f"the last marks here were under the edition {earlier.edition}, and these are under "
            f"{edition.name}; if you did not mean that, run again with the earlier --edition"
        )
    untimed = [one for one in download.submissions if one.in_class and not one.submitted_at]
    if edition.deadline and untimed:
        terminal.complain(
            f"no time is known for {plural(len(untimed), 'submission')}, so no penalty applies; "
            "to take marks off for lateness, give a total in --overrides"
        )


def of_gradebook(book: Gradebook, filled: Filled, path: Path) -> None:
    terminal.complain(
        f'filled in {plural(filled.count, "mark")} under "{book.column.title}" in {path}'
    )
    _list("left as they were in the gradebook", filled.left)
    _list("these had another mark in the gradebook", filled.replaced)


def of_kept_files(kept: Mapping[str, str]) -> None:
    lines = [f"{old} is now {new}" for old, new in kept.items()]
    more = [f"and {len(lines) - _MOST_FILES} more, named in the same way"]
    _list(
        "these were not ours, or had been changed, so they are kept under new names",
        lines[:_MOST_FILES] + more * (len(lines) > _MOST_FILES),
    )


def _list(heading: str, entries: Iterable[object]) -> None:
    if lines := [str(entry) for entry in entries]:
        terminal.complain("\n  ".join([f"{heading}:", *lines]))
