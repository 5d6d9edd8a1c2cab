"""What is learnt about one program: how it is played, and some of its words."""

import functools
import re
from dataclasses import replace
from typing import Any

from maze_judge.building.choosing import text_of
from maze_judge.building.suffixes import SOURCES, having
from maze_judge.running.program import Program
from maze_judge.spec.assignment import Profile
from maze_judge.spec.failures import CannotTell, Failure

from . import causes
from .discovery import find_style
from .edition import HangmanEdition
from .model import Secret, learn
from .player import Style, play

_WORDS_WANTED, _SEEDS = 3, 12
_FILE_NAME = re.compile(r"""["']([^"'\n]*?([\w -]+\.(?:txt|csv|json|dat)))["']""")
_UNREAD = (
    "If the game works when you play it, your teacher will need to look. It helps to print the "
    "word with _ for each hidden letter after every guess, and to list the answers to a question."
)


class HangmanProfile(Profile):
    edition: HangmanEdition

    def seeded(self, number: int) -> Program:
        return replace(self.program, seed=self.seed * _SEEDS + number)

    @functools.cached_property
    def style(self) -> Style | None:
        return find_style(self.seeded(0), self.edition.opening)

    @functools.cached_property
    def picks(self) -> list[Secret | None]:
        """The word of one seed after another, until there are several, and a letter twice."""
        picks: list[Secret | None] = []
        if self.style is None:
            return picks
        for number in range(_SEEDS):
            program, known = self.seeded(number), _distinct(picks)
            if len(known) >= _WORDS_WANTED and any(len(s.hits) < len(s.word) for s in known):
                break
            if len(picks) == _SEEDS // 2 and not known:
                break
            same = (s for s in known[:2] if _is_picked_by(s, replace(s, program=program)))
            picks.append(next(same, None) or learn(program, self.style))
        return picks

    @functools.cached_property
    def secrets(self) -> list[Secret]:
        """One with a letter twice is among them, if any was found."""
        doubled_first = sorted(_distinct(self.picks), key=lambda s: len(s.hits) == len(s.word))
        return doubled_first[:_WORDS_WANTED]

    def probe(self) -> Failure | None:
        return None if self.style else Failure(self.why_unplayable().reason)

    def why_unplayable(self) -> Failure | CannotTell:
        expected = "a game that asks for a letter"
        game = play(self.program, Style(), ["Ann", "1", "y", "e"])
        if not game.is_waiting and (absent := self._absent_file()):
            return Failure(absent, expected, game.evidence, cause=causes.NO_WORD_FILE)
        if not game.guesses:
            reason = f"before it had asked for anything, it {game.trouble or 'ended'}"
            return Failure(reason, expected, game.evidence, cause=causes.NO_GAME)
        reason = "the judge found no way to guess a letter and see it among the blanks"
        return CannotTell(reason, expected, game.evidence, hint=_UNREAD)

    def _absent_file(self) -> str:
        folder = self.candidate.folder
        for source in having(SOURCES, sorted(folder.rglob("*"))) if folder else ():
            for path, name in _FILE_NAME.findall(text_of(source)):
                if re.match(r"[A-Za-z]:[\\/]|/|~", path):
                    return f"it opens {path}, which exists only on your own computer"
                if path.removeprefix("./") not in self.program.files and "word" in name.lower():
                    return f"it opens {path}, which is not in the upload"
        return ""

    def notes(self) -> list[str]:
        if not self.style or not self.secrets:
            return []
        answers = ", ".join(answer or "<Enter>" for answer in self.style.opening)
        after = f", after answering {answers}" if answers else ""
        return [f"It was played on {', '.join(s.word for s in self.secrets)}{after}."]

    def details(self) -> dict[str, Any]:
        opening = list(self.style.opening) if self.style else []
        return {"played": [{"opening": opening, "word": one.word} for one in self.secrets]}


def _distinct(picks: list[Secret | None]) -> list[Secret]:
    return list({secret.word: secret for secret in reversed(picks) if secret}.values())[::-1]


def _is_picked_by(known: Secret, other: Secret) -> bool:
    """One start tells whether another seed gives a word that is known already."""
    guesses = known.hits[:-1]
    shown = [one.mask_in(one.play(guesses).last, "".join(guesses)) for one in (known, other)]
    return bool(shown[0]) and shown[0] == shown[1]
