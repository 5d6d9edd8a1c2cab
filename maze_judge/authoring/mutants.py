"""Wrong versions of a model answer in Python or C, each with one small change."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from pathlib import Path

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


@dataclass(frozen=True)
class Mutant:
    code: str
    line: int
    before: str
    after: str

    def __str__(self) -> str:
        return f"line {self.line}: `{self.after}` in place of `{self.before}`"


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

    def mutants(self) -> list[Mutant]:
        """Those that drop half of a condition come first, since students forget cases most."""
        has_decimals = any(number % 1 for number in self.numbers())
        step = Decimal("0.1" if has_decimals else 1)
        changes = [(n, _text(side)) for n in self._nodes for side in _halves(n)]
        changes += [(node, text) for node in self._nodes for text in _replacements(node, step)]
        return list(dict.fromkeys(self._with(node, text) for node, text in changes))

    def _with(self, node: Node, text: str) -> Mutant:
        code = self._code[: node.start_byte] + text.encode() + self._code[node.end_byte :]
        row = node.start_point.row
        before, after = (one.decode().split("\n")[row].strip() for one in (self._code, code))
        return Mutant(code.decode(), row + 1, before, after)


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
