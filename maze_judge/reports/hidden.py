"""A result without its hidden scenarios, so that nothing in it can depend on how they went."""

from dataclasses import replace

from maze_judge.marking.results import CauseResult, Result, ScenarioResult

LATER = "Some checks are hidden, so your mark is shown once marks are published."
_NOT_YET = "it could not be tried, for a reason that is shown once marks are published"


def without_hidden(result: Result, rule_names: dict[str, str]) -> Result:
    shown = {one.id: one for one in result.scenarios if not one.hidden}
    causes = [kept for cause in result.causes if (kept := _visible_part(cause, shown))]
    secret_causes = {one.cause for one in result.scenarios if one.hidden and one.cause}
    secret_causes -= {cause.id for cause in causes}
    secret_rules = rule_names.keys() - {one.rule for one in shown.values()}
    secret_names = [rule_names[rule] for rule in secret_rules]

    def discreet(one: ScenarioResult) -> ScenarioResult:
        tells = one.cause in secret_causes or any(name in one.reason for name in secret_names)
        return replace(one, reason=_NOT_YET) if one.outcome == "blocked" and tells else one

    notes = result.notes
    for name in secret_names:
        notes = [note.replace(name, "a hidden rule") for note in notes]
    crashes = {one.hidden for one in result.scenarios if one.evidence and one.evidence.crashed}
    return replace(
        result,
        scenarios=[discreet(one) for one in shown.values()],
        causes=causes,
        notes=notes,
        findings=result.findings if crashes == {False} else [],
        tables=[],
        line_notes=[],
        cap=None,
    )


def _visible_part(cause: CauseResult, shown: dict[str, ScenarioResult]) -> CauseResult | None:
    failed = [name for name in cause.failed if name in shown]
    if not failed:
        return None
    example, blocked = shown[failed[0]], [name for name in cause.blocked if name in shown]
    return replace(cause, hint=example.hint, tier=example.tier, failed=failed, blocked=blocked)
