"""Groups a submission's failures by their cause, with the one to fix first at the top."""

from maze_judge.spec.outcomes import Outcome

from .results import CauseResult
from .settings import Settings


def cause_of(outcome: Outcome) -> str:
    """Where the assignment names no cause, a rule's failures are one group."""
    return outcome.cause or (f"rule:{outcome.rule}" if outcome.outcome == "failed" else "")


def causes(outcomes: list[Outcome], settings: Settings) -> list[CauseResult]:
    groups: dict[str, list[Outcome]] = {}
    for outcome in outcomes:
        if outcome.outcome in ("failed", "blocked") and cause_of(outcome):
            groups.setdefault(cause_of(outcome), []).append(outcome)
    order = {cause.id: number for number, cause in enumerate(settings.assignment.causes)}
    found = [
        _summary(name, group, settings)
        for name, group in groups.items()
        if any(outcome.outcome == "failed" for outcome in group)
    ]
    return sorted(found, key=lambda one: (one.tier != "required", order.get(one.id, len(order))))


def _summary(name: str, group: list[Outcome], settings: Settings) -> CauseResult:
    def clumsiness(outcome: Outcome) -> tuple[bool, bool, int]:
        shown = outcome.evidence
        size = len(shown.keys) + len(shown.picture) + len(shown.dialogue) if shown else 0
        # In steps of ten, so that the first of a rule's examples is not lost for a line or two.
        return outcome.tier != "required", outcome.id in settings.edition.hidden, size // 10

    failed = sorted((outcome for outcome in group if outcome.outcome == "failed"), key=clumsiness)
    example, rule_names = failed[0], settings.edition.catalogue.rule_names
    return CauseResult(
        name,
        example.headline or f'Your program does not pass "{rule_names[example.rule]}".',
        example.hint,
        example.tier,
        [outcome.id for outcome in failed],
        [outcome.id for outcome in group if outcome.outcome == "blocked"],
    )
