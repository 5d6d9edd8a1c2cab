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
    for game in (secret.play([*before, *fresh[:count]]) for count in range(min(3, len(fresh) + 1))):
        has_begun = len(game.guesses) > len(first.guesses)
        if (
            has_begun
            and secret.words_in(game.last)
            >= secret.news(secret.lost) - secret.words_in(game.opening)
            > set()
        ):
            return game, "the second game was lost at once"
        shown = masks.masks(game.last, secret.blank, game.guesses[len(before) :])
        gives_hints = secret.mask_in(game.opening, "").strip(masks.BLANK)
        usual = masks.masks(game.opening + secret.lost.last, secret.blank, "")
        kept = [mask for mask in shown if old & set(mask) and mask not in usual]
        if has_begun and kept and not gives_hints:
            return (
                game,
                f"the second game showed {' '.join(kept[0])}, with the first game's letters",
            )
    letter = secret.hits[0]
    repeat = secret.news(secret.play([letter, letter])) - secret.words_in(first.opening)
    game = secret.play([*before, letter])
    if repeat and repeat <= secret.words_in(game.last):
        return game, f"{letter} was taken for a repeat, though it was new in the second game"
    return None
