"""A dialogue as it was on the screen. Where it is too long, it says what it leaves out."""

import itertools
from collections.abc import Sequence
from typing import Protocol

TYPED, PRINTED = "<< ", "   "  # what each line begins with
_LONGEST_LINE, _LONGEST_KEY = 420, 40
_FIRST_REPLIES, _LAST_REPLIES = 2, 8
_HEAD, _TAIL, _LAST_TAIL = 12, 12, 110  # the last reply has room for the largest map
_MOST_ALIKE = 8


class Reply(Protocol):
    typed: str | None  # None for the start
    lines: list[str]


def transcript(replies: Sequence[Reply], fate: str) -> list[str]:
    """`fate` is what became of the program, to follow "it"."""
    skipped = len(replies) - _FIRST_REPLIES - _LAST_REPLIES
    lines = []
    for number, reply in enumerate(replies):
        if skipped > 1 and 0 <= number - _FIRST_REPLIES < skipped:
            lines += [f"[{skipped} more turns are not shown]"] if number == _FIRST_REPLIES else []
            continue
        if reply.typed is not None:
            lines.append(TYPED + (key_label(reply.typed) or "<Enter>"))
        lines += _printed(reply.lines, _LAST_TAIL if number == len(replies) - 1 else _TAIL)
    return [*lines, f"[it {fate}]"]


def key_label(typed: str) -> str:
    if len(typed) > _LONGEST_KEY:
        typed = f"{typed[:5]}...({len(typed)} characters)"
    return typed.replace("\x04", "<Ctrl-D>").replace("\n", " ")


def shortened(lines: list[str], head: int, tail: int) -> list[str]:
    extra = len(lines) - head - tail
    gap = f"[{extra} more lines are not shown]"
    return lines if extra <= 1 else [*lines[:head], gap, *lines[head + extra :]]


def _printed(reply: list[str], tail: int) -> list[str]:
    # A final newline ends a line, and does not begin another.
    whole = reply[:-1] if reply[-1:] == [""] else reply
    lines = [
        PRINTED + x[:_LONGEST_LINE] + ("[...]" if len(x) > _LONGEST_LINE else "") for x in whole
    ]
    if len(lines) > _HEAD + tail:  # a framed screen is mostly one empty row, over and over
        lines = [x for _, same in itertools.groupby(lines) for x in _counted([*same])]
    return shortened(lines, _HEAD, tail)


def _counted(same: list[str]) -> list[str]:
    if len(same) <= _MOST_ALIKE:
        return same
    return [same[0], f"[the same line {len(same) - 1} more times]"]
