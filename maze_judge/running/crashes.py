"""Tells a crash from an ending that the program chose."""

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
