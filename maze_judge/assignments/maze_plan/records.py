"""A test, first as it was observed and then as it was judged."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from .comments import Heading
from .demands import Learnt
from .expectations import Phrase
from .model import Bugs, Play, play
from .setups import Setup

Standing = Literal["sound", "cannot-fail", "cannot-pass", "no-check", "wrong-setup", "undecided"]


@dataclass(frozen=True, eq=False)
class Observed:
    key: str
    heading: Heading
    setup: Setup
    learnt: Learnt

    @property
    def messages(self) -> tuple[Phrase, ...]:
        """The words that it needs to hear."""
        return self.learnt.demands.messages if self.learnt.demands else ()

    @property
    def wording(self) -> tuple[str, ...]:
        return tuple(phrase.text.lower() for phrase in self.messages)

    @cached_property
    def as_expected(self) -> Play:
        """The game as played by the style of correct program that this test expects."""
        stand_in, setup = self.learnt.stand_in, self.setup
        return play(setup.launch, setup.lines, stand_in.style, Bugs()) if stand_in else setup.play

    @property
    def may_test_q_as_unknown(self) -> bool:
        """In the sibling brief, which gives no size, Q means nothing."""
        keys = {line.strip().lower() for line in self.setup.lines}
        return keys == {"q"} and not self.setup.launch.sized and not self.refused

    @property
    def refused(self) -> tuple[str, ...]:
        return self.setup.play.refused

    @property
    def wants_failure(self) -> bool:
        return bool(self.learnt.demands and self.learnt.demands.wants_failure)

    @property
    def wants_success(self) -> bool:
        return bool(self.learnt.demands and self.learnt.demands.wants_success)


@dataclass(frozen=True)
class Flaw:
    standing: Standing
    kind: str  # the id of a cause
    reason: str  # the same words for every test that shares the root cause


@dataclass(frozen=True)
class Check:
    """One test: a call of the program, and what the script then checks."""

    heading: Heading
    setup: Setup | None  # None if the program is never started
    expects: str = ""
    flaw: Flaw | None = None
    suspicion: str = ""
    catches: frozenset[str] = frozenset()
    repeats: int = 0  # the line of an earlier test that does and expects just the same
    input_files: tuple[str, ...] = ()
    reaches: frozenset[str] = frozenset()  # its situations in the style of program it expects
    id: str = ""  # of the question about its standing
    file: str = ""  # its script
    is_unread: bool = False  # it has the benefit of the doubt, until a person has looked

    @property
    def line(self) -> int:
        return self.heading.line

    @property
    def standing(self) -> Standing:
        return self.flaw.standing if self.flaw else "sound"

    @property
    def situations(self) -> set[str]:
        return self.setup.play.situations if self.setup else set()
