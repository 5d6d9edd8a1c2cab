"""The rules, with no input or output. Only a new guess that is wrong costs a life."""

import unicodedata
from dataclasses import dataclass, replace
from enum import Enum

LIVES = {"easy": 12, "medium": 8, "hard": 4}
PUNCTUATION = " -'\u2019."
_STROKED = str.maketrans("øłđı", "oldi")  # these do not decompose

Event = Enum("Event", "RIGHT WRONG REPEAT NOT_LETTERS OVER WRONG_LENGTH")


def _is_mark(character: str) -> bool:
    """Many scripts write a vowel as a mark, which is found along with its letter."""
    return unicodedata.category(character).startswith("M")


def is_word(text: str) -> bool:
    allowed = all(c.isalpha() or _is_mark(c) or c in PUNCTUATION for c in text)
    return allowed and any(map(str.isalpha, text))


def fold(text: str) -> str:
    """Only the letters, in one case, and with no accents on Latin or Greek ones."""
    letters = (unicodedata.normalize("NFD", c)[0] if _is_accentable(c) else c for c in text)
    return "".join(filter(str.isalpha, "".join(letters).casefold())).translate(_STROKED)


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
    def length(self) -> int:
        """In blanks: spaces, hyphens and marks do not count."""
        return sum(map(str.isalpha, self.word))

    @property
    def lives(self) -> int:
        return self.all_lives - sum(not self.is_right(guess) for guess in self.guesses)

    @property
    def won(self) -> bool:
        return fold(self.word) in self.guesses or set(fold(self.word)) <= set(self.guesses)

    @property
    def over(self) -> bool:
        return self.won or not self.lives

    @property
    def blanks(self) -> list[str | None]:
        """Each letter with its marks, or None while it is hidden."""
        letters: list[str] = []
        for character in self.word:
            letters.append(
                letters.pop() + character if letters and _is_mark(character) else character
            )
        return [c if self.over or set(fold(c)) <= set(self.guesses) else None for c in letters]


def step(state: State, text: str) -> tuple[State, Event]:
    if state.over:
        return state, Event.OVER
    if not is_word(text):
        return state, Event.NOT_LETTERS
    guess = fold(text)[:1] if len(text) == 1 else fold(text)  # ß folds to ss
    if guess in state.guesses:
        return state, Event.REPEAT
    # Straße has six blanks, and is typed with six letters or with seven.
    fits = sum(map(str.isalpha, text)) == state.length or len(guess) in (1, len(fold(state.word)))
    if not fits:
        return state, Event.WRONG_LENGTH
    event = Event.RIGHT if state.is_right(guess) else Event.WRONG
    return replace(state, guesses=(*state.guesses, guess)), event
