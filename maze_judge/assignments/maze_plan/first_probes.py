"""The first probe: which answers make the script behave differently after a call?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from .calls import FIRST_ANSWER, NEUTRAL, Answer, Streams
from .expectations import Expectations, Phrase
from .probing import CallSite, Reaction
from .setups import Setup
from .trace import Kind

TIMED_OUT, CRASHED = 124, 139
_DEATHS = range(TIMED_OUT, 160)  # a script names these to tell that the program did not end well
_MOST_ATTEMPTS = 16


@dataclass(frozen=True)
class CannedAnswer:
    """An answer that repeats the script's words, whatever the game would do."""

    phrases: tuple[Phrase, ...]
    status: int
    streams: Streams = "out err"
    times: int = 1
    last: int = -1
    ending: str = "\n"  # an expected file may lack its last newline

    def answer(self, site: CallSite) -> Answer:
        turns = [""] * (site.call.input.count("\n") + 1 if site.call.live else 1)
        for phrase in self.phrases:
            places = [min(phrase.turn, len(turns) - 1)] if phrase.turn is not None else [0]
            for turn in places:
                turns[turn] += f"{phrase.text}\n" * self.times
        if site.call.live == "pipe" and self.streams != "out":
            turns = turns[:1] * len(turns)  # for a script that reads a line after each key
        turns[-1] = turns[-1].removesuffix("\n") + (self.ending if turns[-1] else "")
        return Answer(tuple(turns), self.status, self.streams, self.last)

    def without(self, *phrases: Phrase) -> "CannedAnswer":
        return replace(self, phrases=tuple(p for p in self.phrases if p not in phrases))


@dataclass(frozen=True)
class Survey:
    expectations: Expectations
    statuses: tuple[int, ...]  # worth trying, the likeliest first
    loud: CannedAnswer  # the likeliest to pass
    hopeful: Reaction  # to that
    doubtful: tuple[Reaction, ...]  # to answers that say nothing, or have another status

    def attempts(self) -> Iterator[CannedAnswer]:
        """Answers that might please the script, the likeliest first."""
        everything = replace(self.loud, phrases=self.expectations.phrases, streams="out err")
        phrases = everything.phrases
        shapes = [everything, replace(everything, phrases=()), replace(everything, streams="out")]
        shapes += [replace(shapes[2], times=n) for n in self.expectations.numbers if 1 < n <= 12]
        if self.expectations.whole:
            shapes += [replace(shapes[2], phrases=(p,)) for p in phrases[:3]]
            shapes += [replace(shapes[2], phrases=(p,), ending="") for p in phrases[:2]]
        last_resorts = [replace(everything, streams="err")]
        if len(phrases) > 1:
            if not any(phrase.is_map or phrase.turn is not None for phrase in phrases):
                one_line = Phrase(" ".join(phrase.text for phrase in phrases))
                last_resorts.append(replace(everything, phrases=(one_line,)))  # for grep | grep
            shapes += [shapes[2].without(phrase) for phrase in phrases]
            shapes += [replace(shapes[2], phrases=(phrase,)) for phrase in phrases]
        shapes += last_resorts
        if not phrases:
            shapes.append(replace(everything, phrases=(Phrase(NEUTRAL, pattern="any text"),)))
            shapes.append(replace(everything, phrases=self.expectations.guesses))
        tried = [replace(shape, status=status) for shape in shapes[:2] for status in self.statuses]
        tried += [replace(shape, status=self.statuses[0]) for shape in shapes[2:]]
        return islice(dict.fromkeys(p if p.phrases else _silent(p) for p in tried), _MOST_ATTEMPTS)


def _silent(canned: CannedAnswer) -> CannedAnswer:
    return CannedAnswer((), canned.status, last=canned.last)


def _statuses(sought: Expectations, setup: Setup) -> tuple[int, ...]:
    named = [status for status in sought.statuses if status and status not in _DEATHS]
    natural = [1, 0] if setup.play.refused else [0, 1]
    waiting = [TIMED_OUT] if TIMED_OUT in sought.statuses else []
    return tuple(dict.fromkeys([*named[:1], *natural, *named[1:3], *waiting]))


def conduct(reaction: Reaction, site: CallSite) -> list[tuple[Kind, str]]:
    """What the script did, apart from looking."""
    steps = [step for step in reaction.steps if step.kind is not Kind.CHECK]
    return [(s.kind, s.text) for s in steps if s.kind is Kind.FAILURE or s.text not in site.noise]


def survey(site: CallSite, setup: Setup) -> Survey:
    first = site.ask(FIRST_ANSWER)
    sought = first.expectations
    # Passing one check may bring the next to light.
    for _ in range(12):
        statuses = _statuses(sought, setup)
        loud = CannedAnswer(sought.phrases, statuses[0], last=sought.ends_at)
        reactions = [site.ask(loud.answer(site))]
        if sought.phrases == (sought | reactions[0].expectations).phrases:
            reactions += [site.ask(replace(loud, status=s).answer(site)) for s in statuses[1:]]
        before = sought
        for reaction in reactions:
            sought |= reaction.expectations
        if (sought.phrases, sought.ends_at) == (before.phrases, before.ends_at):
            break
    doubtful = (first, site.ask(_silent(loud).answer(site)), *reactions[1:])
    found = Survey(sought, statuses, loud, reactions[0], doubtful)
    if all(conduct(r, site) == conduct(found.hopeful, site) for r in doubtful):
        for attempt in found.attempts():
            reaction = site.ask(attempt.answer(site))
            if conduct(reaction, site) != conduct(first, site):
                return replace(found, loud=attempt, hopeful=reaction)
    return found
