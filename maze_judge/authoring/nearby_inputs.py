"""Inputs that may tell a wrong program from the model: the known ones, with one value changed."""

import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple, TypeVar

from .model_answer import Input
from .mutants import Source

NOT_A_NUMBER = "ten"
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_LIST = re.compile(rf"{_NUMBER.pattern}(?:[ ,]+{_NUMBER.pattern})*")
_TEXTS = ("xyz", "XYZ", "Hello, World!", "a1 b2", "")
_MOST = 120
_Item = TypeVar("_Item")


class _Value(NamedTuple):
    """One of an input's words, or one number of a list that is typed on a line."""

    word: int
    text: str
    start: int


def nearby(known: list[Input], source: Source) -> list[Input]:
    """The likeliest first. A value of another kind than the teacher's is the last resort."""
    streams = [_changed(given, source) for given in known]
    made: dict[Input, bool] = {}
    for given, is_odd in _in_turns(streams):
        if given not in known:
            made.setdefault(given, is_odd)
        if len(made) == _MOST:
            break
    return sorted(made, key=made.__getitem__)


def _in_turns(streams: Iterable[Iterable[_Item]]) -> Iterator[_Item]:
    return (one for group in itertools.zip_longest(*streams) for one in group if one is not None)


def _changed(given: Input, source: Source) -> Iterator[tuple[Input, bool]]:
    values = list(_values(given.words))
    numeric = [value for value in values if _NUMBER.fullmatch(value.text)]
    are_decimal = any("." in value.text for value in numeric)

    def choices(value: _Value) -> list[tuple[_Value, str]]:
        if value in numeric:
            return [(value, text) for text in _numbers(Decimal(value.text), source, are_decimal)]
        return [(value, text) for text in _texts(value.text)]

    for value, text in _in_turns(map(choices, values)):
        is_odd = text == NOT_A_NUMBER or ("." in text and "." not in value.text)
        yield _with(given, {value: text}), is_odd
        if len(numeric) > 1 and value in numeric:
            # With the other numbers at 1, a product or a quotient lands on the constant itself.
            yield _with(given, dict.fromkeys(numeric, "1") | {value: text}), is_odd


def _values(words: list[str]) -> Iterator[_Value]:
    for place, word in enumerate(words):
        if _LIST.fullmatch(word):
            yield from (_Value(place, one[0], one.start()) for one in _NUMBER.finditer(word))
        else:
            yield _Value(place, word, 0)


def _with(given: Input, changes: dict[_Value, str]) -> Input:
    words, count = given.words, len(given.arguments)
    for old in sorted(changes, key=lambda value: value.start, reverse=True):
        word = words[old.word]
        words[old.word] = word[: old.start] + changes[old] + word[old.start + len(old.text) :]
    return replace(given, arguments=tuple(words[:count]), answers=tuple(words[count:]))


def _numbers(value: Decimal, source: Source, are_decimal: bool) -> list[str]:
    constants, step = source.numbers(), Decimal("0.05") if are_decimal else 1
    fractions = [value + Decimal("0.5")] if source.reads_fractions() else []
    multiples = [(value // c + more) * c for c in constants if 2 < c < value for more in (0, 1)]
    edges = [c + change for change in (0, -step, step) for c in constants]
    others = [value + 1, value - 1, value * 2, *map(Decimal, (2, 3, 4, 5, 9, 15, 25, 49, 97))]
    numbers = dict.fromkeys([*fractions, *multiples, *edges, *others])
    return [*(f"{number:f}" for number in numbers), NOT_A_NUMBER]


def _texts(word: str) -> list[str]:
    is_a_file = re.fullmatch(r"\S+\.\w{1,4}", word)
    return [] if is_a_file else [word.upper(), word.lower(), word.capitalize(), *_TEXTS]
