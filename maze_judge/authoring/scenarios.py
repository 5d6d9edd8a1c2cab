"""Writes what a model answer did as a scenario that another right program would pass."""

import itertools
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from maze_judge.blackbox import matching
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
        elif not record.status:
            yield from self._whatever_the_wording(record, lines)
        for name, text in record.files.items():
            yield from _with_block(
                f'Then the file "{name}" is exactly:', matching.block_of(text.splitlines())
            )
        if run.waiting:
            yield "Then it is waiting for input"
        elif self.exact:
            yield f"Then it has ended with status {record.status}"
        else:
            yield (
                "Then it has ended with a status other than 0"
                if record.status
                else "Then it is done"
            )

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

    def _whatever_the_wording(self, record: Record, lines: list[str]) -> Iterator[str]:
        if self._drawings_vary and (drawing := matching.drawing_in(lines)):
            yield from _with_block("Then it draws:", drawing)
        for number in self._results(record):
            rounding = ", to any rounding" if "." in number else ""
            yield f"Then the output has the number {number}{rounding}"
        if len(set(map(self._meaning, self._answered))) > 1 and (meaning := self._meaning(record)):
            yield f'Then the answer means "{meaning}"'

    @cached_property
    def _answered(self) -> list[Record]:
        return [one for one in self.records if one.run.ended and not one.status]

    @cached_property
    def _drawings_vary(self) -> bool:
        return len({tuple(matching.drawing_in(one.answer)) for one in self._answered}) > 1

    @cached_property
    def _has_results(self) -> bool:
        return any(map(self._results, self._answered))

    def _meaning(self, record: Record) -> str:
        return record.meaning_without_numbers if self._has_results else record.meaning

    def _results(self, record: Record) -> list[str]:
        """The numbers that vary with the input, and are no echo of it."""
        others, printed = self._answered, record.numbers_printed
        words = record.meaning_without_numbers
        alike = [record, *(one for one in others if one.meaning_without_numbers == words)]
        # 2 + 0 gives 2, which is no echo if other inputs give something else in that place.
        computed = [n for n in range(len(printed)) if not all(_is_an_input(n, x) for x in alike)]
        echoes = [n for n in range(len(printed)) if n not in computed]
        chosen = [n for n in echoes if _is_chosen(n, alike)]
        if chosen and len(echoes) % len(record.numbers_given) == 0:
            chosen = []  # "7 is more than 2" rearranges them all, and another may print just 7
        found = []
        for number in (printed[place] for place in sorted(computed + chosen)):
            if len(others) < 2 or any(number not in one.numbers_printed for one in others):
                is_long = int(number.as_tuple().exponent) < -_DECIMALS
                found.append(f"{round(number, _DECIMALS) if is_long else number:f}")
        return list(dict.fromkeys(found))


def _is_an_input(place: int, record: Record) -> bool:
    return set(record.numbers_printed[place : place + 1]) <= set(record.numbers_given)


def _is_chosen(place: int, records: list[Record]) -> bool:
    """Whether, after the same questions, it is now one of the inputs and now another."""
    sources: dict[tuple[object, ...], set[int]] = {}
    for one in (one for one in records if place < len(one.numbers_printed)):
        given, printed = one.numbers_given, one.numbers_printed[place]
        equal = {n for n, number in enumerate(given) if number == printed}
        dialogue = one.questions, len(given)
        sources[dialogue] = sources.get(dialogue, equal) & equal
    return not all(sources.values())


def _last_line(reply: Reply) -> str:
    return next((line for line in reversed(reply.lines) if line.strip()), "")


def _escaped(text: str) -> str:
    return text.replace('"', '\\"')


def _with_block(step: str, lines: list[str]) -> Iterator[str]:
    yield step
    yield from (
        f"  {line}" for line in ['"""', *(x.replace('"""', r"\"\"\"") for x in lines), '"""']
    )
