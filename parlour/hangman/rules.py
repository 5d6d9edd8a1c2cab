"""The rules, with no input or output. Only a new guess that is wrong costs a life."""

import unicodedata
from dataclasses import dataclass, replace
from enum import Enum

LIVES = {"easy": 12, "medium": 8, "hard": 4}
PUNCTUATION = " -'\u2019."
_STROKED = str.maketrans("øłđıς", "oldiσ")  # noqa: RUF001 - these do not decompose

Event = Enum("Event", "RIGHT WRONG REPEAT NOT_LETTERS OVER")


def is_letter(character: str) -> bool:
    """Many scripts write a vowel as a mark."""
    return unicodedata.category(character)[0] in "LM"


def is_word(text: str) -> bool:
    return any(map(str.isalpha, text)) and all(is_letter(c) or c in PUNCTUATION for c in text)


def fold(text: str) -> str:
    """Only the letters, in one case, and with no accents on Latin or Greek ones."""
    letters = (unicodedata.normalize("NFD", c)[0] if _is_accentable(c) else c for c in text)
    return "".join(c.lower() for c in letters if is_letter(c)).translate(_STROKED)


def _is_accentable(character: str) -> bool:
    return unicodedata.name(character, "").startswith(("LATIN", "GREEK"))


@dataclass(frozen=True)
class State:
    word: str
    all_lives: int
    guesses: tuple[str, ...] = ()  # folded

    def is_right(self, guess: str) -> bool:
        return guess in fold(self.word) if len(guess) == 1 else guess == fold(self.word)

    @property
    def lives(self) -> int:
        return self.all_lives - sum(not self.is_right(guess) for guess in self.guesses)

    @property
    def won(self) -> bool:
        return fold(self.word) in self.guesses or set(fold(self.word)) <= set(self.guesses)

    @property
    def over(self) -> bool:
        return self.won or not self.lives

    def shows(self, character: str) -> bool:
        return self.over or not is_letter(character) or fold(character) in self.guesses


def step(state: State, text: str) -> tuple[State, Event]:
    if state.over:
        return state, Event.OVER
    if not is_word(text) and not (len(text) == 1 and is_letter(text)):
        return state, Event.NOT_LETTERS
    guess = fold(text)
    if guess in state.guesses:
        return state, Event.REPEAT
    event = Event.RIGHT if state.is_right(guess) else Event.WRONG
    return replace(state, guesses=(*state.guesses, guess)), event
