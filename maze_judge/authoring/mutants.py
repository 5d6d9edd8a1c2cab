"""Wrong versions of a model answer in Python or C, each with one small mistake."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import NamedTuple

import tree_sitter_c
import tree_sitter_python
from tree_sitter import Language, Node, Parser

from maze_judge.errors import JudgeError
from maze_judge.files import read_text

_GRAMMARS = {".py": tree_sitter_python, ".c": tree_sitter_c}
_OPERATORS = {
    "<": ("<=", ">"), "<=": ("<", ">"), ">": (">=", "<"), ">=": (">", "<"), "==": ("!=",),
    "!=": ("==",), "+": ("-",), "-": ("+",), "*": ("+",), "/": ("*",), "//": ("/",), "%": ("*",),
    "**": ("*",), "+=": ("-=",), "-=": ("+=",), "and": ("or",), "or": ("and",), "&&": ("||",),
    "||": ("&&",),
}  # fmt: skip
_WITH_OPERATORS = (
    "binary_operator", "comparison_operator", "boolean_operator", "augmented_assignment",
    "binary_expression", "assignment_expression",
)  # fmt: skip
_NUMBERS = ("integer", "float", "number_literal")
_NAMES = {"upper": "lower", "lower": "upper", "isupper": "islower", "islower": "isupper"}
_NAMES |= {"toupper": "tolower", "tolower": "toupper", "min": "max", "max": "min", "float": "int"}
_NAMES |= {"True": "False", "False": "True", "true": "false", "false": "true", "break": "continue"}
# Calls that a program can forget and still run: without int(), it compares numbers as text.
_FORGETTABLE = ("int", "float", "abs", "fabs", "sorted", "lower", "upper", "tolower", "toupper")


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Mutant:
    code: str
    line: int
    before: str
    after: str
    changes_more_lines: bool

    def __str__(self) -> str:
        likewise = ", and likewise below" if self.changes_more_lines else ""
        return f"line {self.line}: `{self.after}` in place of `{self.before}`{likewise}"


class Source:
    def __init__(self, path: Path) -> None:
        if path.suffix not in _GRAMMARS:
            raise JudgeError(f"{path}: --prove needs one file of Python or C")
        self._code = read_text(path).encode()
        tree = Parser(Language(_GRAMMARS[path.suffix].language())).parse(self._code)
        self._nodes = list(_walk(tree.root_node))

    def numbers(self) -> list[Decimal]:
        found = (_number(node) for node in self._nodes)
        return list(dict.fromkeys(number for number in found if number is not None))

    def reads_fractions(self) -> bool:
        """In Python, which fails plainly on one that it does not expect. scanf would read half."""
        return any(node.type == "identifier" and _text(node) == "float" for node in self._nodes)

    def mutants(self) -> list[Mutant]:
        """Those that forget something come first, since students do that most."""
        has_decimals = any(number % 1 for number in self.numbers())
        step = Decimal("0.1" if has_decimals else 1)
        changes = [[_replacing(n, _text(side))] for n in self._nodes for side in _halves(n)]
        changes += [list(_forgetting(name, self._nodes)) for name in _FORGETTABLE]
        changes += [[_replacing(n, text)] for n in self._nodes for text in _replacements(n, step)]
        return list(dict.fromkeys(self._with(edits) for edits in changes if edits))

    def _with(self, edits: list[_Edit]) -> Mutant:
        code = self._code
        for edit in sorted(edits, reverse=True):
            code = code[: edit.start] + edit.text.encode() + code[edit.end :]
        rows = {self._code.count(b"\n", 0, edit.start) for edit in edits}
        before, after = (one.decode().split("\n")[min(rows)].strip() for one in (self._code, code))
        return Mutant(code.decode(), min(rows) + 1, before, after, len(rows) > 1)


def _replacing(node: Node, text: str) -> _Edit:
    return _Edit(node.start_byte, node.end_byte, text)


def _forgetting(name: str, nodes: list[Node]) -> Iterator[_Edit]:
    """Everywhere at once, as a student would: one number read as text beside another crashes."""
    for call in nodes:
        function, arguments = map(call.child_by_field_name, ("function", "arguments"))
        if function is None or arguments is None:
            continue
        receiver = function.child_by_field_name("object")
        if _text(function) == name and arguments.named_child_count == 1:
            yield _replacing(function, "")
        elif receiver and _text(function.children[-1]) == name and not arguments.named_children:
            yield _Edit(receiver.end_byte, call.end_byte, "")


def _walk(node: Node) -> Iterator[Node]:
    """Wording is the student's own, so the inside of a string is left alone."""
    yield node
    if node.type not in ("string", "string_literal", "comment") and "__name__" not in _condition(
        node
    ):
        for child in node.children:
            yield from _walk(child)
    elif node.type == "if_statement":
        yield from _walk(node.child_by_field_name("consequence") or node.children[-1])
    for part in node.children if node.type == "string" else ():
        for expression in part.children_by_field_name("expression"):
            yield from _walk(expression)


def _condition(node: Node) -> str:
    condition = node.child_by_field_name("condition")
    return _text(condition) if condition else ""


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _number(node: Node) -> Decimal | None:
    try:
        return Decimal(_text(node)) if node.type in _NUMBERS else None
    except InvalidOperation:
        return None


def _halves(node: Node) -> list[Node]:
    is_condition = node.child_count == 3 and node.children[1].type in ("and", "or", "&&", "||")
    return node.children[::2] if is_condition else []


def _replacements(node: Node, step: Decimal) -> Iterator[str]:
    if (number := _number(node)) is not None:
        is_a_limit = node.parent and any(one.type[0] in "<>" for one in node.parent.children)
        step = step if is_a_limit or "." in _text(node) else Decimal(1)
        yield from (str(number + step), str(number - step))
    elif node.parent and node.parent.type in _WITH_OPERATORS and node.type in _OPERATORS:
        yield from _OPERATORS[node.type]
    elif node.type == "not_operator":
        yield _text(node.children[-1])
    elif not node.children and _text(node) in _NAMES and node.type != "primitive_type":
        yield _NAMES[_text(node)]
