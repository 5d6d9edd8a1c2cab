"""Writes what a model answer did as a scenario that another right program would pass."""

import itertools
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from maze_judge.blackbox import matching, wording
from maze_judge.running.run import Reply
from maze_judge.spec.catalogue import id_of

from .model_answer import Record

_DECIMALS = 6


@dataclass(frozen=True)
class Writer:
    """What is the same for every input tells nothing, so each check is chosen over all the runs."""

    records: list[Record]
    exact: bool

    def scenarios(self, records: list[Record], names_in_use: Iterable[str] = ()) -> Iterator[str]:
        """Ids ignore letter case and most punctuation, so "y" and "Y" need telling apart."""
        taken = set(map(id_of, names_in_use))
        for record in records:
            plain = f"The input {record.given}"[:70]
            names = itertools.chain([plain], (f"{plain} ({n})" for n in itertools.count(2)))
            name = next(one for one in names if id_of(one) not in taken)
            taken.add(id_of(name))
            steps = (f"      {step}".rstrip() for step in self.steps(record))
            yield "\n".join([f"    Scenario: {name}", *steps])

    def steps(self, record: Record) -> list[str]:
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
        is_last, lines = reply is run.replies[-1], run.without_prompts([reply])
        if self._asks_again(record, number):
            yield "Then it asks again"
            return
        if not is_last:
            return
        if self.exact:
            yield from _with_block("Then the output is exactly:", lines)
        elif not run.terminal.status:
            yield from self._whatever_the_wording(record, lines)
        for name, text in record.files.items():
            yield from _with_block(
                f'Then the file "{name}" is exactly:', matching.block_of(text.splitlines())
            )
        if run.waiting:
            yield "Then it is waiting for input"
        elif self.exact:
            yield f"Then it has ended with status {run.terminal.status}"
        else:
            yield (
                "Then it has ended with a status other than 0"
                if run.terminal.status
                else "Then it is done"
            )

    def _asks_again(self, record: Record, number: int) -> bool:
        """A loop that takes one item after another repeats its question too, but in every run."""
        run = record.run
        if number == 0 or (run.replies[number] is run.replies[-1] and not run.waiting):
            return False
        asked = [_last_line(reply) for reply in run.replies]
        repeats = [
            any(a == b for a, b in itertools.pairwise(map(_last_line, one.run.replies)))
            for one in self.records
        ]
        return bool(asked[number]) and asked[number] == asked[number - 1] and not all(repeats)

    def _whatever_the_wording(self, record: Record, lines: list[str]) -> Iterator[str]:
        others = [one for one in self.records if one.run.ended and not one.run.terminal.status]
        drawings = {tuple(matching.drawing_in(_answer(one))) for one in others}
        if len(drawings) > 1 and (drawing := matching.drawing_in(lines)):
            yield from _with_block("Then it draws:", drawing)
        numbers = self._results(record, others)
        for number in numbers:
            yield f"Then the output has the number {number}" + (
                ", to any rounding" if "." in number else ""
            )
        has_numbers = any(self._results(one, others) for one in others)
        meanings = {_meaning(one, has_numbers) for one in others}
        if len(meanings) > 1 and (meaning := _meaning(record, has_numbers)):
            yield f'Then the answer means "{meaning}"'

    def _results(self, record: Record, others: list[Record]) -> list[str]:
        """The numbers that vary with the input, and are no echo of it."""
        alike = [one for one in others if _meaning(one, True) == _meaning(record, True)]
        found = []
        for place, number in enumerate(_printed(record)):
            # 2 + 0 gives 2, which is no echo if other inputs give something else in that place.
            column = [(_printed(one)[place : place + 1], _given(one)) for one in [record, *alike]]
            is_echo = all(set(printed) <= set(given) for printed, given in column)
            is_constant = len(others) > 1 and all(number in _printed(one) for one in others)
            if not is_echo and not is_constant:
                is_long = int(number.as_tuple().exponent) < -_DECIMALS
                found.append(f"{round(number, _DECIMALS) if is_long else number:f}")
        return list(dict.fromkeys(found))


def _printed(record: Record) -> list[Decimal]:
    return matching.numbers_in("\n".join(_answer(record)))


def _given(record: Record) -> list[Decimal]:
    return matching.numbers_in(" ".join(_typed(record)))


def _last_line(reply: Reply) -> str:
    return next((line for line in reversed(reply.lines) if line.strip()), "")


def _typed(record: Record) -> list[str]:
    return [*record.given.arguments, *record.given.answers]


def _answer(record: Record) -> list[str]:
    return record.run.without_prompts(record.run.replies[-1:])


def _meaning(record: Record, has_numbers: bool) -> str:
    words = [line for line in _answer(record) if not matching.drawing_in([line])]
    return wording.answer_in([" ".join(words)], _typed(record), has_numbers)


def _escaped(text: str) -> str:
    return text.replace('"', '\\"')


def _with_block(step: str, lines: list[str]) -> Iterator[str]:
    yield step
    yield from (
        f"  {line}" for line in ['"""', *(x.replace('"""', r"\"\"\"") for x in lines), '"""']
    )
