"""The parts of a student's feedback as lines of text, for the terminal, Gradescope and JUnit."""

from collections.abc import Iterable
from typing import NamedTuple

from maze_judge.building.sanitizers import Finding
from maze_judge.marking.results import RuleResult, ScenarioResult
from maze_judge.running.evidence import Evidence
from maze_judge.running.transcript import TYPED, shortened
from maze_judge.spec.assignment import Table

from . import text
from .feedback import Feedback, Problem

MARGIN = 11  # the width of a label such as "Happened:"
STYLES = {"passed": "green", "failed": "red", "blocked": "magenta", "error": "bold red"}


class Line(NamedTuple):
    text: str
    style: str = ""
    hang: int | None = None  # prose is wrapped with this indent, and anything else is left alone


Lines = list[Line]
GAP = Line("")


def plain(lines: Iterable[Line]) -> str:
    return "\n".join(line.text for line in lines).strip("\n")


def said(words: str, lead: str = "", style: str = "") -> Lines:
    """A sentence. Any further lines, such as a compiler's, keep their shape."""
    first, *rest = text.inert(words).split("\n")
    indent = min(len(lead), MARGIN)
    further = [Line(" " * indent + x, hang=indent if text.is_list(words) else None) for x in rest]
    return [Line(lead + first, style, len(lead)), *further] if words else []


def labelled(label: str, words: str) -> Lines:
    return said(words, f"{label + ':':<{MARGIN}}")


def section(heading: str, lines: Lines) -> Lines:
    return [GAP, *said(heading, style="bold"), *lines] if lines else []


def bullets(items: Iterable[str]) -> Lines:
    return [line for item in items for line in said(item, "- ")]


def reasons(scenarios: Iterable[ScenarioResult]) -> Lines:
    return bullets(f"{titles}: {why}" for why, titles in text.by_reason(scenarios).items())


def findings(heading: str, found: list[Finding]) -> Lines:
    return section(heading, bullets(map(text.finding, found)))


def heading(problem: Problem) -> Lines:
    style = "bold red" if problem.example.tier == "required" else "bold"
    return [GAP, *said(problem.headline, f"{problem.label}: ".ljust(MARGIN), style)]


def verdict(scenario: ScenarioResult) -> Lines:
    return labelled("Happened", scenario.reason) + labelled("Expected", scenario.expected)


def _block(label: str, rows: list[str]) -> Lines:
    shown = [text.one_line(row) for row in rows]
    if any(len(row) > 80 - MARGIN for row in shown):
        return [Line(f"{label}:"), *map(Line, shown)]
    return [Line(f"{'' if n else label + ':':<{MARGIN}}{row}") for n, row in enumerate(shown)]


def picture(evidence: Evidence) -> Lines:
    return _block("Picture", evidence.picture)


def typed(evidence: Evidence, with_screen: bool = True) -> Lines:
    legend = f"   (marked {TYPED.strip()} on the screen)" if evidence.keys and with_screen else ""
    words = evidence.typed + legend
    return labelled("Command", evidence.command) + labelled("Typed", words)


def screen(evidence: Evidence, last: int | None = None) -> Lines:
    rows = evidence.dialogue if last is None else shortened(evidence.dialogue, 0, last)
    return _block("Screen", rows)


def _command(words: str) -> Line:
    return Line(f"  {text.one_line(words)}", "cyan")


def repeating(evidence: Evidence) -> Lines:
    if not evidence.by_hand:
        return []
    repeat = evidence.repeat()
    replaces = f" (they replace {', '.join(repeat.fixed_names)})" if repeat.fixed_names else ""
    how = f"paste these beside your program{replaces}; Ctrl-C stops it"
    first = evidence.extra.get("before_repeating")
    lines = labelled("Repeat", f"{first}, and then {how}" if first else how)
    lines += [_command(words) for words in (*repeat.setup, repeat.command)]
    if repeat.debugger and evidence.has_crashed_or_hung:
        lines += labelled("Debug", "compile with -g, then run this to see the line where it stops")
        lines.append(_command(repeat.debugger))
    return lines


def example(scenario: ScenarioResult) -> Lines:
    """A failure in full, as a bug report."""
    lines = verdict(scenario) + labelled("Hint", scenario.hint)
    if shown := scenario.evidence:
        lines += picture(shown) + typed(shown) + screen(shown) + repeating(shown)
    return lines


def recheck(scenario: ScenarioResult) -> Lines:
    """It holds the path of the upload, so it is only for whoever ran the judge."""
    return [Line(f"Recheck:   {text.one_line(scenario.repeat)}")] if scenario.repeat else []


def rule_row(feedback: Feedback, rule: RuleResult, with_basis: bool = True) -> Lines:
    name, remark = feedback.rule_names[rule.id], feedback.remark_on(rule)
    if feedback.is_suggested:
        lead = f"{text.score(rule):>12}  "
    else:
        lead = f"{feedback.word_for(rule):<8}{rule.scenarios_passed:>2}/{rule.scenarios:<3}"
        name = f"{rule.id}: {name}"
    style = "" if feedback.is_suggested else STYLES.get(rule.outcome, "dim")
    lines = said(f"{name} ({remark})" if remark else name, lead, style)
    basis = rule.basis if with_basis else []
    return lines + [line for words in basis for line in said(words, " " * (len(lead) + 2), "dim")]


def table(found: Table) -> Lines:
    rows = [[text.one_line(cell) for cell in row] for row in (found.columns, *found.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=False)]
    padded = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return section(found.title, [*map(Line, padded)] if found.rows else [])
