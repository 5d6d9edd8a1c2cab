"""Finds the part of a model's answer that any right program must give, whatever its wording.

What is the same for every input tells nothing, so each part is chosen over all the runs.
"""

import itertools
import re
from functools import cached_property

from maze_judge.blackbox import matching, wording

from .model_answer import Record

_DECIMALS = 6
_TOKEN = re.compile(r"-?\d+(?:\.\d+)?|[^\W\d_]+")


class Answers:
    def __init__(self, records: list[Record]) -> None:
        self._records = [one for one in records if one.run.ended and not one.status]

    def drawing(self, record: Record) -> list[str]:
        return matching.drawing_in(record.answer) if self._shapes_vary else []

    def numbers(self, record: Record) -> list[str]:
        """Those that vary with the input, and are no echo of it."""
        others, printed = self._records, record.numbers_printed
        alike = [record, *(one for one in others if one.words == record.words)]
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

    def meaning(self, record: Record) -> str:
        if not self._words_vary or self.drawing(record):
            return ""
        has_numbers = bool(self.numbers(record))  # as the step will have it
        return wording.answer_in([" ".join(record.answer)], record.given.words, has_numbers)

    def rewritten_input(self, record: Record) -> list[str]:
        """The input, where the exercise is to give it back in another order or letter case."""
        return _echo(record) if self._input_is_rewritten else []

    @cached_property
    def _shapes_vary(self) -> bool:
        return len(set(filter(None, map(_shape, self._records)))) > 1

    @cached_property
    def _words_vary(self) -> bool:
        return len({"" if self.drawing(one) else one.words for one in self._records}) > 1

    @cached_property
    def _input_is_rewritten(self) -> bool:
        has_numbers = any(map(self.numbers, self._records))
        return not has_numbers and not all(map(_is_as_typed, self._records))


def _shape(record: Record) -> tuple[str, ...]:
    """A number, or a letter that stands alone, is an answer and not a row of bricks."""
    drawn = matching.drawing_in(record.answer)
    return tuple(line for line in drawn if not re.search(r"\d|^\s*\w\s*$", line))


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


def _typed(record: Record) -> list[str]:
    return _TOKEN.findall(" ".join(record.given.words))


def _echo(record: Record) -> list[str]:
    """The input as the answer gives it, if that is in one piece."""
    typed, said = set(map(str.lower, _typed(record))), _TOKEN.findall(" ".join(record.answer))
    groups = itertools.groupby(said, lambda token: token.lower() in typed)
    pieces = [list(tokens) for is_typed, tokens in groups if is_typed]
    return pieces[0] if len(pieces) == 1 else []


def _is_as_typed(record: Record) -> bool:
    rest = iter(_typed(record))
    return all(token in rest for token in _echo(record))
