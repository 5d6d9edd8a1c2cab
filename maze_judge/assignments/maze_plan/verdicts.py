"""Tells a script's pass from its fail, in whatever words it gives them.

Most tests pass when they hear what they look for, and fail on silence. So the words that
silence provokes most, across the script, are its words for failure. That also sets right the
few tests that check that something is not said.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from .first_probes import Survey
from .probing import CallSite, Reaction
from .trace import Kind, Step

_TOKEN = re.compile(r"(?:\\e|\\033|\\x1b)\[[\d;]*m|[a-z]+|\d+|[^\x00-\x7f]", re.I)
# Only for a script in which nothing ever varies, to tell "cannot pass" from "cannot fail".
_ENGLISH_FAILURE = re.compile(r"fail|not ok|✗|✘|❌|失败", re.I)


def _tokens(steps: Iterable[Step]) -> set[str]:
    tokens = {token.lower() for step in steps for token in _TOKEN.findall(step.text)}
    return tokens - {"echo", "printf", "print"}


class Vocabulary:
    def __init__(self, surveyed: list[tuple[CallSite, Survey]]) -> None:
        def varies(site: CallSite, found: Survey) -> bool:
            effects = [
                {s.text for s in r.steps if s.kind in (Kind.EFFECT, Kind.FAILURE)} - site.noise
                for r in (found.hopeful, *found.doubtful)
            ]
            return any(effect != effects[0] for effect in effects)

        # A script that only keeps its results, to print them at the end, shows no effects.
        telling = any(varies(*pair) for pair in surveyed[:-1] or surveyed)
        self._kinds = {Kind.EFFECT} if telling else {Kind.EFFECT, Kind.WEAK}
        self._votes: Counter[str] = Counter()
        self._varying: set[str] = set()
        for site, found in surveyed:
            hopeful = self.deeds(site, found.hopeful)
            doubtful = [self.deeds(site, reaction) for reaction in found.doubtful]
            changed = [{s.text for s in steps} ^ {s.text for s in hopeful} for steps in doubtful]
            varying = set().union(*changed)
            self._varying |= varying
            good = _tokens(s for s in hopeful if s.text in varying)
            bad = [_tokens(s for s in steps if s.text in varying) for steps in doubtful]
            self._votes.update(set().union(*(good - tokens for tokens in bad)))
            self._votes.subtract(set().union(*bad) - good)
        worst = min(self._votes.values(), default=0)
        self._failure = {t for t, n in self._votes.items() if n <= min(worst * 0.75, -2)}

    def deeds(self, site: CallSite, reaction: Reaction) -> list[Step]:
        return [s for s in reaction.steps if s.kind in self._kinds and s.text not in site.noise]

    def leaning(self, step: Step) -> int:
        """1 for a step that goes with passing, and -1 for one that goes with failing."""
        score = sum(self._votes[token] * abs(self._votes[token]) for token in _tokens([step]))
        return (score > 0) - (score < 0)

    def is_known_failure(self, step: Step) -> bool:
        return step.decided and step.text in self._varying and self.names_failure(step)

    def names_failure(self, step: Step) -> bool:
        if not self._failure:
            return bool(_ENGLISH_FAILURE.search(step.text)) and not self._varying
        return bool(_tokens([step]) & self._failure) and self.leaning(step) < 0


@dataclass
class PassReader:
    """Reads the verdict on one call."""

    site: CallSite
    survey: Survey
    vocabulary: Vocabulary
    alone: bool  # no other call's verdict is mixed with its own

    def __post_init__(self) -> None:
        seen = (self.survey.hopeful, *self.survey.doubtful)
        counts = [Counter(s.text for s in self.vocabulary.deeds(self.site, r)) for r in seen]
        self._steady = {text for text in counts[0] if len({c[text] for c in counts}) == 1}
        self._failures = min(map(self._failed, seen)) if not self.alone else 0
        self._best = max(
            self._merit(r) for r in seen if self._failed(r) == min(map(self._failed, seen))
        )
        self.varies = len({(self._merit(r), self._failed(r)) for r in seen}) > 1
        self.checks = any(s.kind is Kind.CHECK for reaction in seen for s in reaction.steps)

    def _merit(self, reaction: Reaction) -> int:
        deeds = self.vocabulary.deeds(self.site, reaction)
        return sum(self.vocabulary.leaning(s) for s in deeds if s.text not in self._steady)

    def _failed(self, reaction: Reaction) -> int:
        failures = [s for s in reaction.steps if s.kind is Kind.FAILURE]
        if any(s.kind is Kind.CHECK and "$?" in s.text for s in reaction.steps):
            failures = [s for s in failures if s.text != "unheeded"]
        return len(failures)

    def passes(self, reaction: Reaction) -> bool:
        if self._failed(reaction) > self._failures or self._merit(reaction) < self._best:
            return False
        deeds = self.vocabulary.deeds(self.site, reaction)
        if not self.varies:
            verdict = [step for step in deeds if step.decided][:1]
            return not any(map(self.vocabulary.names_failure, verdict))
        return not (self.alone and any(map(self.vocabulary.is_known_failure, deeds)))
