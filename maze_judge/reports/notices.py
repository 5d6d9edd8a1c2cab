"""What a teacher is told beside the marks: decisions, the gradebook, and files moved aside."""

from collections.abc import Iterable, Iterator, Mapping

from maze_judge.lms.downloads import Download, Submission
from maze_judge.marking.decisions import Decision, Decisions
from maze_judge.marking.results import Results
from maze_judge.marking.settings import Settings
from maze_judge.running.evidence import trimmed
from maze_judge.spec.edition import Edition
from maze_judge.words import plural

_MOST_FILES = 10


def of_decisions(
    kept: Decisions, uploads: Mapping[Submission, str], worth: dict[str, float]
) -> Iterator[str]:
    in_force, stale = list[Decision](), list[Decision]()
    for submission, upload in uploads.items():
        found = kept.about(submission, worth).values()
        in_force += found
        stale += [one for one in found if one.is_stale(upload)]
    yield from listed("decisions in force", trimmed(list(map(str, in_force)), 20, 1, "..."))
    yield from listed("these decisions were made for an upload that has since changed", stale)
    used = set(map(id, in_force))
    idle = [one for one in kept.decisions if id(one) not in used]
    yield from listed("these decisions are kept, but fit no submission or rule of this run", idle)


def of_replaced(decisions: list[Decision]) -> Iterator[str]:
    return listed("these earlier decisions are replaced or withdrawn", decisions)


def of_losses(earlier: Results, download: Download, settings: Settings) -> Iterator[str]:
    """Each way in which this run gives less than, or other than, the marks that are there."""
    if settings.scenarios and not set(settings.scenarios) >= set(earlier.selected or [""]):
        yield "--scenario judges only part of what they cover"
    if earlier.edition != settings.edition.name:
        yield f"they are under the edition {earlier.edition}, not {settings.edition.name}"
    present = {key for one in download.submissions for key in (one.name, *one.student_ids)}
    gone = [
        one.name for one in earlier.submissions if present.isdisjoint([one.name, *one.student_ids])
    ]
    if gone:
        yield f"this run lacks {', '.join(trimmed(gone, 4, 1, '...'))}"


def of_lateness(download: Download, edition: Edition) -> Iterator[str]:
    untimed = [one for one in download.submissions if one.in_class and not one.submitted_at]
    if edition.deadline and untimed:
        yield (
            f"no time is known for {plural(len(untimed), 'submission')}, so no penalty applies; "
            "to take marks off for lateness, give a total in --overrides"
        )


def of_hidden(results: Results) -> Iterator[str]:
    scenarios = (one for result in results.submissions[:1] for one in result.scenarios)
    if not results.published and any(one.hidden for one in scenarios):
        yield "feedback.zip leaves out the marks and the hidden checks until you add --publish"


def of_kept_files(kept: Mapping[str, str]) -> Iterator[str]:
    lines = [f"{old} is now {new}" for old, new in kept.items()]
    if len(lines) > _MOST_FILES:
        lines[_MOST_FILES:] = [f"and {len(lines) - _MOST_FILES} more, named in the same way"]
    return listed(
        "these were not ours, or had been changed, so they are kept under new names", lines
    )


def listed(heading: str, entries: Iterable[object]) -> Iterator[str]:
    if lines := [str(entry) for entry in entries]:
        yield "\n  ".join([f"{heading}:", *lines])
