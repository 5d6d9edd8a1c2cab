"""junit.xml for a CI server. It is written as text: a tree of 3,000 suites is too big to hold."""

import functools
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from html import escape

from maze_judge.marking.results import Result, Results, ScenarioResult

from . import account, text

_COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def junit(results: Results) -> bytes:
    everything = (one for result in results.submissions for one in result.scenarios)
    buffer = io.BytesIO()
    buffer.write(b"<?xml version='1.0' encoding='utf-8'?>\n")
    buffer.write(f'<testsuites name="maze-judge" {_counts(everything)}>\n'.encode())
    for result in results.submissions:
        buffer.write("".join(_suite(result)).encode())
    buffer.write(b"</testsuites>\n")
    return buffer.getvalue()


def _tag(scenario: ScenarioResult) -> str:
    """A blocked scenario earns nothing, so a CI server must not show it as harmless."""
    if scenario.outcome in ("passed", "error"):
        return scenario.outcome
    return "skipped" if scenario.tier == "advised" or scenario.outcome == "left-out" else "failure"


def _counts(scenarios: Iterable[ScenarioResult]) -> str:
    tags = Counter(map(_tag, scenarios))
    return f'tests="{tags.total()}"' + "".join(f' {k}="{tags[tag]}"' for k, tag in _COUNTS.items())


@functools.lru_cache(maxsize=4096)
def _quoted(words: str) -> str:
    return f'"{escape(text.one_line(words))}"'


def _suite(result: Result) -> Iterator[str]:
    name = _quoted(result.name)
    yield f'<testsuite name={name} time="{result.seconds}" {_counts(result.scenarios)}><properties>'
    for fact, value in _facts(result).items():
        yield f"<property name={_quoted(fact)} value={_quoted(value)}/>"
    yield "</properties>\n"
    examples = {cause.failed[0] for cause in result.causes}
    for one in result.scenarios:
        opening, tag = f"<testcase classname={name} name={_quoted(one.id)}", _tag(one)
        if tag == "passed":
            yield f"{opening}/>\n"
            continue
        message = ("advice: " if one.tier == "advised" else "") + one.reason.partition("\n")[0]
        lines = account.example(one) if one.id in examples else account.verdict(one)
        details = escape(account.plain(lines + account.recheck(one)), quote=False)
        yield f'{opening}><{tag} type="{one.outcome}" message={_quoted(message)}>'
        yield f"{details}</{tag}></testcase>\n"
    remarks = escape("\n".join(text.remarks(result)), quote=False)
    yield f"<system-out>{remarks}</system-out></testsuite>\n"


def _facts(result: Result) -> dict[str, str]:
    facts = {"mark": text.mark(result), "score": text.score(result)}
    facts["students"] = ", ".join(result.students)
    further = {
        "student_ids": ", ".join(result.student_ids),
        "cap": text.cap(result),
        "submitted": text.submitted(result),
        **{f"override:{rule.id}": text.decision(rule) for rule in result.rules},
        **{f"change:{made.kind}": text.change(made) for made in result.changes},
    }
    return facts | {fact: value for fact, value in further.items() if value}
