"""Runs a Python test script, instrumented, and writes the trace that trace.py describes.

python -m harness.tracer SCRIPT [ARGUMENT...]
"""

import ast
import builtins
import importlib.machinery
import itertools
import os
import pathlib
import re
import runpy
import sys
import traceback
import types
from typing import Any, TypeVar

from . import timeouts
from .instrument import instrument

T = TypeVar("T")
_CONTROL, _COPY = os.environ["PLAN_CONTROL"], os.environ["PLAN_COPY"]
_TRACE = os.open(f"{_CONTROL}/trace", os.O_WRONLY | os.O_APPEND | os.O_CREAT)
_starts = itertools.count()
_held: dict[int, list[tuple[Any, str]]] = {}


def _log(*fields: object) -> None:
    os.write(_TRACE, ("\036" + "\037".join(map(str, fields))).encode(errors="replace"))


def _frames() -> list[tuple[str, int]]:
    """Where the student's code has got to, innermost first."""
    stack = traceback.walk_stack(sys._getframe())
    return [(f.f_code.co_filename, n) for f, n in stack if f.f_code.co_filename.startswith(_COPY)]


def _step(kind: str, text: str) -> None:
    line = sys._getframe(2).f_lineno
    if str(line) == os.environ["PLAN_STOP"]:
        os._exit(1)
    _log(kind, line, text)


def effect(text: str) -> None:
    _step("effect", text)


def begin(name: str) -> None:
    _step("begin", name)


def check(value: T) -> T:
    _step("check", "")
    return value


def truth(value: T) -> T:
    _step("weak", str(bool(value)))
    return value


def choice(value: T, yes: str, no: str) -> T:
    _step("check", "")
    _step("effect", yes if value else no)
    return value


def hold(value: T, kind: str) -> T:
    """The left of a comparison, whose right may yet start the program."""
    _held.setdefault(id(sys._getframe(1)), []).append((value, kind))
    return value


def pattern(value: T) -> T:
    """What `search` or the like is called on, which may have been compiled long before."""
    if isinstance(value, re.Pattern):
        _held.setdefault(id(sys._getframe(1)), []).append((value, "regex"))
    return value


def operand(value: T, kind: str) -> T:
    for earlier in _held.pop(id(sys._getframe(1)), []):
        _log_operand(*earlier)
    _log_operand(value, kind)
    return value


def _log_operand(value: Any, kind: str) -> None:
    several = isinstance(value, list | tuple | set)
    for item in list(value)[:20] if several else [value]:
        if isinstance(item, re.Pattern):
            _log_operand(item.pattern, "regex")
        elif isinstance(item, bytes):
            _log_operand(item.decode(errors="replace"), kind)
        elif isinstance(item, str):
            _log("operand", kind, timeouts.turn(), item[:20000].replace("\035", ""))
        elif type(item) is int:
            _log("operand", "number", "", item)
        elif getattr(item, "__name__", "") == "EOF" and not several:
            _log("operand", "end", timeouts.turn(), "")


def failed() -> None:
    """Logs the exception in hand: a check that failed, or a fault in the script itself."""
    error = sys.exception()
    assert error is not None
    name = type(error).__name__
    if name in ("Skipped", "SkipTest") or (isinstance(error, SystemExit) and not error.code):
        raise error
    own = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.startswith(_COPY)]
    verdicts = ("AssertionError", "Failed", "SystemExit", "CalledProcessError", "TIMEOUT", "EOF")
    message = "" if name in verdicts else f"{name}: {error}"
    _log("raised", own[-1].lineno if own else 0, message)


def _announce(environment: Any) -> None:
    """Tells the stand-in, which is about to start, where it was called from."""
    frames = _frames() or [("", 0)]
    lines = " ".join(str(line) for file, line in frames if file == frames[-1][0])
    at = f"{os.getpid()}.{next(_starts)}|{os.path.basename(frames[-1][0])} {lines}"
    _log("step", at, frames[-1][0], "")
    os.environ["PLAN_AT"] = at
    if environment is not None:
        environment.update({k: v for k, v in os.environ.items() if k.startswith("PLAN_")})


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event in ("subprocess.Popen", "os.system"):
        _announce(arguments[3] if event == "subprocess.Popen" else None)
    elif event == "open" and isinstance(arguments[0], str) and arguments[1] == "r":
        path = os.path.abspath(arguments[0])
        if path.startswith(_COPY) and not path.endswith((".py", ".pyc")):
            _log("opened", path)


def _leave(status: object = 0) -> None:
    """Only giving up after a test has failed is overruled."""
    ours = sys._getframe(1).f_code.co_filename.startswith(_COPY)
    if not (status and ours and os.listdir(f"{_CONTROL}/calls")):
        raise SystemExit(status)
    _step("quit", "")


def _compile_own_files() -> None:
    loader: Any = importlib.machinery.SourceFileLoader
    original = loader.get_code

    def get_code(self: Any, name: str) -> Any:
        return _code(self.path) if self.path.startswith(_COPY) else original(self, name)

    loader.get_code = get_code


def _code(path: str) -> types.CodeType:
    with open(path, encoding="utf-8") as file:
        return compile(instrument(file.read(), path), path, "exec")


def _runs_itself(source: str) -> bool:
    """False for a file of tests that leaves the running to pytest or unittest."""
    calls = (
        ast.unparse(part.func)
        for statement in ast.parse(source).body
        if isinstance(statement, ast.Expr | ast.If | ast.For | ast.Try | ast.With)
        for part in ast.walk(statement)
        if isinstance(part, ast.Call)
    )
    tests = re.search(r"^\s*def test", source, re.M)
    running = any(re.search(r"main|test|run|^\w$|^f\w*$", c, re.I) for c in calls)
    return not tests or (running and "pytest.main" not in source)


def _siblings(path: str) -> list[str]:
    """The other files that pytest would collect from the same folder."""
    found = sorted(pathlib.Path(path).parent.glob("*.py"))
    named = [p for p in found if re.fullmatch(r"test_.*|.*_test", p.stem) and str(p) != path]
    return [str(p) for p in named if re.search(rb"^\s*def test", p.read_bytes(), re.M)]


def main() -> None:
    del sys.argv[0]
    path = os.path.abspath(sys.argv[0])
    with open(path, encoding="utf-8") as file:
        source = file.read()
    vars(builtins).update(plan_tracer=sys.modules[__name__], exit=_leave)
    vars(sys).update(exit=_leave)
    sys.path[0] = os.path.dirname(path)
    sys.addaudithook(_audit)
    timeouts.install(_announce, bool(os.environ["PLAN_PEXPECT"]))
    _compile_own_files()
    if not _runs_itself(source):
        if "pytest" not in source and not re.search(r"^def test|^class \w+:", source, re.M):
            source += "\nimport unittest; unittest.main()"
        else:
            sys.argv = ["pytest", path, *_siblings(path), "-qs", "--assert=plain"]
            sys.argv += ["-p", "no:cacheprovider", "--continue-on-collection-errors"]
            sys.argv += ["-c", os.devnull, "--rootdir", _COPY, "--confcutdir", _COPY]
            runpy.run_module("pytest", run_name="__main__")
    module = types.ModuleType("__main__")
    module.__file__ = path
    sys.modules["plan_tracer"], sys.modules["__main__"] = sys.modules[__name__], module
    try:
        exec(compile(instrument(source, path), path, "exec"), vars(module))
    except Exception:
        failed()


if __name__ == "__main__":
    main()
