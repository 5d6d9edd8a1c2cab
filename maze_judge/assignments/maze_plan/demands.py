"""The second probe: exactly what a test demands, and whether a correct program gives it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from .calls import NEUTRAL, Answer
from .expectations import Phrase
from .first_probes import CRASHED, CannedAnswer
from .messages import Demands, StandIn, stand_ins
from .model import Bugs
from .probing import CallSite
from .setups import Setup
from .verdicts import PassReader


@dataclass(frozen=True)
class Learnt:
    """What was learnt about one test."""

    sought: tuple[Phrase, ...]  # all that it looks for, to any effect or none
    checks: bool
    demands: Demands | None = None  # None if no answer passes it
    can_fail: bool = False
    stand_in: StandIn | None = None  # None if no correct program passes it
    error: str = ""
    is_unread: bool = False  # no answer was found to please it, though there may well be one

    def summary(self) -> str:
        if self.demands is None:
            return ", ".join(map(str, self.sought[:3]))
        demands = self.demands
        parts = [*map(str, demands.required), *(f"not {p}" for p in demands.forbidden)]
        return ", ".join(
            parts + ([f"status {demands.statuses[0]}"] if demands.minds_status else [])
        )


def learn(site: CallSite, setup: Setup, reader: PassReader) -> Learnt:
    def passes(answer: Answer) -> bool:
        return reader.passes(site.ask(answer))

    def passes_with(canned: CannedAnswer) -> bool:
        return passes(canned.answer(site))

    found = reader.survey
    sought = found.expectations.phrases
    checks = reader.varies or (reader.checks and site.group == site.call.key)
    learnt = Learnt(sought, checks, error=found.hopeful.error)
    canned = next(filter(passes_with, [found.loud, *found.attempts()]), None)
    if canned is None:
        # A count of lines, say, which only a real game gets right.
        bare = Demands((), (), found.statuses[:1], False, "out", 1, True)
        may_count = not setup.play.refused and (reader.checks or learnt.error)
        tried = stand_ins(bare, setup) if may_count else ()
        stand_in = next((v for v in tried if passes(v.answer(setup, Bugs()))), None)
        if stand_in is None:
            return replace(learnt, is_unread=reader.checks and found.expectations.dissects)
        site.resting = stand_in.answer(setup, Bugs()) if reader.alone else site.resting
        return replace(
            learnt, checks=True, demands=bare, can_fail=True, stand_in=stand_in, error=""
        )
    site.resting = canned.answer(site) if reader.alone else site.resting
    if not reader.varies:
        crash = replace(canned, status=CRASHED)
        if not found.expectations.statuses or passes_with(crash):
            return replace(learnt, demands=Demands((), (), (0, 1), False, "out", 1, False))

    canned = _fewest(canned, canned.phrases, passes_with)
    if canned.phrases and canned.streams == "out err":
        single = (replace(canned, streams="out"), replace(canned, streams="err"))
        canned = next(filter(passes_with, single), canned)
    statuses = tuple(s for s in found.statuses if passes_with(replace(canned, status=s)))
    unsaid = [phrase for phrase in sought if phrase not in canned.phrases]
    forbidden = [
        p for p in unsaid if not passes_with(replace(canned, phrases=(*canned.phrases, p)))
    ]
    required = canned.phrases
    # Not every program writes to standard error, so a test that wants anything there can fail.
    streams = "out" if canned.streams == "err" and setup.play.refused else canned.streams
    chatter = replace(canned, phrases=(Phrase(NEUTRAL),), streams=streams)
    vacuous = bool(required) and not all(p.is_map for p in required) and passes_with(chatter)
    exact = not required and not forbidden and not vacuous and not passes_with(chatter)
    minds_status = len(statuses) < len(found.statuses) or (
        bool(found.expectations.statuses) and not passes_with(replace(canned, status=CRASHED))
    )
    counts = any(n > 1 for n in set(found.expectations.numbers) - set(found.expectations.statuses))
    demands = Demands(
        required, tuple(forbidden), statuses, minds_status, canned.streams, canned.times, counts
    )
    demands = replace(demands, vacuous=vacuous, ending=canned.ending)
    can_fail = minds_status or bool(forbidden) or (bool(required) and not vacuous) or exact
    stand_in = next((v for v in stand_ins(demands, setup) if passes(v.answer(setup, Bugs()))), None)
    # A call that is compared with another would have to change together with it.
    earned = reader.alone and (canned.times > 1 or any(p.is_map for p in required))
    if stand_in and not minds_status and not required:
        # As with `if output.find("X")`: it objects only to where a canned answer puts the words.
        said = "".join(stand_in.answer(setup, Bugs()).turns)
        can_fail = exact or any(phrase.text not in said for phrase in forbidden)
    if stand_in is None and not earned:
        stand_in = StandIn(demands, verbatim=canned.answer(site))
    return replace(learnt, demands=demands, can_fail=can_fail, stand_in=stand_in)


def _fewest(
    canned: CannedAnswer, doubted: tuple[Phrase, ...], passes_with: Callable[[CannedAnswer], bool]
) -> CannedAnswer:
    """Drops every phrase that the test passes without, by halves."""
    if not doubted:
        return canned
    fewer = canned.without(*doubted)
    if passes_with(fewer if fewer.phrases else CannedAnswer((), canned.status, last=canned.last)):
        return fewer
    if len(doubted) == 1:
        return canned
    half = len(doubted) // 2
    return _fewest(_fewest(canned, doubted[half:], passes_with), doubted[:half], passes_with)
