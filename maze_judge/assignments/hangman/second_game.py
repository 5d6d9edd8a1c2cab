"""Whether a second game keeps anything of the first."""

from maze_judge.blackbox import masks, openings

from .model import Secret
from .player import Game


def way_into(secret: Secret, first: Game) -> list[str] | None:
    """The answers that begin another game, if there is one."""
    if not first.is_waiting:
        return None
    if secret.is_asked(first):
        return []
    again = list(secret.style.opening)
    for answer in dict.fromkeys(["y", "yes", *openings.choices(first.last), *again[-1:]]):
        for answers in ([answer], [answer, *again[-1:]], [answer, *again]):
            game = secret.play([*first.guesses, *answers])
            if secret.is_asked(game) or _is_lost_again(secret, game):
                return answers
    return None


def _is_lost_again(secret: Secret, game: Game) -> bool:
    """The loss is announced, and the question is asked again."""
    news = secret.news(secret.lost)
    return game.is_waiting and len(news) > 1 and news <= secret.words_in(game.last)


def leftover(secret: Secret, first: Game, answers: list[str]) -> tuple[Game, str] | None:
    """A game that shows what was kept, and what that is."""
    before, old = [*first.guesses, *answers], set("".join(first.guesses).lower())
    fresh = [one for one in secret.style.alphabet[::-1] if one.lower() not in old]
    of_losing = secret.news(secret.lost) - secret.words_in(first.opening)
    gives_hints = secret.mask_in(first.opening, "").strip(masks.BLANK)
    pictures = masks.masks(first.opening + secret.lost.last, secret.blank, "")
    for count in range(0 if answers else 1, 3):  # no game is lost in two misses
        game = secret.play([*before, *fresh[:count]])
        if of_losing and of_losing <= secret.words_in(game.last):
            return game, "the second game was lost at once"
        for mask in masks.masks(game.last, secret.blank, fresh[:count]):
            if old & set(mask) and mask not in pictures and not gives_hints:
                return game, f"the second game began with the first's letters: {' '.join(mask)}"
    letter = secret.hits[0]
    repeat = secret.news(secret.play([letter, letter])) - secret.words_in(first.opening)
    game = secret.play([*before, letter])
    if repeat and repeat <= secret.words_in(game.last):
        return game, f"{letter} was taken for a repeat, though it was new in the second game"
    return None
