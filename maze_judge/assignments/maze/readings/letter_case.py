"""Whether a key works as a capital and as a small letter."""

from maze_judge.spec.failures import Blocked

from .. import causes
from ..player import Player
from .endings import has_left, press_quit
from .position import latest_picture, locate


def expect_both_cases(players: dict[str, Player], effect: str) -> None:
    """Each of the two letters has a game of its own."""
    failing = [letter for letter, player in players.items() if not _works(player, letter, effect)]
    if len(failing) == len(players):
        raise Blocked(f'One of "{failing[0]}" and "{failing[1]}" must {effect} first')
    for letter in failing:
        reason = f'You typed "{letter}", and it did not {effect}, though "{letter.swapcase()}" does'
        raise players[letter].verdict(causes.ONE_CASE, reason, "the same for both")


def _works(player: Player, letter: str, effect: str) -> bool:
    if effect == "quit":
        press_quit(player, letter)
        return has_left(player)
    if effect == "show the map":
        player.look(letter)
        return latest_picture(player) is not None
    player.step(effect.removeprefix("go "), letter)
    return bool(locate(player).in_place)
