"""Reads the trace of one run: which calls were made, and what the script did after each.

Records begin with \\036 and their fields are parted by \\037:

    step AT FILE COMMAND   bash is about to run a command, or Python to start a process
    call AT KEY            the stand-in was started by that step
    words AT TEXT          a bash command with its variables filled in
    failed AT STRICT       the last bash command failed, outside any condition
    quit LINE              the script tried to give up
    effect, check, weak, begin LINE TEXT    a Python statement, condition, boolean or test function
    operand KIND TURN TEXT something that Python compared or searched for
    raised LINE ERROR      a Python check failed, or (with an error) the script itself did
    opened PATH            Python read a file
"""

import math
import re
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from .calls import ODD_STATUS

_CONDITION = re.compile(r"(?:! *)?(?:\[\[? |test |[ef]?grep |cmp |diff |case |awk |\(\(.*[<>=!]=)")
_FILE_TEST = re.compile(r"(?:\[\[?|test) +(?:! +)?-[defrwx] ")
_UNEVENTFUL = re.compile(r"(?:for|read|IFS=\S* +read|local|set|true|:)(?: |$)|\w+=\"?[$`](?!\(\()")
_VARIABLE = re.compile(r"(?:\$\{?|(?<![\w-]))([A-Za-z_]\w*|(?<=\$)\?)\}?")
_REDIRECT = re.compile(r"""'[^']*'|"[^"]*"|<<.*|(?<!\d)< *("[^"]+"|[^\s(&<][^\s;|&>]*)""", re.S)


class Kind(Enum):
    EFFECT = auto()  # something done, such as printing a verdict
    CHECK = auto()
    WEAK = auto()  # a value returned or kept, which counts only where nothing else tells
    FAILURE = auto()  # a failed assertion


@dataclass(frozen=True)
class Step:
    kind: Kind
    line: int
    text: str
    decided: bool = False  # it came straight after a check, so may be a verdict


@dataclass
class Passage:
    """The part of a run from one call of the program to the next."""

    key: str
    file: str
    lines: tuple[int, ...]  # the call's line, then those of the functions that led there
    command: str = ""
    called: bool = True  # False where the script failed to start the program
    opens_test: bool = False
    steps: list[Step] = field(default_factory=list)
    before: list[str] = field(default_factory=list)  # filled-in commands that led up to it
    commands: list[str] = field(default_factory=list)  # and those after it
    operands: list[tuple[str, int | None, str]] = field(default_factory=list)
    error: str = ""


@dataclass
class Trace:
    passages: list[Passage] = field(default_factory=list)
    errors: list[tuple[int, str]] = field(default_factory=list)
    opened: set[str] = field(default_factory=set)
    commands: list[str] = field(default_factory=list)
    last_line: int = 0
    lines_before_last_call: set[int] = field(default_factory=set)
    strict_stops: list[tuple[int, str]] = field(default_factory=list)  # where `set -e` would end it


def read_trace(text: str, programs: set[str]) -> Trace:
    records = [record.split("\037") for record in text.split("\036")[1:]]
    reader = _Reader({r[1]: r[2].strip() for r in records if r[0] == "call" and r[2:]}, programs)
    for kind, *fields in _in_order(records):
        try:
            reader.take(kind, fields)
        except (ValueError, IndexError):
            continue  # cut short, or written over by the script
    # A function that was handed the input, and went on to start the program, is no test itself.
    passages = reader.trace.passages
    wrappers = [a for a, b in pairwise(passages) if not a.called and _is_within(b.lines, a.lines)]
    reader.trace.passages = [p for p in passages if not any(p is w for w in wrappers)]
    return reader.trace


def _is_within(inner: tuple[int, ...], outer: tuple[int, ...]) -> bool:
    """Whether a step is in a function that the outer step called."""
    return len(inner) > len(outer) and inner[-len(outer) :] == outer


def _in_order(records: list[list[str]]) -> list[list[str]]:
    """The parts of a pipeline race to write, but each step's AT says where it branched off."""
    steps = [record for record in records if record[0] == "step" and len(record) == 4]
    if not any(command for *_, command in steps):
        return records
    # A command runs only after those that are substituted into it.
    waits = {at for _, at, _, command in steps if re.search(r"[$<]\((?!\()|`", command)}

    def place(record: list[str]) -> tuple[float, ...]:
        path = map(int, re.findall(r"\d+", record[1].partition("|")[0]))
        return (*path, math.inf) if record[1] in waits else tuple(path)

    return sorted((record for record in records if record[1:]), key=place)


class _Reader:
    def __init__(self, calls: dict[str, str], programs: set[str]) -> None:
        self.trace, self._calls = Trace(), calls
        names = "|".join(re.escape(name.rpartition("/")[2]) for name in programs)
        self._program = re.compile(
            rf"""(?!\w+=|[^<]*(?:\$\(|`))(?:(?:\S+ +){{0,4}}?\S*/(?:{names})\b|timeout|"?\$)"""
        )
        self._passage = Passage("", "", ())
        self._test: Passage | None = None  # a Python test that has not yet called the program
        self._unmet: Step | None = None  # the latest check to fail outside a condition
        self._seen: set[int] = set()
        self._numbers = {"?": str(ODD_STATUS)}  # what each variable holds, if a number
        self._last = Step(Kind.EFFECT, 0, "")

    def take(self, kind: str, fields: list[str]) -> None:
        if kind == "step":
            self._step(fields[0], fields[1], fields[2])
        elif kind == "words":
            self._passage.commands.append(self._with_status(fields[1].rstrip(" \n")))
            self.trace.commands.append(fields[1])
        elif kind == "failed":
            self._failed(strict=bool(fields[1].strip()))
        elif kind in ("effect", "check", "weak"):
            self._add(Kind[kind.upper()], int(fields[0]), fields[1])
        elif kind == "begin":
            self._passage = self._test = Passage(f"{fields[1]}.0", "", (int(fields[0]),))
        elif kind == "operand":
            turn = int(fields[1]) if fields[1] else None
            self._passage.operands.append((fields[0], turn, fields[2]))
        elif kind == "raised":
            self._raised(int(fields[0]), fields[1])
        elif kind == "opened":
            self.trace.opened.add(fields[0])

    def _with_status(self, command: str) -> str:
        """Bash leaves the variables of `(( rc == want ))` and `case $rc` as they were written."""
        if re.match(r"\w+=|(?:local|declare|readonly|export) ", command):
            self._numbers |= dict(re.findall(r"(?<![^ ])(\w+)=(\d+)(?![^ ])", command))
        if not re.match(r"\(\(|case |\[\[ \w+ -(?:eq|ne|[gl][te]) ", command):
            return command
        filled = _VARIABLE.sub(lambda found: self._numbers.get(found[1], found[0]), command)
        return filled if re.search(rf"\b{ODD_STATUS}\b", filled) else command

    def _step(self, at: str, file: str, command: str) -> None:
        command = command.rstrip()
        numbers = re.search(r"(?: \d+)+(?= *$)", at)
        lines = tuple(int(n) for n in (numbers[0] if numbers else "0").split() if n != "0") or (0,)
        if at in self._calls:
            self._open(Passage(self._calls[at], file, lines, command))
        elif command == self._passage.command and lines[1:] == self._passage.lines:
            return  # Bash reports a function's call again as it enters it.
        elif redirected_from(command) and self._program.match(command):
            key = f"{'_'.join(map(str, lines))}.{len(self.trace.passages)}"
            self._open(Passage(key, file, lines, command, called=False))
        if not command:
            return
        if name := redirected_from(command):
            self.trace.opened.add(name)
        if self._unmet is self._last and re.fullmatch(r"\S+=\(?\$\?\)?", command):
            self._add(Kind.WEAK, lines[0], "unmet")  # kept, perhaps to be told at the end
        if at in self._calls or _UNEVENTFUL.match(command) or _FILE_TEST.match(command):
            self._last = Step(Kind.EFFECT, lines[0], "")
            self.trace.last_line = lines[0]
        elif _CONDITION.match(command):
            steps = self._passage.steps
            feeds = (
                steps and steps[-1].line == lines[0] and re.match("echo|printf|cat", steps[-1].text)
            )
            # In a loop, the verdict of one round comes just before the check of the next.
            if feeds and not (steps[-1].decided and steps[1:] and steps[-2].text == command):
                steps.pop()
            if command.startswith("case "):
                self._passage.commands.append(self._with_status(command))
            self._add(Kind.CHECK, lines[0], command)
        else:
            self._add(Kind.WEAK if command.startswith("return") else Kind.EFFECT, lines[0], command)

    def _open(self, passage: Passage) -> None:
        passage.before = self._passage.commands[-25:]
        passage.opens_test, self._test = self._test is not None, None
        self._passage = passage
        self.trace.passages.append(passage)
        self.trace.lines_before_last_call |= self._seen

    def _add(self, kind: Kind, line: int, text: str) -> None:
        self._last = Step(kind, line, text, decided=self._last.kind is Kind.CHECK)
        self._passage.steps.append(self._last)
        self._seen.add(line)
        self.trace.last_line = line

    def _failed(self, strict: bool) -> None:
        last = self._last
        self._unmet = last if last.kind is Kind.CHECK else None
        if strict:
            self.trace.strict_stops.append((last.line, last.text))
        if last.kind is Kind.CHECK and (strict or last.text.startswith(("diff", "cmp"))):
            self._passage.steps.append(Step(Kind.FAILURE, last.line, "unheeded"))

    def _raised(self, line: int, error: str) -> None:
        if error:
            self.trace.errors.append((line, error))
        if self._test is not None and error:
            self._test.called = False
            self._open(self._test)
        self._passage.error = self._passage.error or (error and f"line {line} raises {error}")
        self._add(Kind.FAILURE, line, "")


def redirected_from(command: str) -> str:
    found = (match[1] for match in _REDIRECT.finditer(command) if match[1])
    return next(found, "").strip("\"'")
