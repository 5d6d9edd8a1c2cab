"""Plays one game from a fresh start, and keeps what was seen."""

from collections.abc import Sequence
from dataclasses import dataclass

from maze_judge.blackbox import openings, wording
from maze_judge.running.evidence import Evidence
from maze_judge.running.program import Program
from termdriver import Limits

LIMITS = Limits(cpu_seconds=3, asleep_seconds=30, output=2**15)
LATIN = "eaoitnrsulcdpmhgbfywkvxzjq"  # each alphabet has its commonest letters first
ALPHABETS = (LATIN, "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё", "αοιετνρσκπμλυηγδωθχφβξζψς")


@dataclass(frozen=True)
class Style:
    """How one program is played."""

    opening: tuple[str, ...] = ()
    alphabet: str = LATIN  # as it must be typed
    between: tuple[str, str] | None = None  # a question between two guesses, and its answer

    def typed(self, letters: str) -> list[str]:
        return list(letters.upper() if self.alphabet.isupper() else letters)


@dataclass(frozen=True)
class Game:
    opening: list[str]  # all that was printed before the first guess
    guesses: list[str]  # those that were typed before the program ended
    replies: list[list[str]]
    is_waiting: bool
    trouble: str | None
    evidence: Evidence

    @property
    def last(self) -> list[str]:
        return self.replies[-1] if self.replies else self.opening

    def turns(self) -> list[tuple[str, list[str]]]:
        """Each reply, with all that had been guessed by then."""
        return [("".join(self.guesses[: n + 1]), lines) for n, lines in enumerate(self.replies)]


def play(program: Program, style: Style, guesses: Sequence[str]) -> Game:
    with openings.start(program, style.opening, LIMITS) as run:
        openings.past_pauses(run, _is_about_a_guess)
        opening, replies = [line for reply in run.replies for line in reply.lines], []
        for guess in guesses:
            if not run.waiting:
                break
            lines = openings.enter(run, guess) + openings.past_pauses(run, _is_about_a_guess)
            if style.between and wording.prompt(run.lines) == style.between[0]:
                lines += openings.enter(run, style.between[1])
            replies.append(lines)
        typed = list(guesses[: len(replies)])
        return Game(opening, typed, replies, run.waiting, run.trouble, run.evidence())


def _is_about_a_guess(prompt: str) -> bool:
    """As in "Type a letter and press Enter", which is no pause."""
    return any(word in prompt.lower() for word in ("letter", "guess", "letra", "lettre"))
