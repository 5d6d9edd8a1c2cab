"""Whether a game that follows another begins with an empty board."""

from collections.abc import Callable

from maze_judge.blackbox.openings import choices
from maze_judge.spec.failures import Failure, NotApplicable

from .. import causes
from ..games import Game, pictured
from ..model import Board, count, free
from ..player import Player
from .endings import Endings
from .wording import shape

_YES = ("y", "yes", "1", "")


def check_second_game(endings: Endings, game: Game, replay: Callable[[Game], Player]) -> None:
    offered = choices(game.turns[-1].said)[:1]
    for answer in dict.fromkeys([*offered, *_YES]) if not game.exited or offered else ():
        player = replay(game)
        old = player.shown or game.board
        if not player.sees_a_new_game:
            player.type(answer)
            is_won_again = set(map(shape, player.reading.text)) >= endings.shapes(game)
            if is_won_again and _keeps(player, old) and not _repeats_itself(replay(game), old):
                raise _failure(player, "the last game's board and result came again")
        if player.is_asked:
            player.type(*player.style.moves[free(old)[0]])
            if _keeps(player, old) and count(player.shown or old) > count(old):
                raise _failure(player, "the last game's marks were still on the board")
            if player.shown and count(player.shown) < count(old):
                return
    raise NotApplicable("no second game was found")


def _keeps(player: Player, old: Board) -> bool:
    shown = player.shown
    return shown is not None and all(
        mark in ("", now) for mark, now in zip(old, shown, strict=True)
    )


def _repeats_itself(player: Player, old: Board) -> bool:
    """It draws the finished game whatever is typed."""
    player.type("?")
    return _keeps(player, old)


def _failure(player: Player, what: str) -> Failure:
    evidence = pictured(player.run.evidence(), player.shown or player.first_board, [])
    reason = f"in the second game, {what}"
    return Failure(reason, "an empty board", evidence, cause=causes.OLD_BOARD)
