"""What was given to a program and what came back, as a failure shows it."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from termdriver import State

from .repeating import Repeat, repeat_of

Item = TypeVar("Item")


def trimmed(items: list[Item], head: int, tail: int, gap: Item) -> list[Item]:
    return items if len(items) <= head + tail + 1 else [*items[:head], gap, *items[-tail:]]


@dataclass
class Evidence:
    command: str
    keys: list[str] = field(default_factory=list)  # each thing typed, shortened for reading
    dialogue: list[str] = field(default_factory=list)
    by_hand: str = ""  # a shell command that repeats it, made from the fields below
    arguments: list[str] = field(default_factory=list)
    crashed: bool = False  # by a signal
    input: str = ""  # exactly what was typed
    files: dict[str, str] = field(default_factory=dict)  # those it was given, a character a byte
    picture: list[str] = field(default_factory=list)  # the assignment's drawing, as text
    # The assignment's own fields, as JSON. "before_repeating" is what a student must do first.
    extra: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.arguments or self.files or self.input:
            repeat = self.repeat()
            self.by_hand = "; ".join([*repeat.setup, repeat.unattended])

    def repeat(self, tag: str = "") -> Repeat:
        """The tag keeps its files' names apart from those of another failure."""
        return repeat_of(self.command, self.arguments, self.files, self.input, tag)

    @property
    def has_crashed_or_hung(self) -> bool:
        fate = "".join(self.dialogue[-1:])
        return self.crashed or any(state.runaway and state.value in fate for state in State)

    @property
    def typed(self) -> str:
        """The keys on one line. Quotes show where an entry with a space in it ends."""
        entries = [f'"{key}"' if " " in key else key or "<Enter>" for key in self.keys]
        return " ".join(trimmed(entries, 30, 30, "..."))

    def __str__(self) -> str:
        sections = {
            "Command": [self.command],
            "Picture": self.picture,
            "Typed": [self.typed or "(nothing)"],
            "Came back": self.dialogue or ["(nothing)"],
            "By hand": [self.by_hand] if self.by_hand else [],
        }
        return "\n".join(
            f"{title + ':' if number == 0 else '':<11}{line}"
            for title, lines in sections.items()
            for number, line in enumerate(lines)
        )
