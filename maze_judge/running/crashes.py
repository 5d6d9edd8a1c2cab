"""Tells a crash from an ending that the program chose, and a runtime's words from its own."""

import re
import signal

# A shell or a sandbox reports a child's death by signal as 128 plus its number.
_FATAL = {
    signal.SIGILL,
    signal.SIGABRT,
    signal.SIGBUS,
    signal.SIGFPE,
    signal.SIGSEGV,
    signal.SIGKILL,
}
# What a language's runtime, not the program, prints when an exception is never caught.
_UNCAUGHT = re.compile(
    r"^Traceback \(most recent call last\):"
    r"|^  File \".*\", line \d+\n.*\n.*\^\n\w+Error"
    r"|Exception in thread \".*\" [\w.$]+"
    r"|^Node\.js v\d"
    r"|^thread '.*' .*panicked at"
    r"|^goroutine \d+ \[running\]"
    r"|^Unhandled exception\. System\.",
    re.MULTILINE,
)
# Where the words of a runtime, a C library or a shell begin, as a program dies.
_CRASH_REPORT = re.compile(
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
_MISSING = re.compile(
    r"No module named '([^']+)'|Cannot find (?:module|package) '([^']+)'"
    r"|NoClassDefFoundError: (\S+)|error while loading shared libraries: ([^:]+)"
)
_QUOTED = 80


def crash_in(status: int | None, last_reply: list[str]) -> str | None:
    """The crash in plain words, to follow "it"."""
    if not status:
        return None
    if status < 0 or status - 128 in _FATAL:
        number = -status if status < 0 else status - 128
        name = signal.Signals(number).name if number in set(signal.Signals) else str(number)
        return f"crashed with signal {name} ({signal.strsignal(number)})"
    is_uncaught = _UNCAUGHT.search("\n".join(last_reply))
    return "crashed with an uncaught exception" if is_uncaught else None


def own_words(lines: list[str]) -> list[str]:
    """What the program itself said, less the report of its crash."""
    text = "\n".join(lines)
    report = _CRASH_REPORT.search(text)
    if not report:
        return lines
    raised = _RAISED.search(text, report.start())
    return [*text[: report.start()].split("\n"), *filter(None, raised.groups() if raised else ())]


def uncaught(lines: list[str]) -> str:
    """Python's or Java's exception, and the line that it came from."""
    found = next(filter(None, (form.search("\n".join(lines[-60:])) for form in _EXCEPTIONS)), None)
    return f"{found['name'][:_QUOTED]}, at line {found['line']}" if found else ""


def missing_module(lines: list[str]) -> str:
    found = _MISSING.search("\n".join(lines))
    return "".join(found.groups("")) if found else ""
