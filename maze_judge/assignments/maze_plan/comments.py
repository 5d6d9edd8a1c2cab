"""Where each test stands in its script, and the comment and title that go with it."""

import re
from collections import Counter
from dataclasses import dataclass

import tree_sitter_bash
import tree_sitter_python
from tree_sitter import Language, Node, Parser

from .syntax_trees import descendants, text_of
from .trace import Passage

_ENDS_A_TEST = re.compile(r"\s*(?:fi|done|esac|\})\s*(?:#.*)?$")
_TITLE = re.compile(r"""\s*(?:echo|printf|print)\b[^"']*f?["'](.*)["'][^|>"']*$""")


@dataclass(frozen=True)
class Heading:
    line: int
    comment: str
    title: str  # what the script prints or calls it


class Source:
    def __init__(self, text: str, python: bool) -> None:
        self.lines = text.split("\n")
        grammar = tree_sitter_python if python else tree_sitter_bash
        root = Parser(Language(grammar.language())).parse(text.encode()).root_node
        self._comments: dict[int, str] = {}
        self._functions: list[tuple[int, int, str]] = []
        self._in_helpers: set[int] = set()
        for node in descendants(root):
            line = node.start_point.row + 1
            if node.type == "comment" or (python and _is_docstring(node)):
                words = text_of(node).strip("#\"' \n\t=-*~")
                if re.search(r"\w\w", words) and not text_of(node).startswith("#!"):
                    self._comments[line] = " ".join(words.split())
            elif node.type == "function_definition":
                name = text_of(node.child_by_field_name("name"))
                self._functions.append((line, node.end_point.row + 1, name))
                if _is_helper(node, name):
                    self._in_helpers.update(range(line, node.end_point.row + 2))

    def headings(self, passages: list[Passage], marks: list[list[str]]) -> list[Heading]:
        """`marks` holds each test's arguments and messages, by which to find its row in a table."""
        uses = Counter(line for passage in passages for line in set(passage.lines))
        lines: list[int] = []
        code = {*uses, *(step.line for passage in passages for step in passage.steps)}
        for passage, words in zip(passages, marks, strict=True):
            alone = [line for line in passage.lines if uses[line] == 1]
            own = next(
                (line for line in alone if line not in self._in_helpers), max(alone, default=0)
            )
            lines.append(own or self._row(words, code.union(lines)) or self._looped(passage))
        return [self._heading(line, set(lines), set(uses)) for line in lines]

    def _looped(self, passage: Passage) -> int:
        tests = (n for n in passage.lines if "test" in (self._function(n) or (0, 0, ""))[2].lower())
        return (
            passage.lines[-1]
            if not self._function(passage.lines[-1]) and len(passage.lines) == 2
            else next(tests, passage.lines[0])
        )

    def _row(self, words: list[str], taken: set[int]) -> int:
        def found(line: int) -> int:
            text = self.lines[line - 1].lower()
            return (
                0
                if text.lstrip().startswith("#")
                else sum(len(w) for w in words if w.lower() in text)
            )

        free = [n for n in range(1, len(self.lines) + 1) if n not in taken]
        best = max(free, key=found, default=0)
        return best if best and found(best) > 4 else 0

    def _function(self, line: int) -> tuple[int, int, str] | None:
        return next((f for f in reversed(self._functions) if f[0] <= line <= f[1]), None)

    def _heading(self, line: int, tests: set[int], calls: set[int]) -> Heading:
        if not 0 < line <= len(self.lines):
            return Heading(line, "", "")
        function = self._function(line)
        own = function and sum(function[0] <= n <= function[1] for n in tests) <= 3
        comments, titles = [self._comments.get(line, "")], []
        if function and own:
            titles.append(function[2])
        inside = function[0] if function and own else line
        for above in range(line - 1, max(min(line - 15, inside - 4), 0), -1):
            text = self.lines[above - 1]
            if above < inside and (above in tests | calls or _ENDS_A_TEST.match(text)):
                break
            if above < inside and (other := self._function(above)) and other != function:
                break
            comments.append(self._comments.get(above, ""))
            if (title := _TITLE.match(text)) and not titles:
                titles.append(title[1])
            # A comment further up, beyond a gap, heads a section or the script.
            if any(comments) and not text.strip():
                break
        return Heading(line, " ".join(filter(None, reversed(comments))), " ".join(titles))


def _is_helper(function: Node, name: str) -> bool:
    """Whether it is told what to do, so that the test is the line that calls it."""
    if parameters := function.child_by_field_name("parameters"):
        return text_of(parameters) not in ("()", "(self)") and not name.startswith("test")
    return bool(re.search(r"\$\{?[1@*]", text_of(function)))


def _is_docstring(node: Node) -> bool:
    return node.type == "expression_statement" and [c.type for c in node.children] == ["string"]
