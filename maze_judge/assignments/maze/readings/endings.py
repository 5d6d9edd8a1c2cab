"""Readings of how a game ends: a win, Q, and the end of input."""

from dataclasses import replace

from maze_judge.blackbox.endings import END_OF_INPUT, end_input
from maze_judge.blackbox.openings import options
from maze_judge.blackbox.wording import news
from maze_judge.running.crashes import own_words
from maze_judge.spec.failures import Blocked, NotApplicable, Unmet

from .. import causes
from ..evidence import fate_of
from ..player import Action, Event, Player
from .diagnosis import expect_game_on, rule_out_straying
from .maps import find_picture
from .position import has_won

_BANNER_ROWS = 3
_WIN = "a message that the game is won"


def expect_win(player: Player) -> None:
    """It announces the win. Whether it then closes is a scenario of its own."""
    messages, run = player.messages, player.run
    run.linger()
    reply = own_words(run.lines)
    if not has_won(player):
        raise no_win(player)
    if not news(messages.said(reply), messages.everyday_lines) and not _is_a_banner(player, reply):
        if run.trouble:
            raise no_win(player)
        same = " that it does not also print after a move, M or Q" if messages.said(reply) else ""
        reason = f"{player.actions[-1].told}, and your program ended with no message{same}"
        raise player.fault(causes.SILENT_WIN, reason, _WIN)


def no_win(player: Player) -> Unmet:
    """The verdict on a walk to E that did not win."""
    if not player.heard_everything:
        expect_game_on(player)
    for count in (len(player.actions) - 1, 0):  # a map may be right only about the start
        with player.replay(count) as before:
            rule_out_straying(before)
    known, run = player.known, player.run
    is_ever_won = known.winning_keys and (player.messages.win_lines or not known.crashes_on_winning)
    cause = causes.SOMETIMES_NO_WIN if is_ever_won else causes.NEVER_WINS
    what = "announced no win" if run.waiting else fate_of(run)
    if run.trouble and is_ever_won:
        cause = causes.CRASH_AT_THE_END
    elif run.waiting and _wins_late(player):
        cause, what = causes.LATE_WIN, "announced no win until another key was typed"
    return player.fault(cause, f"{player.actions[-1].told}, and your program {what}", _WIN)


def _wins_late(player: Player) -> bool:
    """Any further key ends the game on E, though it does not a step before."""

    def ends(count: int, key: str) -> bool:
        with player.replay(count) as twin:
            twin.type(key)
            return twin.run.ended and not twin.run.trouble

    steps, look = len(player.actions), player.profile.key("map")
    if ends(steps, look):
        return not ends(steps - 1, look)
    return ends(steps, player.actions[-1].text) and not ends(steps - 1, player.actions[-1].text)


def _is_a_banner(player: Player, reply: list[str]) -> bool:
    """Large letters built from the characters of a map, which are not the maze."""
    drawn = {line for line in reply if line.strip() and not player.messages.said([line])}
    if len(drawn) < _BANNER_ROWS or find_picture(reply, player.maze, player.place):
        return False
    with player.replay(len(player.actions) - 1) as twin:
        if player.profile.edition.has_quit:
            press_quit(twin)
        usual = {line for heard in twin.run.replies[1:] for line in heard.lines}
    return len(drawn - usual) >= _BANNER_ROWS


def expect_no_win(player: Player) -> None:
    """It has neither ended nor said what it says on E."""
    expect_game_on(player)
    messages = player.messages
    for lines in player.heard if player.known.win_status is None else ():
        if (
            said := messages.win_lines.intersection(messages.said(lines))
        ) and said - messages.bump_lines:
            reason = "You walked past E, and your program announced a win"
            raise player.fault(causes.ENDS_EARLY, reason, "the game going on")


def expect_closing(player: Player) -> None:
    """A pause closes whatever is typed at it. An offer of another game does not, for a yes."""
    stays = player.run.waiting
    if not has_won(player):
        raise no_win(player)
    if player.run.trouble:
        expect_win(player)
    for yes in ("y", "1") if stays else ("",):
        with player.replay() if stays else player as twin:
            _answer(twin, (yes, "", ""))
        if twin.run.trouble or twin.run.waiting:
            what = "did not close" if twin.run.waiting else fate_of(twin.run)
            cause = causes.CRASH_AT_THE_END if twin.run.ended else causes.STAYS_OPEN
            raise twin.fault(cause, f"You won, and your program {what}", "the program ending")


def expect_status_of_win(player: Player) -> None:
    ended, wanted = _ended_after_winning(player), player.profile.edition.statuses.get("success", 0)
    if ended.run.terminal.status != wanted:
        reason = f"You won, and your program {ended.run.fate}"
        raise ended.verdict(causes.WRONG_STATUS, reason, f"status {wanted}")


def _ended_after_winning(player: Player) -> Player:
    """That game, or a replay of it, once the program has ended. It may need a no or a Q."""
    stays, screen = player.run.waiting, player.run.lines
    if not has_won(player):
        raise no_win(player)
    for answer in ("n", "", player.profile.key("quit"), *options(screen)[::-1]) if stays else ("",):
        with player.replay() if stays else player as twin:
            _answer(twin, (answer, "", ""))
        if twin.run.ended and not twin.run.trouble:
            return twin
    ends = (one for one in (causes.CRASH_AT_THE_END, causes.STAYS_OPEN) if one in player.charged)
    raise Blocked("Your program must first end cleanly after a win", cause=next(ends, None))


def _answer(player: Player, answers: tuple[str, ...]) -> None:
    for answer in answers:
        player.run.linger()
        player.profile.launcher.press(player.run, answer)
    player.run.linger()


def press_quit(player: Player, letter: str | None = None) -> None:
    player.type(letter or player.profile.key("quit"), Event.QUIT)
    if player.heard_everything:
        player.messages.leaves_the_game(player.run)


def end_the_input(player: Player) -> None:
    expect_game_on(player)
    run = player.run
    # Most programs that miss the end of input spin or flood, which is soon plain.
    cpu = run.limits.cpu_seconds / 8
    run.limits = replace(run.limits, cpu_seconds=cpu, output=run.limits.output // 32)
    player.actions.append(Action(END_OF_INPUT, Event.END_OF_INPUT, player.place))
    player.heard.append([])
    if not end_input(run):
        raise NotApplicable("Your program reads single keypresses, so its input never ends")


def has_left(player: Player) -> bool:
    run = player.run
    at_its_menu = run.waiting and player.messages.is_at_a_question(run.lines)
    return player.heard_everything and (run.ended or at_its_menu)


def expect_over(player: Player) -> None:
    if not player.heard_everything:
        expect_game_on(player)
    run = player.run
    if player.actions[-1].event is Event.END_OF_INPUT and _says_it_is_won(player):
        reason = f"{player.actions[-1].told}, and your program announced a win that did not happen"
        raise player.fault(causes.FALSE_WIN, reason, "no win until the player is on E")
    if has_left(player) and not run.trouble:
        return
    what = "did not end" if run.waiting else fate_of(run)
    cause = causes.CRASH_AT_THE_END if run.ended else causes.NO_QUIT
    if player.actions[-1].event is Event.END_OF_INPUT:
        cause = causes.END_OF_INPUT
    reason = f"{player.actions[-1].told}, and your program {what}"
    raise player.fault(cause, reason, "the program ending")


def _says_it_is_won(player: Player) -> bool:
    """At a real win, the same words may follow a prompt on their line."""
    messages = player.messages
    said = news(messages.said(player.run.lines), messages.everyday_lines)
    return any(
        all(any(line.endswith(one) or one.endswith(line) for one in said) for line in lines)
        for lines in messages.announcements
    )
