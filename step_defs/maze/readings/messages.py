"""Readings of what a program says: a warning, a win and a goodbye, in any words."""

from dataclasses import replace

from maze_judge.assignments.failures import Blocked
from termdriver.terminal import State

from ..player import Player
from .maps import find_picture
from .witnesses import blame, is_in_place
from .wording import news

_BUMPS = 3
_BANNER_ROWS = 3
_END_OF_INPUT = "\x04"


def expect_warning(player: Player) -> None:
    """The last action, done three times, brings a line that no legal move brings."""
    expected = "a message that never follows a legal move"
    profile, bump = player.profile, player.actions[-1]
    player.expect_game_on(expected)
    ordinary = profile.chatter.union(*map(profile.said, player.heard[:-1]))
    warnings = []
    for attempt in range(_BUMPS):
        if attempt:
            player.do(bump)
            player.expect_game_on(expected)
        warning = news(profile.said(player.heard[-1]), ordinary)
        if not warning and player.run.linger():
            warning = news(profile.said(player.heard[-1]), ordinary)
        if not warning:
            _doubt_the_chatter(player)
            again = " when it was repeated" if attempt else ""
            raise blame(player, f"it said nothing that a legal move does not{again}", expected)
        warnings.append(warning)
    if profile.always_says_something_new and not set.intersection(*warnings):
        raise Blocked(
            "it says something new after every move, so a warning cannot be told from the rest",
            evidence=player.evidence(),
        )


def _doubt_the_chatter(player: Player) -> None:
    """If legal moves were refused while we listened, its warning was learnt as chatter."""
    if "moving" in player.profile.failed_rules:
        with Player(player.profile, player.profile.launcher.courtyard, player.rule) as listener:
            listener.go(player.profile.stroll)
            if not is_in_place(listener):
                raise Blocked('legal moves go wrong (rule "moving"), so a warning cannot be told')


def expect_win(player: Player) -> None:
    expected = "on reaching E, a message that it has been won, and the end of the game"
    profile, run = player.profile, player.run
    if not player.heard_everything or run.trouble:
        raise player.stopped(expected)
    run.linger()
    reply = run.lines
    said = profile.said(reply)
    if not profile.closes(run):
        raise blame(player, f"on E, it {_unfinished(player)}", expected)
    if run.trouble:
        raise player.verdict(f"on E, it {run.trouble}", expected)
    if not news(said, profile.everyday_lines) and not _is_a_banner(player, reply):
        same = " but what it also says after a legal move, M or Q" if said else ""
        raise player.verdict(f"it ended on E, saying nothing{same}", expected)


def _is_a_banner(player: Player, reply: list[str]) -> bool:
    """Large letters built from the characters of a map, which are not the maze."""
    profile = player.profile
    drawn = {line for line in reply if line.strip() and not profile.said([line])}
    if len(drawn) < _BANNER_ROWS or find_picture(reply, player.maze, player.place):
        return False
    with player.replay(len(player.actions) - 1) as twin:
        if profile.edition.has_quit:
            press_quit(twin)
        usual = {line for heard in twin.run.replies[1:] for line in heard.lines}
    return len(drawn - usual) >= _BANNER_ROWS


def expect_no_win(player: Player) -> None:
    """It has neither ended nor said what it says on E."""
    player.expect_game_on()
    profile = player.profile
    for lines in player.heard if profile.known.win_status is None else ():
        if profile.win_lines.intersection(profile.said(lines)) - profile.bump_lines:
            raise blame(player, "it announced a win before E was reached", "the game goes on")


def has_closed(player: Player) -> bool:
    """Whether it took every key and then ended without a crash, after a pause if it has one."""
    return player.heard_everything and player.profile.closes(player.run) and is_over(player)


def press_quit(player: Player, letter: str | None = None) -> None:
    player.type(letter or player.profile.key("quit"), "quitting")
    if player.heard_everything:
        player.profile.closes(player.run, confirm=True)


def end_the_input(player: Player) -> None:
    run = player.run
    # Most programs that miss the end of input spin or flood, which is soon plain.
    cpu = run.limits.cpu_seconds / 4
    run.limits = replace(run.limits, cpu_seconds=cpu, output=run.limits.output // 16)
    reads_lines = run.terminal.reads_lines
    run.type(_END_OF_INPUT, enter=False)
    for _ in range(2):  # a closed input stays closed, but Ctrl-D ends one read only
        run.linger()
        run.type(_END_OF_INPUT, enter=False)
    if run.waiting and not reads_lines:
        raise Blocked("it reads single keypresses, so its terminal has no end of input")


def is_over(player: Player) -> bool:
    return player.heard_everything and player.run.ended and not player.run.trouble


def expect_over(player: Player) -> None:
    if not player.heard_everything:
        raise player.stopped("the game goes on until then")
    if not is_over(player):
        raise player.verdict(f"it {_unfinished(player)}", "the game ends")


def _unfinished(player: Player) -> str:
    waiting = player.run.terminal.state is State.WAITING
    return "is waiting for input when it should have ended" if waiting else player.run.fate
