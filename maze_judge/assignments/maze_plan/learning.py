"""The second enquiry: exactly what a test demands, and whether a correct program gives it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from .bench import Site
from .calls import NEUTRAL, Answer
from .expectations import Phrase
from .game import Bugs
from .setups import Setup
from .survey import CRASHED, Parrot
from .verdicts import Referee
from .voice import Demands, Voice, voices


@dataclass(frozen=True)
class Lesson:
    """What was learnt about one test."""

    sought: tuple[Phrase, ...]  # all that it looks for, to any effect or none
    checks: bool
    demands: Demands | None = None  # None if no answer pleases it
    can_fail: bool = False
    voice: Voice | None = None  # None if no correct program pleases it
    error: str = ""
    is_unread: bool = False  # no answer was found to please it, though there may well be one

    def summary(self) -> str:
        if self.demands is None:
            return ", ".join(map(str, self.sought[:3]))
        demands = self.demands
        parts = [*map(str, demands.required), *(f"not {p}" for p in demands.forbidden)]
        return ", ".join(parts + [f"status {demands.statuses[0]}"] * demands.minds_status)


def learn(site: Site, setup: Setup, referee: Referee) -> Lesson:
    def passes(answer: Answer) -> bool:
        return referee.passes(site.ask(answer))

    def pleases(parrot: Parrot) -> bool:
        return passes(parrot.answer(site))

    found = referee.survey
    sought = found.expectations.phrases
    checks = referee.varies or (referee.checks and site.group == site.call.key)
    lesson = Lesson(sought, checks, error=found.hopeful.error)
    parrot = next(filter(pleases, [found.loud, *found.attempts()]), None)
    if parrot is None:
        # A count of lines, say, which only a real game gets right.
        bare = Demands((), (), found.statuses[:1], False, "out", 1, True)
        may_count = not setup.play.refused and (referee.checks or lesson.error)
        tried = voices(bare, setup) if may_count else ()
        voice = next((v for v in tried if passes(v.answer(setup, Bugs()))), None)
        if voice is None:
            return replace(lesson, is_unread=referee.checks and found.expectations.dissects)
        site.resting = voice.answer(setup, Bugs()) if referee.alone else site.resting
        return replace(lesson, checks=True, demands=bare, can_fail=True, voice=voice, error="")
    site.resting = parrot.answer(site) if referee.alone else site.resting
    if not referee.varies:
        crash = replace(parrot, status=CRASHED)
        if not found.expectations.statuses or pleases(crash):
            return replace(lesson, demands=Demands((), (), (0, 1), False, "out", 1, False))

    parrot = _fewest(parrot, parrot.phrases, pleases)
    if parrot.phrases and parrot.streams == "out err":
        single = (replace(parrot, streams="out"), replace(parrot, streams="err"))
        parrot = next(filter(pleases, single), parrot)
    statuses = tuple(s for s in found.statuses if pleases(replace(parrot, status=s)))
    unsaid = [phrase for phrase in sought if phrase not in parrot.phrases]
    forbidden = [p for p in unsaid if not pleases(replace(parrot, phrases=(*parrot.phrases, p)))]
    required = parrot.phrases
    # Not every program writes to standard error, so a test that wants anything there can fail.
    streams = "out" if parrot.streams == "err" and setup.play.refused else parrot.streams
    chatter = replace(parrot, phrases=(Phrase(NEUTRAL),), streams=streams)
    vacuous = bool(required) and not all(p.is_map for p in required) and pleases(chatter)
    exact = not required and not forbidden and not vacuous and not pleases(chatter)
    minds_status = len(statuses) < len(found.statuses) or (
        bool(found.expectations.statuses) and not pleases(replace(parrot, status=CRASHED))
    )
    counts = any(n > 1 for n in set(found.expectations.numbers) - set(found.expectations.statuses))
    demands = Demands(
        required, tuple(forbidden), statuses, minds_status, parrot.streams, parrot.times, counts
    )
    demands = replace(demands, vacuous=vacuous, ending=parrot.ending)
    can_fail = minds_status or bool(forbidden) or (bool(required) and not vacuous) or exact
    voice = next((v for v in voices(demands, setup) if passes(v.answer(setup, Bugs()))), None)
    # A call that is compared with another would have to change together with it.
    earned = referee.alone and (parrot.times > 1 or any(p.is_map for p in required))
    if voice and not minds_status and not required:
        # As with `if output.find("X")`: it objects only to where a parrot puts the words.
        said = "".join(voice.answer(setup, Bugs()).turns)
        can_fail = exact or any(phrase.text not in said for phrase in forbidden)
    if voice is None and not earned:
        voice = Voice(demands, verbatim=parrot.answer(site))
    return replace(lesson, demands=demands, can_fail=can_fail, voice=voice)


def _fewest(
    parrot: Parrot, doubted: tuple[Phrase, ...], pleases: Callable[[Parrot], bool]
) -> Parrot:
    """Drops every phrase that the test passes without, by halves."""
    if not doubted:
        return parrot
    fewer = parrot.without(*doubted)
    if pleases(fewer if fewer.phrases else Parrot((), parrot.status, last=parrot.last)):
        return fewer
    if len(doubted) == 1:
        return parrot
    half = len(doubted) // 2
    return _fewest(_fewest(parrot, doubted[half:], pleases), doubted[:half], pleases)
