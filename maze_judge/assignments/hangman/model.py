"""One word that a program picks, and the games that can be played once it is known."""

import bisect
import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from maze_judge.blackbox import masks, wording
from maze_judge.running.evidence import Evidence
from maze_judge.running.program import Program

from .player import Game, Style, play

_AT_A_TIME = 3  # a game has room for two misses at least


@dataclass
class Secret:
    program: Program  # with the seed that makes it pick this word
    style: Style
    word: str
    blank: str
    _games: dict[tuple[str, ...], Game] = field(default_factory=dict, init=False)

    @property
    def hits(self) -> list[str]:
        """Letters that the program gives away at the start come first, so they finish no word."""
        given = self.mask_in(self.play([]).opening, "")
        letters = dict.fromkeys(self.word)
        return self.style.typed("".join(sorted(letters, key=lambda one: one not in given)))

    @property
    def misses(self) -> list[str]:
        """The rarest first, since a vowel may cost more."""
        return [one for one in self.style.alphabet[::-1] if one.lower() not in self.word]

    def play(self, guesses: Sequence[str]) -> Game:
        if tuple(guesses) not in self._games:
            self._games[tuple(guesses)] = play(self.program, self.style, guesses)
        return self._games[tuple(guesses)]

    def mask_in(self, lines: list[str], guessed: str) -> str:
        found = [m for m in masks.masks(lines, self.blank, guessed) if masks.fits(m, self.word)]
        return min(found, key=lambda mask: mask.count(masks.BLANK), default="")

    def pairs_of_hits(self) -> Iterator[tuple[Game, str, str]]:
        """Each game, its mask, and the right one. Two at a time, in case a hit takes a turn."""
        for first in range(0, len(self.hits), 2):
            game = self.play(self.hits[first : first + 2])
            found = "".join(self.hits[first : first + 2]).lower()
            right = "".join(one if one in found else masks.BLANK for one in self.word)
            is_whole = masks.spells(game.last, self.word)
            yield game, self.mask_in(game.last, found) or (self.word if is_whole else ""), right

    def is_alive(self, guesses: Sequence[str]) -> bool:
        """Whether another right letter still shows, beside the first. A new game lacks that one."""
        first, spare = self.hits[0], self.hits[-1]
        game = self.play([first, *guesses, spare])
        mask = self.mask_in(game.last, "".join(game.guesses))
        return game.guesses[-1:] == [spare] and {first.lower(), spare.lower()} <= set(mask)

    @functools.cached_property
    def lives(self) -> int:
        """How many misses end the game. 0 if no number does."""
        counts = range(len(self.misses) + 1)
        fatal = bisect.bisect(counts, False, key=lambda n: not self.is_alive(self.misses[:n]))
        return fatal if fatal in counts else 0

    @property
    def won(self) -> Game:
        return self.play(self.hits)

    @property
    def lost(self) -> Game:
        """Where a hit takes a turn, the last turn may be one that shows no mask."""
        counts = (self.lives, self.lives + 1) if self.lives else (len(self.misses),)
        games = [[self.hits[0], *self.misses[:count]] for count in counts]
        return self.play(
            next((one for one in games if not self.is_asked(self.play(one))), games[0])
        )

    def words_in(self, lines: list[str]) -> set[str]:
        """Less the word itself, and its masks."""
        plain = re.sub(rf"\S*{re.escape(self.blank)}\S*", " ", " ".join(lines))
        return set(wording.words(plain, [self.word]).split())

    def news(self, game: Game) -> set[str]:
        """The words of its last reply that do not come in the middle of a game."""
        usual = [*self.won.replies[:-1], *self.lost.replies[:-1]]
        return self.words_in(game.last) - self.words_in([x for lines in usual for x in lines])

    def is_asked(self, game: Game) -> bool:
        """Whether the program seems to want another guess. Part of its prompt may vary."""
        if not game.is_waiting:
            return False
        replies = self.play(self.hits[:1] + self.misses[:1]).replies
        usual = set.intersection(*(set(wording.prompt(lines).split()) for lines in replies))
        return usual <= set(wording.prompt(game.last).split())

    def is_repeatable(self, game: Game) -> bool:
        """A program that picks by the clock or its process id may have moved on to another word."""
        for before in (game, self.play(self.hits[:-1])):
            again = play(self.program, self.style, before.guesses)
            if self._drawn(again) != self._drawn(before):
                return False
        return any(self.mask_in(lines, typed).strip("_") for typed, lines in again.turns())

    def _drawn(self, game: Game) -> list[str]:
        rows = []
        for guess, (guessed, lines) in zip(game.guesses, game.turns(), strict=True):
            shown = self.word if masks.spells(lines, self.word) else self.mask_in(lines, guessed)
            kind = "right" if guess.lower() in set(self.word) else "wrong"
            kind = kind if len(guess) == 1 and guess.isalpha() else "slip"
            rows.append(f"{guess[:8] or '<Enter>':<8} {kind:<6} {' '.join(shown)}".rstrip())
        return rows

    def evidence(self, game: Game) -> Evidence:
        picture = [f'The word was "{self.word}".', *self._drawn(game)]
        first = f'make "{self.word}" the only word in your list'
        return replace(game.evidence, picture=picture, extra={"before_repeating": first})


def learn(program: Program, style: Style) -> Secret | None:
    """Start again and again, and try the whole alphabet. None if no one word comes of it."""
    letters, step = style.alphabet, -(-len(style.alphabet) // _AT_A_TIME)
    turns: list[tuple[str, list[str]]] = []
    # Common letters go with rare ones, so that a group is never the whole word.
    for group in (letters[n::step] for n in range(step)):
        turns += play(program, style, list(group)).turns()
        reading = masks.best_reading(turns)
        if reading and masks.BLANK not in reading.mask and len(set(reading.mask)) > _AT_A_TIME:
            break
    if not reading:
        return None
    word = reading.mask if masks.BLANK not in reading.mask else _told(program, style, reading.mask)
    if len(set(word)) < _AT_A_TIME or not set(word) <= set(letters.lower()):
        return None
    secret = Secret(program, style, word, reading.blank)
    return secret if secret.is_repeatable(secret.play(secret.hits[:-1])) else None


def _told(program: Program, style: Style, mask: str) -> str:
    """No guess fills some of the blanks. A loss may tell what they hide."""
    game = play(program, style, [one for one in style.alphabet[::-1] if one.lower() not in mask])
    pattern = r"(?i)\b" + mask.replace(masks.BLANK, r"[^\W\d_]") + r"\b"
    told = set(re.findall(pattern, " ".join(line for lines in game.replies for line in lines)))
    word: str = told.pop() if len(told) == 1 else ""
    return word.lower() if word.isupper() else word
