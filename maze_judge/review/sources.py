"""A student's files, highlighted, with what has been said about each line."""

import functools
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import TextLexer, get_lexer_for_filename
from pygments.util import ClassNotFound

from maze_judge.marking.results import Comment, Result
from maze_judge.reports import text
from maze_judge.reports.all_files import sources_folder

STYLE = Markup(HtmlFormatter(style="friendly").get_style_defs(".code"))  # type: ignore[no-untyped-call]


@dataclass(frozen=True)
class Source:
    name: str
    lines: list[Markup]
    notes: dict[int, list[str]]  # the judge's, by line
    comments: dict[int, list[Comment]]


def text_of(report: Path, result: Result, name: str) -> str:
    path = report / sources_folder(result) / name
    return path.read_text("utf-8", "replace") if name in result.sources and path.is_file() else ""


def sources(report: Path, result: Result, comments: list[Comment]) -> list[Source]:
    said = [(one.file, one.line, one.message) for one in (*result.findings, *result.warnings)]
    said += [(one.file, one.line, one.text) for one in result.line_notes]
    found = []
    for name in result.sources:
        source = Source(
            name,
            _highlighted(name, text_of(report, result, name)),
            defaultdict(list),
            defaultdict(list),
        )
        for file, line, words in said:
            if file == name:
                source.notes[line].append(words)
        for comment in comments:
            if comment.file == name:
                source.comments[min(comment.line, len(source.lines))].append(comment)
        found.append(source)
    return found


@functools.lru_cache(maxsize=256)
def _highlighted(name: str, code: str) -> list[Markup]:
    lexer = _lexer(Path(name).suffix.lower() or (".sh" if code.startswith("#!") else ""))
    plain = text.inert(code.expandtabs(4))
    html = highlight(plain, lexer, HtmlFormatter(nowrap=True))  # which escapes the student's text
    return [Markup(line) for line in html.removesuffix("\n").split("\n")]


@functools.cache
def _lexer(suffix: str) -> Lexer:
    try:
        lexer: Lexer = get_lexer_for_filename(f"file{suffix}", stripnl=False)
    except ClassNotFound:
        lexer = TextLexer(stripnl=False)
    return lexer
