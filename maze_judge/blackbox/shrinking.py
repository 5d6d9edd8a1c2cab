"""Makes a failing example smaller, for as long as it goes on failing."""

from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

Example = TypeVar("Example", bound=Hashable)
_MOST_ATTEMPTS = 60  # and not seconds, so that a busy machine finds the same example


def shrink(
    example: Example,
    simpler: Callable[[Example], Iterator[Example]],
    fails: Callable[[Example], bool],
) -> Example:
    tried = {example}
    while True:
        for candidate in simpler(example):
            if len(tried) > _MOST_ATTEMPTS:
                return example
            if candidate not in tried:
                tried.add(candidate)
                if fails(candidate):
                    example = candidate
                    break
        else:
            return example


def halvings(length: int) -> Iterator[int]:
    while length >= 1:
        yield length
        length //= 2
