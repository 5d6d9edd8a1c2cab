"""Rewrites a Python test script so that it reports its steps, and goes on past a failure.

The code that it adds calls the functions of `tracer`, by the name `plan_tracer`.
"""

import ast
import re
from itertools import takewhile

_CHECKING = re.compile(
    r"assert\w*|expect\w*|search|match|fullmatch|findall|compile|count|r?find|index|\w+swith"
)
_PLAIN = (ast.Expr, ast.Assign, ast.AugAssign, ast.Raise)


def instrument(source: str, path: str) -> ast.Module:
    tree = ast.parse(source, path)
    _Rewriter().generic_visit(tree)
    return ast.fix_missing_locations(tree)


def _report(name: str, at: ast.AST, *arguments: ast.expr | str) -> ast.expr:
    function = ast.Attribute(ast.Name("plan_tracer", ast.Load()), name, ast.Load())
    # On the first line, which is the one that Python gives as the call's.
    function.lineno = function.end_lineno = getattr(at, "lineno", 1)
    function.col_offset = function.end_col_offset = 0
    given = [ast.Constant(a) if isinstance(a, str) else a for a in arguments]
    return ast.copy_location(ast.Call(function, given, []), at)


def _statement(name: str, at: ast.AST, *arguments: ast.expr | str) -> ast.stmt:
    return ast.copy_location(ast.Expr(_report(name, at, *arguments)), at)


def _survived(body: list[ast.stmt], caught: str, at: ast.AST) -> ast.stmt:
    """The body, with its failure logged rather than raised."""
    kind = ast.Name(caught, ast.Load())
    handler = ast.ExceptHandler(kind, None, [_statement("failed", at)])
    return ast.copy_location(ast.Try(body, [handler], [], []), at)


def _is_boolean(node: ast.AST) -> bool:
    if isinstance(node, ast.Constant):
        return isinstance(node.value, bool)
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and node.func.id in ("all", "any", "bool")
    if isinstance(node, ast.BoolOp):
        return any(map(_is_boolean, node.values))
    return isinstance(node, ast.Compare) or isinstance(getattr(node, "op", None), ast.Not)


def _name_least_status(node: ast.Compare) -> None:
    """`status > 1` becomes `status >= 2`, so that the trace shows a status that passes."""
    match node:
        case ast.Compare(left, [ast.Gt()], [ast.Constant(int(bound)) as constant]):
            if re.search(r"(?:code|status|\brc)$", ast.unparse(left)):
                node.ops, constant.value = [ast.GtE()], bound + 1


def _called(node: ast.AST) -> str:
    function = getattr(node, "func", None)
    return getattr(function, "attr", "") or getattr(function, "id", "")


class _Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self._guarded = False  # inside the script's own `try`, which decides what a failure means
        self._in_boolean = False

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        if isinstance(node, ast.pattern):
            return node
        if isinstance(node, ast.keyword) and isinstance(node.value, ast.Constant):
            return node  # `text=True` is no verdict
        if isinstance(node, ast.expr):
            return self._expression(node)
        if isinstance(node, ast.FunctionDef):
            return self._function(node)
        if isinstance(node, ast.Try):
            return self._try(node)
        if isinstance(node, (*_PLAIN, ast.Assert)):
            return self._simple(node)
        self.generic_visit(node)
        if isinstance(node, ast.If):
            node.test = _report("check", node.test, node.test)
        return node

    def _function(self, node: ast.FunctionDef) -> ast.AST:
        outer, self._guarded = self._guarded, False
        self.generic_visit(node)
        self._guarded = outer
        parts = list(ast.walk(node))
        yields = any(isinstance(part, ast.Yield | ast.YieldFrom) for part in parts)
        if node.name.lower().startswith("test") and not yields:
            survived = _survived(node.body, "BaseException", node)
            node.body = [_statement("begin", node, node.name), survived]
        return node

    def _try(self, node: ast.Try) -> ast.AST:
        body, node.body = node.body, []
        self.generic_visit(node)
        outer, self._guarded = self._guarded, self._guarded or bool(node.handlers)
        node.body = self.generic_visit(ast.Module(body, [])).body  # type: ignore[attr-defined]
        self._guarded = outer
        return node

    def _simple(self, node: ast.stmt) -> ast.AST | list[ast.stmt]:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return node
        text, name = ast.unparse(node), _called(getattr(node, "value", node))
        is_flag = isinstance(getattr(node, "value", None), ast.Constant)
        self.generic_visit(node)
        expects = name.startswith("expect") and not self._guarded
        if isinstance(node, ast.Assert) or name.startswith(("assert", "expect")):
            caught = "Exception" if expects and isinstance(node, ast.Expr) else "AssertionError"
            checked = _statement("check", node, "")
            return ast.copy_location(
                ast.Try([_survived([node], caught, node)], [], [], [checked]), node
            )
        if isinstance(node, ast.Assign):
            # Copying the output from one place to another is no verdict.
            is_verdict = isinstance(node.value, ast.JoinedStr | ast.BinOp) or is_flag
            return [_statement("effect", node, text), node] if is_verdict else node
        return [_statement("effect", node, text), _survived([node], "AssertionError", node)]

    def _expression(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Compare):
            _name_least_status(node)
        outermost = _is_boolean(node) and not self._in_boolean
        if isinstance(node, ast.IfExp):
            texts = ast.unparse(node.body), ast.unparse(node.orelse)
        self._in_boolean |= outermost
        self.generic_visit(node)
        self._in_boolean &= not outermost
        if isinstance(node, ast.IfExp):
            node.test = _report("choice", node, node.test, *texts)
        elif isinstance(node, ast.Compare) and len(node.ops) == 1:
            if not isinstance(node.ops[0], ast.Is | ast.IsNot):
                node.left = _report("hold", node, node.left, "text")
                node.comparators = [_report("operand", node, node.comparators[0], "text")]
        elif isinstance(node, ast.Call) and _CHECKING.fullmatch(name := _called(node)):
            regex = re.search(r"Regex|^expect$|search|match|findall|compile", name)
            operands = 1 if name in ("assertTrue", "assertFalse") else 2
            kind = "regex" if regex else "text"
            if regex and isinstance(node.func, ast.Attribute) and node.args:
                node.func.value = _report("pattern", node.func.value, node.func.value)
            given = list(takewhile(lambda a: not isinstance(a, ast.Starred), node.args[:operands]))
            node.args[: len(given)] = [
                _report("operand" if a is given[-1] else "hold", a, a, kind) for a in given
            ]
        return _report("truth", node, node) if outermost else node
