"""One submission's feedback for the terminal: all of it, or what matters most."""

from maze_judge.marking.results import ScenarioResult
from maze_judge.running.transcript import TYPED

from . import account, text
from .account import GAP, Line, Lines, bullets, labelled, said, section
from .feedback import FINDINGS, WARNINGS, Feedback, Problem

_CUT = Line("[--verbose shows the rest]", "dim")
_MOST_EXPLAINED, _MOST_HEADLINES = 3, 10
_LAST_OF_SCREEN, _MOST_OF_SCREEN = 6, 16  # the first is enough for the line that a traceback names
_LONGEST_COMMANDS = 600


def in_full(feedback: Feedback) -> Lines:
    result, lines = feedback.result, _remarks(feedback)
    for problem in feedback.problems + feedback.advice:
        lines += account.heading(problem) + labelled("Extent", problem.extent)
        for failure in problem.failures:
            lines += ([GAP] if failure is not problem.example else []) + _titled(failure)
        lines += section("Not tried until this is fixed", account.reasons(problem.untried))
    for heading, scenarios in feedback.unjudged.items():
        lines += section(heading, account.reasons(scenarios))
        lines += [x for one in scenarios if one.evidence for x in (GAP, *_titled(one))]
    lines += account.findings(FINDINGS, result.findings)
    lines += account.findings(WARNINGS, result.warnings)
    lines += [line for table in result.tables for line in account.table(table)]
    return lines + _rules(feedback) + ending(feedback)


def in_brief(feedback: Feedback) -> Lines:
    """The first problem with its example, the next few in words, and the rest by name."""
    result, problems = feedback.result, feedback.problems + feedback.advice
    lines = _cut(_trouble(feedback), 24) + _cut(_notes(feedback), 8)
    # A plan's headlines say little without their lines.
    explained = _MOST_HEADLINES if feedback.is_suggested else _MOST_EXPLAINED
    for place, problem in enumerate(problems[:_MOST_HEADLINES]):
        heading = _cut(account.heading(problem), 3)
        lines += heading if place <= explained else heading[1:]
        if place < explained:
            lines += _explained(problem, in_detail=place == 0)
    if rest := problems[_MOST_HEADLINES:]:
        lines += [Line(f"... and {len(rest)} more, which can wait.")]
    lines += _cut(account.findings(FINDINGS, result.findings), 5)
    for title, scenarios in feedback.unjudged.items():
        costly = [one for one in scenarios if one.outcome != "left-out"]
        lines += _cut(section(title, bullets(text.by_reason(costly))), 6)
    if left_out := [rule.id for rule in result.rules if rule.outcome == "left-out"]:
        lines += [GAP, *said(f"Left out of the total, as it cannot arise: {', '.join(left_out)}.")]
    lines += _cut(account.findings(WARNINGS, result.warnings), 5)
    lines += _rules(feedback, with_basis=False, with_passed=feedback.is_suggested)
    return lines + ending(feedback, is_brief=True)


def _explained(problem: Problem, in_detail: bool) -> Lines:
    example, shown = problem.example, problem.example.evidence
    lines = _cut(labelled("Happened", example.reason), 20 if in_detail else 3)
    lines += _cut(labelled("Expected", example.expected), 3) if in_detail else []
    lines += _cut(labelled("Hint", problem.hint), 2)
    lines += labelled("Extent", problem.extent if problem.untried else "")
    if not in_detail or shown is None:
        return lines
    backwards = enumerate(reversed(shown.dialogue), 1)
    last_turn = next((rows for rows, line in backwards if line.startswith(TYPED)), _MOST_OF_SCREEN)
    lines += _cut(account.picture(shown), 24) + _cut(account.typed(shown), 2)
    lines += account.screen(shown, min(max(last_turn, _LAST_OF_SCREEN), _MOST_OF_SCREEN))
    commands = account.repeating(shown)
    if sum(len(line.text) for line in commands) > _LONGEST_COMMANDS:
        return lines + labelled(
            "Repeat", "to see it for yourself, run this check again with --verbose"
        )
    return lines + commands


def _cut(lines: Lines, most: int) -> Lines:
    clipped = [line._replace(text=_clipped(line.text)) for line in lines]
    return clipped if len(lines) <= most else [*clipped[: most - 1], _CUT]


def ending(feedback: Feedback, is_brief: bool = False) -> Lines:
    result = feedback.result
    lines = [GAP]
    for words in (*text.adjustments(result), feedback.provisional):
        lines += said(_clipped(words.replace("\n", " ")) if is_brief else words)
    lines.append(Line(f"Mark:  {text.mark(result)}", "bold"))
    has_more = feedback.problems or feedback.advice or feedback.unjudged or result.tables
    more = " Add --verbose to see everything." if is_brief and has_more else ""
    return lines + said(feedback.next_step + more, "Next:  ")


def _clipped(words: str, most: int = 300) -> str:
    return words if len(words) <= most else f"{words[:most]}..."


def _titled(scenario: ScenarioResult) -> Lines:
    return labelled("Check", scenario.title) + account.example(scenario) + account.recheck(scenario)


def _trouble(feedback: Feedback) -> Lines:
    result = feedback.result
    if result.error:
        return [GAP, *said(f"{text.NOT_MARKED}: {result.error}", style="bold red")]
    return section("Nothing in your upload could be checked.", said(result.problem))


def _notes(feedback: Feedback) -> Lines:
    lines = [line for note in feedback.result.notes for line in said(note, "Note: ")]
    return [GAP, *lines] if lines else []


def _remarks(feedback: Feedback) -> Lines:
    return _trouble(feedback) + _notes(feedback)


def _rules(feedback: Feedback, with_basis: bool = True, with_passed: bool = True) -> Lines:
    rules = feedback.result.rules if feedback.is_judged else []
    rows = [
        line
        for rule in rules
        if with_passed or rule.override
        for line in account.rule_row(feedback, rule, with_basis)
    ]
    suggested = "Suggested marks" + (
        " (--verbose shows how they were reached)" if not with_basis else ""
    )
    return section(suggested if feedback.is_suggested else "Rules", rows)
