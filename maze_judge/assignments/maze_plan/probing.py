"""Puts questions to a script: "what do you do if this call is answered so?"

Calls are independent as a rule, so one run carries a question for each of them. An probe is
written as if for one call alone. It is abandoned at its first question that has no answer yet,
and begun again after the next run, so it must always ask the same things in the same order.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from .calls import FIRST_ANSWER, NEUTRAL, Answer, Call
from .expectations import Expectations, expected
from .script_runner import Run, ScriptRunner
from .trace import Kind, Passage, Step

T = TypeVar("T")
_MOST_RUNS = 250


@dataclass(frozen=True)
class Reaction:
    steps: tuple[Step, ...]
    expectations: Expectations = field(default_factory=Expectations)
    error: str = ""


_UNREACHED = Reaction((Step(Kind.FAILURE, 0, "unreached"),))


class _UnaskedError(Exception):
    def __init__(self, answer: Answer) -> None:
        self.answer = answer


class ExhaustedError(Exception):
    """The script hangs too often, or needs more runs than any marking can afford."""


@dataclass
class CallSite:
    """A place where the script calls the program, and all that has been seen of it."""

    call: Call
    passage: Passage
    group: str  # calls that are checked together, later, share one
    resting: Answer = FIRST_ANSWER  # what it is told while others are being asked about
    reactions: dict[Answer, Reaction] = field(default_factory=dict)
    noise: set[str] = field(default_factory=set)  # steps that other calls decide

    def fitted(self, answer: Answer) -> Answer:
        """Only a script that listens as it goes can tell one turn from another."""
        if self.call.live:
            return answer if self.call.live == "terminal" else replace(answer, last=-1)
        return replace(answer, turns=("".join(answer.turns),), last=-1)

    def ask(self, answer: Answer) -> Reaction:
        answer = self.fitted(answer)
        if answer not in self.reactions:
            raise _UnaskedError(answer)
        return self.reactions[answer]


class Prober:
    def __init__(self, runner: ScriptRunner, read: Callable[[Path], str], first: Run) -> None:
        self.runner, self._read = runner, read
        self.sites: dict[str, CallSite] = {}
        self.listening = True
        self.first = first
        self._stops = 0
        self._absorb(first, {}, set())

    def settle(self, probe: Callable[[CallSite], T]) -> dict[str, T]:
        """Each call's result, after as many runs as the longest probe needs."""
        results: dict[str, T] = {}
        while True:
            questions: dict[str, Answer] = {}
            busy: set[str] = set()
            for key, site in self.sites.items():
                if key in results or site.group in busy:
                    continue
                try:
                    results[key] = probe(site)
                except _UnaskedError as unasked:
                    questions[key] = unasked.answer
                    busy.add(site.group)
            if not questions:
                return results
            self.run(questions)
            if not any(answer in self.sites[key].reactions for key, answer in questions.items()):
                for key, answer in questions.items():
                    self.sites[key].reactions[answer] = _UNREACHED

    def run(self, questions: dict[str, Answer]) -> Run:
        answers = {key: site.fitted(site.resting) for key, site in self.sites.items()} | questions
        run = self.runner.run(answers, self.listening)
        self._stops += bool(run.cut_short)
        if self._stops > 2 or self.runner.runs > _MOST_RUNS:
            raise ExhaustedError
        self._absorb(run, answers, set(questions))
        return run

    def run_passing(self) -> Run:
        """A run in which every test hears what it wants, as far as that is known."""
        self.listening = True
        run = self.run({})
        self.listening = False
        return run

    def partners(self, site: CallSite) -> list[CallSite]:
        return [s for s in self.sites.values() if s.group == site.group and s is not site]

    def _absorb(self, run: Run, answers: dict[str, Answer], asked: set[str]) -> None:
        passages = run.trace.passages
        for index, passage in enumerate(passages):
            if passage.key not in run.calls:
                continue
            call, checked = run.calls[passage.key], _checked_in(passages, index)
            if call.key not in self.sites:
                self.sites[call.key] = CallSite(call, passage, checked.key)
            site = self.sites[call.key]
            if len(call.input) > len(site.call.input):
                site.call = replace(site.call, input=call.input)
        for passage in passages:
            if passage.key in run.calls:
                site = self.sites[passage.key]
                if passage.key in asked or not self.partners(site):
                    shared = next((p for p in passages if p.key == site.group), passage)
                    self._note(site, answers.get(passage.key, FIRST_ANSWER), passage, shared)

    def _note(self, site: CallSite, answer: Answer, own: Passage, shared: Passage) -> None:
        steps = tuple(own.steps if own is shared else own.steps + shared.steps)
        if known := site.reactions.get(answer):
            if not self.partners(site):
                site.noise |= {step.text for step in steps} ^ {step.text for step in known.steps}
            return
        sought = Expectations()
        if self.listening:
            said, text = "".join(answer.turns), self.runner.script.text
            written = _written(own)

            def read(name: str) -> str:
                text = "" if name in written else self._read(site.call.folder / name)
                return "" if NEUTRAL in text else text

            sought = expected(shared, said, read, text)
        site.reactions[answer] = Reaction(steps, sought, own.error)


def _written(passage: Passage) -> list[str]:
    return re.findall(r""">\s*["']?([^\s"'$>&]+)(?:["'\s]|$)""", passage.command)


def _checked_in(passages: list[Passage], index: int) -> Passage:
    """The passage that holds a call's checks: its own, unless they wait for a later call."""
    own = passages[index]
    for passage in passages[index:]:
        if passage is not own and (passage.opens_test or not passage.called):
            break
        if passage is not own and _written(passage)[:1] == _written(own)[:1] != []:
            break  # Its output is written over before anything looks at it.
        if any(s.kind is not Kind.EFFECT for s in passage.steps) or passage.operands:
            return passage
        if passage.lines[0] in {step.line for step in passage.steps} and passage.command:
            break  # as in `./maze file && echo ok`
    return own
