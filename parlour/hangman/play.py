"""One visit: the name, the menu, and game after game."""

import functools
import random
from dataclasses import dataclass

from rich.text import Text

from .. import answers
from ..command import LEVELS
from ..console import Console
from ..scoreboard import LOST, WON, Scoreboard
from . import screen
from .rules import LIVES, Event, State, is_word, step
from .words import Words, deal

ANY = "any"
_LEAVE = "/menu"
_WAYS_OUT = ("quit", "exit", "menu")


def categories(words: Words) -> tuple[str, ...]:
    return (ANY, *dict.fromkeys(words.values()))


def read_name(text: str) -> str:
    if not is_word(text.replace("\u200c", "").replace("\u200d", "")):
        raise ValueError("A name is made of letters.")
    return answers.name(text)


def read_guess(state: State, text: str, interactive: bool = False) -> tuple[State, Event] | None:
    """None to leave the game."""
    if text.lower() in (_LEAVE, "/quit"):
        return None
    after, event = step(state, text)
    # From a pipe, one that is as long as the word is a guess, as scripts expect.
    if (
        text.lower() in _WAYS_OUT
        and not after.won
        and (interactive or len(text) != len(state.word))
    ):
        raise ValueError(f"To leave this game, type {_LEAVE}. No life lost.")
    if event is Event.NOT_LETTERS:
        raise ValueError("Type a letter, or the whole word. No life lost.")
    if event is Event.REPEAT:
        raise ValueError(f"You have already tried {screen.capitals(text[:30])}. No life lost.")
    if event is Event.WRONG_LENGTH:
        letters = f"{state.length} letter{'s' if state.length > 1 else ''}"
        raise ValueError(f"The word has {letters}. Guess one letter, or all. No life lost.")
    return after, event


@dataclass
class Visit:
    console: Console
    scoreboard: Scoreboard
    dice: random.Random
    words: Words
    name: str
    level: str
    category: str

    def run(self) -> None:
        console = self.console
        while (choice := self._menu()) != "quit":
            if choice == "play":
                while self._game() and console.ask("Play again? (Y/N)", answers.yes):
                    pass
            elif choice == "instructions":
                console.show_until_enter([Text(line, "yellow") for line in screen.INSTRUCTIONS])
            elif choice == "scores":
                self.scoreboard.show()
            elif choice == "level":
                console.show([f"{n}  {lv}: {LIVES[lv]} lives" for n, lv in enumerate(LEVELS, 1)])
                self.level = console.ask("Level:", answers.one_of(LEVELS, self.level))
            else:
                choices = categories(self.words)
                console.show([f"{number:>2}  {name}" for number, name in enumerate(choices, 1)])
                self.category = console.ask("Category:", answers.one_of(choices, self.category))

    def _menu(self) -> str:
        lines = {
            "play": "P  Play",
            "instructions": "I  Instructions",
            "level": f"L  Level: {self.level}, {LIVES[self.level]} lives",
            "category": f"C  Category: {self.category}",
            "scores": "S  Scores",
            "quit": "Q  Quit",
        }
        title = Text.assemble(screen.TITLE, f"   Welcome, {self.name}.")
        self.console.show([title, "", *lines.values()])
        return self.console.ask("Choose:", answers.one_of(tuple(lines), numbered=0))

    def _game(self) -> bool:
        """False if the player left it unfinished."""
        state, note = State(self._deal(), LIVES[self.level]), ""
        while not state.over:
            self.console.show(screen.game(state, self.words[state.word], self.name), note)
            prompt = f"Guess a letter or the word ({_LEAVE} to leave):"
            read = functools.partial(read_guess, state, interactive=self.console.interactive)
            if not (guessed := self.console.ask(prompt, read, "white")):
                return False
            state, event = guessed
            guess = screen.capitals(state.guesses[-1][:30])
            note = (
                f"Yes, it has {guess}."
                if event is Event.RIGHT
                else f"No, not {guess}. One life lost."
            )
        self.scoreboard.record(self.level, self.name, WON if state.won else LOST)
        self.console.show(screen.game(state, self.words[state.word], self.name))
        return True

    def _deal(self) -> str:
        pool = {word: kind for word, kind in self.words.items() if self.category in (ANY, kind)}
        with self.scoreboard.forgiving():
            return deal(pool, self.name, self.scoreboard.store, self.dice)
        return deal(pool, self.name, self.scoreboard.store, self.dice)  # now from memory
