"""One submission's feedback for the terminal: all of it, or as much as fits in a few screens."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from maze_judge.marking.results import ScenarioResult
from maze_judge.running.transcript import TYPED

from . import account, text
from .account import GAP, Line, Lines, bullets, labelled, said, section
from .feedback import FINDINGS, WARNINGS, Feedback

Height = Callable[[Line], int]
_CUT = Line("[--verbose shows the rest]", "dim")
_MOST_HEADLINES = 10
_LAST_OF_SCREEN = 6  # enough for the line that a traceback names

# What gets room first.
(
    _ALWAYS, _FIRST_WORDS, _HEADLINES, _REMARKS, _MARKS, _FIRST_TYPED, _WORDS, _FIRST_REPEAT,
    _FIRST_SCREEN, _FIRST_PICTURE, _HINTS, _ADVICE, _BASIS, _MORE, _SPARE,
) = range(15)  # fmt: skip


@dataclass
class _Part:
    """It is shown in the longest of its forms for which there is room."""

    forms: list[tuple[int, Lines]]  # each with its rank, the shortest first
    after: "_Part | None" = None  # the heading without which it makes no sense
    shown: Lines | None = None


def in_full(feedback: Feedback) -> Lines:
    result, lines = feedback.result, _remarks(feedback)
    for problem in feedback.problems + feedback.advice:
        lines += account.heading(problem) + labelled("Extent", problem.extent)
        for failure in problem.failures:
            lines += [GAP] * (failure is not problem.example) + _titled(failure)
        lines += section("Not tried until this is fixed", account.reasons(problem.untried))
    for heading, scenarios in feedback.unjudged.items():
        lines += section(heading, account.reasons(scenarios))
        lines += [x for one in scenarios if one.evidence for x in (GAP, *_titled(one))]
    lines += account.findings(FINDINGS, result.findings)
    lines += account.findings(WARNINGS, result.warnings)
    lines += [line for table in result.tables for line in account.table(table)]
    return lines + _rules(feedback) + ending(feedback)


def in_brief(feedback: Feedback, room: int, height: Height) -> Lines:
    parts = [*_parts(feedback, height), _Part([(_ALWAYS, ending(feedback, is_brief=True))])]
    forms = [(rank, part, lines) for part in parts for rank, lines in part.forms]
    for rank, part, lines in sorted(forms, key=lambda form: form[0]):
        extra = sum(map(height, lines)) - sum(map(height, part.shown or []))
        if rank == _ALWAYS or (extra <= room and (not part.after or part.after.shown)):
            part.shown, room = lines, room - extra
    return [line for part in parts for line in part.shown or []]


def ending(feedback: Feedback, is_brief: bool = False) -> Lines:
    result = feedback.result
    lines = [GAP, Line(f"Score: {text.score(result)}")]
    for words in (*text.adjustments(result), feedback.provisional):
        lines += said(_clipped(words.replace("\n", " ")) if is_brief else words)
    lines.append(Line(f"Mark:  {text.mark(result)}", "bold"))
    has_more = feedback.problems or feedback.advice or feedback.unjudged or result.tables
    more = " Add --verbose to see everything." * bool(is_brief and has_more)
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
    suggested = "Suggested marks" + " (--verbose shows how they were reached)" * (not with_basis)
    return section(suggested if feedback.is_suggested else "Rules", rows)


def _parts(feedback: Feedback, height: Height) -> Iterator[_Part]:
    def cut(lines: Lines, rows: int) -> Lines:
        if sum(map(height, lines)) <= rows:
            return lines
        kept: Lines = []
        for line in (line._replace(text=_clipped(line.text)) for line in lines):
            if (rows := rows - height(line)) < 1 and any(one.text for one in kept):
                break
            kept.append(line)
        return [*kept, _CUT]

    def growing(lines: Lines, rank: int, rows: int, after: _Part | None = None) -> _Part:
        forms = [(rank, cut(lines, rows)), (_MORE, cut(lines, 2 * rows)), (_SPARE, lines)]
        return _Part(forms, after)

    result, problems = feedback.result, feedback.problems + feedback.advice
    yield growing(_trouble(feedback), _FIRST_WORDS, 24)
    yield growing(_notes(feedback), _REMARKS, 7)
    for place, problem in enumerate(problems[:_MOST_HEADLINES]):
        first, example = place == 0, problem.example
        is_minor = example.tier != "required" and not feedback.is_suggested
        title = _Part([(_HEADLINES * (not first), cut(account.heading(problem), 4))])
        yield title
        rank = _FIRST_WORDS if first else _ADVICE if is_minor else _WORDS
        happened = growing(labelled("Happened", example.reason), rank, 8 if first else 4, title)
        yield happened
        yield growing(labelled("Expected", example.expected), rank if first else _MORE, 3, happened)
        yield growing(
            labelled("Hint", problem.hint), rank if first else max(rank, _HINTS), 4, title
        )
        if example.evidence:
            yield from _evidence(example, first, title)
        else:
            others = [x for why in problem.other_reasons for x in labelled("Also", why)]
            yield growing(others, _ADVICE, 4, happened)
        yield _Part([(_MORE, labelled("Extent", problem.extent))], title)
        yield _Part([(_SPARE, account.recheck(example) if first else [])], title)
    if rest := problems[_MOST_HEADLINES:]:
        yield _Part([(_ALWAYS, [GAP, Line(f"... and {len(rest)} more, which can wait.")])])
    yield growing(account.findings(FINDINGS, result.findings), _REMARKS, 6)
    for heading, scenarios in feedback.unjudged.items():
        rank = _ADVICE if feedback.problems else _REMARKS
        yield growing(section(heading, bullets(text.by_reason(scenarios))), rank, 6)
    yield growing(account.findings(WARNINGS, result.warnings), _ADVICE, 5)
    if feedback.is_suggested:
        yield _Part([(_MARKS, _rules(feedback, with_basis=False)), (_BASIS, _rules(feedback))])
    else:
        yield _Part([(_MARKS, _rules(feedback, with_passed=False)), (_SPARE, _rules(feedback))])


def _evidence(example: ScenarioResult, first: bool, title: _Part) -> Iterator[_Part]:
    """Only the first problem is sure of room for its example."""
    shown = example.evidence
    if shown is None:
        return
    yield _Part([(_FIRST_PICTURE if first else _SPARE, account.picture(shown))], title)
    typed = _Part(
        [(_FIRST_TYPED if first else _MORE, account.typed(shown, with_screen=first))], title
    )
    yield typed
    backwards = enumerate(reversed(shown.dialogue), 1)
    last_turn = next((rows for rows, line in backwards if line.startswith(TYPED)), None)
    forms = [(_FIRST_TYPED, account.screen(shown, _LAST_OF_SCREEN))]
    forms.append(
        (_FIRST_SCREEN, account.screen(shown, last_turn and max(last_turn, _LAST_OF_SCREEN)))
    )
    whole = account.screen(shown)
    yield _Part([*forms, (_ADVICE, whole)] if first else [(_SPARE, whole)], typed)
    if first:
        commands = account.repeating(shown, with_debugger=shown.crashed)
        pointer = labelled("Repeat", "--verbose gives the commands") if commands else []
        is_short = sum(len(line.text) for line in commands) < 1000
        yield _Part([(_FIRST_TYPED, pointer), *[(_FIRST_REPEAT, commands)] * is_short], title)
