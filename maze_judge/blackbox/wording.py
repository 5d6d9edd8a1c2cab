"""Compares what a program says on different occasions, without knowing any of its words."""

import functools
import re
from collections.abc import Iterable

_NUMBER = re.compile(r"[-+]?\d+(?:[.,:]\d+)*")
_KEYS = re.compile(r"(?<![a-z])[wasd]+(?![a-z])", re.IGNORECASE)
_REPEATS = re.compile(r"(.{1,3}?)\1+")
MAP_GLYPHS = frozenset("#SEX .:|+-=_0123456789") | frozenset(map(chr, range(0x2500, 0x25A0)))
_QUOTED = 80

# Where the words of a runtime, a C library or a shell begin, as a program dies.
_LAST_RITES = re.compile(
    r"Traceback \(most recent call last\):|Exception in thread \"|^\S+\.[cm]?js:\d+$|^node:\S+$"
    r"|thread '.*' .*panicked at|^panic: |Unhandled exception\. |terminate called"
    r"|\b(?:free|malloc|realloc|munmap_chunk|malloc_consolidate|_int_malloc)\(\): "
    r"|double free or corruption|corrupted (?:size|double-linked|top size)|\*\*\* .* \*\*\*: "
    r"|Fatal (?:glibc )?error: (?:glibc|malloc)|^.*: Assertion .* failed"
    r"|==\d+==|^.*: runtime error: "
    r"|^.*(?:Segmentation fault|Aborted|Bus error|Floating point exception)",
    re.MULTILINE,
)
# An exception that the student raised, with words of their own.
_RAISED = re.compile(
    r"^ .*\braise \w+\(.*\n(?: .*\n)*[\w.]+: (?P<python>.+)\s*\Z"
    r"|Exception in thread \".*\" [\w.$]*(?<!NullPointer)(?<!Bounds)(?<!ArraySize)(?<!Arithmetic)"
    r"Exception: (?P<java>.+)\n\s+at (?!java\.|jdk\.)"
    r"|terminate called .* '(?!std::(?:out_of|length|bad_|logic|__ios|ios))\S+'\n"
    r" +what\(\):  (?!sto[a-z]+$)(?P<cpp>.+)"
    r"|throw new \w*Error\(.*\n(?:.*\n){1,3}?\w*Error: (?P<node>.+)",
    re.MULTILINE,
)
_EXCEPTIONS = (
    re.compile(r'\A(?s:.*)File ".*", line (?P<line>\d+).*\n(?: .*\n)*(?P<name>\w.*)\s*\Z'),
    re.compile(
        r'in thread ".*" (?:\w+\.)*(?P<name>.*)\n'
        r"(?:.*\n)*?\s+at (?!java\.).*:(?P<line>\d+)\)"
    ),
)


@functools.lru_cache(maxsize=4096)
def gist(line: str) -> str:
    """The line without what varies between moves: numbers, echoed keys, padding and bars."""
    masked = _KEYS.sub("k", _NUMBER.sub("0", line[:300]))
    return _REPEATS.sub(r"\1", " ".join(masked.split()) + " ").strip()


def sayings(lines: Iterable[str], map_glyphs: frozenset[str] = MAP_GLYPHS) -> list[str]:
    """The gist of each line that is neither blank nor part of a map."""
    return [gist(line) for line in lines if not map_glyphs.issuperset(line)]


def news(said: list[str], known: set[str]) -> set[str]:
    """What is said here and was not said before."""
    fresh = set(said) - known
    # A prompt that usually shares its line with a message is nothing new on its own.
    if said and said[-1] in fresh and any(old.endswith(" " + said[-1]) for old in known):
        fresh.discard(said[-1])
    return fresh


def own_words(lines: list[str]) -> list[str]:
    """What the program itself said, less the report of its crash."""
    text = "\n".join(lines)
    report = _LAST_RITES.search(text)
    if not report:
        return lines
    raised = _RAISED.search(text, report.start())
    return [*text[: report.start()].split("\n"), *filter(None, raised.groups() if raised else ())]


def last_words(lines: list[str]) -> str:
    """The last line that is not part of a map, to quote."""
    spoken = [line.strip() for line in lines if sayings([line])]
    return spoken[-1][:_QUOTED] if spoken else ""


def uncaught(lines: list[str]) -> str:
    """Python's or Java's exception, and the line that it came from."""
    found = next(filter(None, (form.search("\n".join(lines[-60:])) for form in _EXCEPTIONS)), None)
    return f"{found['name'][:_QUOTED]}, at line {found['line']}" if found else ""
