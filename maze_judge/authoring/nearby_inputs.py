"""Inputs that may tell a wrong program from the model: the known ones, with one value changed."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from .model_answer import Input
from .mutants import Source

NOT_A_NUMBER = "ten"
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_TEXTS = ("xyz", "XYZ", "Hello, World!", "a1 b2", "")


def nearby(known: list[Input], source: Source) -> list[Input]:
    """The likeliest first: each kind of change is made to one input before it is to the next."""
    streams = [_changed(given, source) for given in known]
    found = (one for group in itertools.zip_longest(*streams[:2]) for one in group if one)
    rest = itertools.chain.from_iterable(streams[2:])
    return [one for one in dict.fromkeys(itertools.chain(found, rest)) if one not in known]


def _changed(given: Input, source: Source) -> Iterator[Input]:
    words = given.words
    numeric = [place for place, word in enumerate(words) if _NUMBER.fullmatch(word)]
    are_decimal = any("." in word for word in words)
    choices = [
        [
            (place, text)
            for text in (
                _numbers(Decimal(word), source, are_decimal) if place in numeric else _texts(word)
            )
        ]
        for place, word in enumerate(words)
    ]
    for place, text in (
        pair for group in itertools.zip_longest(*choices) for pair in group if pair
    ):
        # With the other numbers at 1, a product or a quotient lands on the constant itself.
        ones = ["1" if other in numeric else word for other, word in enumerate(words)]
        for base in (words, ones) if len(numeric) > 1 and place in numeric else (words,):
            new = (*base[:place], text, *base[place + 1 :])
            yield replace(
                given, arguments=new[: len(given.arguments)], answers=new[len(given.arguments) :]
            )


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
