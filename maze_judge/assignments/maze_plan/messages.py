"""Gives the game a test's own words. Each is bound to an event, and said only when it happens."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from .calls import NEUTRAL, Answer, Streams
from .claims import claim_in
from .expectations import Phrase
from .first_probes import CRASHED
from .model import ARGUMENT_ERRORS, FILE_ERRORS, Bugs, Event, Play, Style, play
from .setups import Setup

# A test is taken to be about the most notable thing that happens in it.
_NOTABLE = ("refused", "win", "edge", "wall", "bad_key", "blank", "map", "move", "quit", "valid")
_ALARMS = {"refused", "win", "edge", "wall", "bad_key"}


@dataclass(frozen=True)
class Demands:
    required: tuple[Phrase, ...]
    forbidden: tuple[Phrase, ...]
    statuses: tuple[int, ...]  # those that pass
    minds_status: bool
    streams: Streams
    times: int
    counts: bool  # it may count lines, so every map matters
    vacuous: bool = False  # unrelated text does as well as the required phrases
    ending: str = "\n"

    @property
    def messages(self) -> tuple[Phrase, ...]:
        return () if self.vacuous else tuple(p for p in self.required if not _has_map(p))

    @property
    def reads_maps(self) -> bool:
        return self.counts or any(map(_has_map, self.required + self.forbidden))

    @property
    def wants_failure(self) -> bool:
        return 0 not in self.statuses and self.statuses != (124,)

    @property
    def wants_success(self) -> bool:
        return self.statuses == (0,)


def _has_map(phrase: Phrase) -> bool:
    return phrase.is_map or len(_map_rows(phrase.text)) > 2


def _is_win(text: str) -> bool:
    claim = claim_in(text)
    return bool(claim and claim.needs == {"win"})


def _kind_of_refusal(refusal: Play) -> tuple[bool, bool]:
    return refusal.refused[0] in ARGUMENT_ERRORS, refusal.refused[0] in FILE_ERRORS


def _map_rows(text: str) -> list[str]:
    return [row for row in text.split("\n") if re.fullmatch(r"[#SEX ]{5,}", row) and row.strip()]


@dataclass(frozen=True)
class StandIn:
    demands: Demands
    style: Style = Style()  # noqa: RUF009
    bound: tuple[tuple[Phrase, str], ...] = ()  # each message, and the kind of event that says it
    verbatim: Answer | None = None  # for a test that compares the whole output

    def answer(self, setup: Setup, bugs: Bugs) -> Answer:
        correct = play(setup.launch, setup.lines, self.style, Bugs())
        played = play(setup.launch, setup.lines, self.style, bugs)
        if self.verbatim is not None:
            same = self._gist(played) == self._gist(correct)
            status = self._status(played, correct)
            return replace(self.verbatim, status=status) if same else Answer((), status)
        turns = ["".join(self._say(event) for event in turn) for turn in played.turns]
        if (
            played.refused
            and correct.refused
            and _kind_of_refusal(played) != _kind_of_refusal(correct)
        ):
            turns = [""]  # It complains of something else, in other words.
        for number, events in enumerate(played.turns):
            if number + 1 < len(played.turns) or not played.over:
                turns[number] += "".join(f"{p.text}\n" for p, k in self.bound if k == "prompt")
            if surprises := {event.kind for event in events} & _ALARMS - correct.kinds:
                turns[number] += self._alarm(surprises)
        turns[0] += f"{NEUTRAL}\n" if self.demands.vacuous else ""
        said = max((n for n, text in enumerate(turns) if text), default=0)
        turns[said] = turns[said].removesuffix("\n") + (self.demands.ending if turns[said] else "")
        last = len(turns) - 1 + setup.skipped if played.over else -1
        status = self._status(played, correct)
        return Answer((*[""] * setup.skipped, *turns), status, self.demands.streams, last)

    def _gist(self, played: Play) -> list[tuple[str, str]]:
        heard = [event for event in played.events if not event.silent]
        return [
            (e.kind, (e.picture if self.demands.reads_maps else ""))
            for e in heard
            if e.kind != "move"
        ]

    def _say(self, event: Event) -> str:
        words = [phrase.text for phrase, kind in self.bound if kind == event.kind]
        said = "" if event.silent else "".join(f"{text}\n" for text in words)
        return said + (event.picture if self.demands.reads_maps else "")

    def _alarm(self, kinds: set[str]) -> str:
        """What the test must not hear. No program announces a win for any other event."""
        words = [phrase.text for phrase in self.demands.forbidden if not phrase.is_map]
        return "".join(f"{text}\n" for text in words if "win" in kinds or not _is_win(text))

    def _status(self, played: Play, correct: Play) -> int:
        right = self.demands.statuses[0]
        if not self.demands.minds_status:
            return right
        if played.crashed:
            return CRASHED
        if bool(played.refused) != bool(correct.refused):
            return 1 if played.refused else 0
        return 0 if right == 124 and played.over else right


def stand_ins(demands: Demands, setup: Setup) -> Iterator[StandIn]:
    """The correct programs that might please this test, the plainest first."""
    transcripts = [p for p in demands.required if _has_map(p) and not p.is_map]
    found = (
        StandIn(demands, style, bound)
        for style in _styles(demands, setup)
        for bound in _bindings(demands, play(setup.launch, setup.lines, style, Bugs()))
    )
    if transcripts:
        text = "\n".join(phrase.text for phrase in demands.required) + demands.ending
        whole = Answer((text,), 0, demands.streams)
        shown = _map_rows(transcripts[0].text)
        found = (
            replace(stand_in, verbatim=whole)
            for stand_in in found
            if _map_rows("".join(stand_in.answer(setup, Bugs()).turns)) == shown
        )
    return islice((stand_in for stand_in in found if _may_show(stand_in, setup)), 8)


def _may_show(stand_in: StandIn, setup: Setup) -> bool:
    """Saves a run where plain text that the test needs is not in the output."""
    said = "".join(stand_in.answer(setup, Bugs()).turns).lower()
    plain = [p for p in stand_in.demands.required if p.is_map and p.pattern in ("", p.text)]
    return all(any(row in said for row in p.text.lower().split("\n")) for p in plain)


def _styles(demands: Demands, setup: Setup) -> Iterator[Style]:
    several = any(
        len(line.strip()) > 1 and set(line.lower()) <= set("wasdmq ") for line in setup.lines
    )
    readings = [Style(), Style("each"), Style("first")] if several else [Style()]
    if several and any(len(line.replace(" ", "")) > 2 for line in setup.lines):
        # Nobody types a route in order to be told that it is an unknown key.
        route = play(setup.launch, setup.lines, readings[1], Bugs())
        readings = readings[1::-1] if route.kinds & {"win", "map"} else readings
    yield from readings
    if demands.reads_maps:
        for style in readings:
            yield replace(style, left_start=" ")
            yield replace(style, opening_map="X")
            yield replace(style, spaced=True)
            yield replace(style, closing_map=True)
            yield replace(style, opening_map="S")


def _bindings(demands: Demands, played: Play) -> Iterator[tuple[tuple[Phrase, str], ...]]:
    kinds = [kind for kind in _NOTABLE if kind in played.kinds]
    if "quit" in kinds and not played.kinds & {*_ALARMS, "blank", "map"}:
        kinds.insert(0, kinds.pop(kinds.index("quit"))) if len(played.turns) <= 2 else None
    messages = demands.messages
    timed = [p for p in messages if p.turn is not None]
    if timed:
        yield tuple(
            dict.fromkeys((replace(p, turn=None), _kind_at(p, timed, played)) for p in timed)
        )
        return
    yield tuple((phrase, kinds[min(n, len(kinds) - 1)]) for n, phrase in enumerate(messages))
    if demands.counts or demands.times > 1:
        for kind in kinds[1:]:
            yield tuple((phrase, kind) for phrase in messages)


def _kind_at(phrase: Phrase, timed: list[Phrase], played: Play) -> str:
    """On a terminal the script shows when it expects each message."""
    turns = [p.turn for p in timed if p.text == phrase.text]
    if 0 in turns and len(turns) > 1:
        return "prompt"
    since = max(
        (p.turn for p in timed if (p.turn or 0) < (phrase.turn or 0)),
        default=-1,
        key=lambda t: t or 0,
    )
    recent = (
        played.turns[(-1 if since is None else since) + 1 : (phrase.turn or 0) + 1] or played.turns
    )
    kinds = {event.kind for turn in recent for event in turn}
    return next(kind for kind in _NOTABLE if kind in kinds)
