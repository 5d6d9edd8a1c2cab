"""Readings of warnings and complaints, in any words."""

from maze_judge.spec.failures import CannotTell

from .. import causes
from ..player import Event, Player
from .diagnosis import expect_game_on, rule_out_straying

_BUMPS = 3
_SILENCES = {Event.WALL: causes.SILENT_WALL, Event.EDGE: causes.SILENT_EDGE}


def expect_warning(player: Player) -> None:
    """The last action, done three times, brings a line that no legal move brings."""
    messages, bump = player.messages, player.actions[-1]
    expect_game_on(player)
    ordinary = messages.after_moves.union(*map(messages.said, player.heard[:-1]))
    warnings = []
    for attempt in range(_BUMPS):
        if attempt:
            player.do(bump)
            expect_game_on(player)
        warning = messages.warning_in(player.heard[-1], ordinary)
        if not warning and player.run.linger():
            warning = messages.warning_in(player.heard[-1], ordinary)
        if not warning:
            verdict = player.fault(
                _SILENCES.get(bump.event, causes.SILENT_SLIP),
                f"{bump.told}{' again' if attempt else ''}, and your program printed no warning",
                "a message that is not also printed after an ordinary move",
            )
            # Before the first bump too: a player who has strayed may step back into place.
            for count in (len(player.actions) - attempt - 1, len(player.actions) - attempt):
                with player.replay(count) as twin:
                    rule_out_straying(twin)
            _check_the_usual_lines(player)
            raise verdict
        warnings.append(warning)
    if messages.always_says_something_new and not set.intersection(*warnings):
        raise CannotTell(
            "Your program says something new after every move, so a person must say if it warns",
            evidence=player.evidence(),
        )


def _check_the_usual_lines(player: Player) -> None:
    """If legal moves were refused while we listened, its warning was learnt as a usual line."""
    if player.charged:
        with Player(player.profile, player.profile.launcher.courtyard, player.charged) as listener:
            listener.go(player.messages.stroll)
            rule_out_straying(listener)


def expect_no_complaint(player: Player) -> None:
    expect_game_on(player)
    if player.messages.complaint_of_enter:
        reason = "You made legal moves, and after each your program complained of an unknown key"
        raise player.fault(causes.COMPLAINS_OF_ENTER, reason, "no complaint")
