"""Writes what a model answer did as a scenario that another right program would pass."""

import itertools
import shlex
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from maze_judge.blackbox import matching
from maze_judge.building.suffixes import SOURCES
from maze_judge.files import read_text
from maze_judge.running.run import Reply
from maze_judge.spec.catalogue import id_of

from .answers import Answer, Answers
from .model_answer import Record

_DONE = "Then it is done"


class Writer:
    def __init__(self, records: list[Record], exact: bool, model: Path) -> None:
        self.records, self.exact = records, exact
        self._answers = Answers(records, read_text(model) if model.suffix in SOURCES else "")

    def checks_nothing(self) -> bool:
        steps = (step for record in self.records for step in self._steps(record))
        return {step for step in steps if step.startswith("Then")} <= {_DONE}

    def scenarios(self, records: list[Record], names_in_use: Iterable[str] = ()) -> Iterator[str]:
        """Ids ignore letter case and most punctuation, so "y" and "Y" need telling apart."""
        taken = set(map(id_of, names_in_use))
        for record in records:
            plain = f"The input {record.given}"[:70]
            names = itertools.chain([plain], (f"{plain} ({n})" for n in itertools.count(2)))
            name = next(one for one in names if id_of(one) not in taken)
            taken.add(id_of(name))
            steps = (f"      {step}".rstrip() for step in self._worded_steps(record))
            yield "\n".join([f"    Scenario: {name}", *steps])

    def _worded_steps(self, record: Record) -> list[str]:
        """A Then that follows a Then is written as And."""
        lines, last = [], ""
        for line in self._steps(record):
            keyword = line.partition(" ")[0]
            if keyword in ("Given", "When", "Then"):
                line, last = line.replace(keyword, "And", 1) if keyword == last else line, keyword
            lines.append(line)
        return lines

    def _steps(self, record: Record) -> Iterator[str]:
        given, run = record.given, record.run
        for name, text in given.files:
            yield from _with_block(f'Given a file "{name}" that holds:', text.split("\n"))
        arguments = f' with "{_escaped(shlex.join(given.arguments))}"' if given.arguments else ""
        yield f"Given I have started the program{arguments}"
        waiting: list[str] = []
        for number, reply in enumerate(run.replies):
            waiting += reply.keys
            checks = list(self._checks(record, number))
            if checks and waiting:
                yield "When I answer " + ", ".join(f'"{_escaped(text)}"' for text in waiting)
                waiting = []
            yield from checks

    def _checks(self, record: Record, number: int) -> Iterator[str]:
        run, reply = record.run, record.run.replies[number]
        answer, asks_again = self._answers.of(record), self._asks_again(record, number)
        if answer and answer.place == number and not self.exact:
            # A menu asks again after every answer, and its numbers show that it gave one.
            asks_again = asks_again and not self._answers.numbers(answer)
            if not asks_again:
                yield from self._whatever_the_wording(answer)
        if asks_again:
            yield "Then it asks again"
        if asks_again or reply is not run.replies[-1]:
            return
        if self.exact:
            yield from _with_block("Then the output is exactly:", run.without_prompts([reply]))
        for name, text in record.files.items():
            yield from _with_block(
                f'Then the file "{name}" is exactly:', matching.block_of(text.splitlines())
            )
        if run.waiting:
            yield "Then it is waiting for input"
        elif self.exact:
            yield f"Then it has ended with status {record.status}"
        elif record.status:
            yield "Then it has ended with a status other than 0"
        else:
            yield _DONE

    def _asks_again(self, record: Record, number: int) -> bool:
        run = record.run
        if number == 0 or (run.replies[number] is run.replies[-1] and not run.waiting):
            return False
        before, now = map(_last_line, run.replies[number - 1 : number + 1])
        return bool(now) and now == before and not self._always_repeats_a_question

    @cached_property
    def _always_repeats_a_question(self) -> bool:
        """As a loop does that takes one item after another."""
        return all(
            any(a == b for a, b in itertools.pairwise(map(_last_line, one.run.replies)))
            for one in self.records
        )

    def _whatever_the_wording(self, answer: Answer) -> Iterator[str]:
        if drawing := self._answers.drawing(answer):
            yield from _with_block("Then it draws:", drawing)
        if numbers := self._answers.numbers(answer):
            listed = ", ".join(numbers)
            noun = "numbers" if len(numbers) > 1 else "number"
            rounding = ", to any rounding" if "." in listed else ""
            yield f"Then the output has the {noun} {listed}{rounding}"
        for tokens in self._answers.texts(answer):
            cased = ", in that letter case" if any(map(str.isalpha, tokens)) else ""
            yield "Then the output has " + ", ".join(f'"{token}"' for token in tokens) + cased
        if meaning := self._answers.meaning(answer):
            yield f'Then the answer means "{meaning}"'


def _last_line(reply: Reply) -> str:
    return next((line for line in reversed(reply.lines) if line.strip()), "")


def _escaped(text: str) -> str:
    return text.replace('"', '\\"')


def _with_block(step: str, lines: list[str]) -> Iterator[str]:
    yield step
    yield from (
        f"  {line}" for line in ['"""', *(x.replace('"""', r"\"\"\"") for x in lines), '"""']
    )
