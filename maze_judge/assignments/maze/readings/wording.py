"""The toolkit's wording, told what a maze looks like and which keys are echoed."""

from collections.abc import Iterable

from maze_judge.blackbox import wording

MAP_GLYPHS = wording.PICTURE_GLYPHS | frozenset("SEX")


def sayings(lines: Iterable[str], glyphs: frozenset[str] = MAP_GLYPHS) -> list[str]:
    return wording.sayings(lines, glyphs, "wasd")


def last_words(lines: list[str]) -> str:
    return wording.last_words(lines, MAP_GLYPHS)
