"""Where is the player? Two witnesses: the map, and whether finishing the route wins.

If only the map is wrong, the map is to blame; if only the route, winning; if both, the move.
"""

from maze_judge.assignments.failures import Blocked, Unmet

from ..calibration import picture_in
from ..model import describe
from ..player import Player
from .maps import Picture, find_picture

_STEERING_RULES = ("start", "moving", "walls", "edges")


def latest_picture(player: Player) -> Picture | None:
    """The map in the reply to the last action."""
    if not player.heard_everything:
        return None
    found = find_picture(player.heard[-1], player.maze, player.place)
    return found or picture_in(player.run, player.maze, player.place)


def ask_the_map(player: Player) -> Picture | None:
    """Press M, without making that part of the game that a replay would repeat."""
    if not player.run.waiting or player.known.map_key is None:
        return None
    player.profile.launcher.press(player.run, player.known.map_key)
    return picture_in(player.run, player.maze, player.place)


def ask_the_route(player: Player) -> bool | None:
    """Replay with E moved next to where the player should be, and step onto it.

    None if this program's wins cannot be used from there.
    """
    profile, visited = player.profile, set(player.trail)
    for goal, route in player.maze.routes(player.place, profile.directions):
        if goal not in visited and route[-1] in player.known.winning_keys:
            with player.replay(maze=player.maze.with_exit(goal)) as twin:
                twin.go(route)
                return twin.heard_everything and profile.has_arrived(twin.run)
    return None


def doubt_about_place(player: Player) -> str | None:
    """Why the player is not where the rules say, or None if either witness says they are."""
    picture = ask_the_map(player)
    if picture and picture.player == player.place:
        return None
    arrives = ask_the_route(player)
    if arrives:
        return None
    shown = picture.player if picture else None
    if arrives is None and (shown is None or (player.actions and not player.profile.map_works)):
        raise Blocked(
            'neither the map (rule "map") nor a win (rule "winning") shows where the player is',
            evidence=player.evidence(),
        )
    said = f"the map shows the player at {describe(shown)}" if shown else "no map shows the player"
    return said + ("" if arrives is None else ", and finishing the route from here does not win")


def is_in_place(player: Player) -> bool:
    return player.run.waiting and doubt_about_place(player) is None


def blame(player: Player, reason: str, expected: str) -> Unmet:
    """A failure, unless a rule that has failed had led the player astray before the last key."""
    causes = [rule for rule in _STEERING_RULES if rule in player.profile.failed_rules]
    if causes and player.actions:
        with player.replay(len(player.actions) - 1) as earlier:
            if not is_in_place(earlier):
                return player.verdict(reason, expected, causes)
    return player.verdict(reason, expected)


def expect_in_place(player: Player) -> None:
    expected = f"the game goes on, with the player at {describe(player.place)}"
    player.expect_game_on(expected)
    if doubt := doubt_about_place(player):
        raise blame(player, doubt, expected)


def map_fault(player: Player) -> str | None:
    """What is wrong with the map that was just asked for."""
    picture = latest_picture(player)
    if picture is None:
        return "the reply holds no picture of the whole maze"
    if picture.player is None:
        return f"the map has {len(picture.marks) or 'no'} X marks, not one"
    if picture.player != player.place:
        return f"the map has the X at {describe(picture.player)}"
    return None if picture.shows_exit else "the map does not show the exit"


def expect_map(player: Player) -> None:
    expected = f"the whole maze, with one X at {describe(player.place)}"
    if not player.heard_everything or player.run.trouble:
        raise player.stopped(expected)
    if fault := map_fault(player):
        others = ("valid-mazes", *_STEERING_RULES)
        suspect = player.profile.failed_rules.intersection(others) and not ask_the_route(player)
        raise player.verdict(fault, expected, others if suspect else ())


def maps_shown(player: Player) -> list[bool]:
    """For each move made, whether a map came with it."""
    player.expect_game_on()
    shown = []
    for action, lines in zip(player.actions, player.heard, strict=True):
        if action.rule == "moving":
            picture = find_picture(lines, player.maze, action.place)
            # On a redrawn screen, a map that was asked for earlier may simply still be there.
            stale = picture and player.run.redrawn and action.place not in picture.marks
            shown.append(bool(picture) and not stale)
    return shown


def wins_by_route(player: Player) -> bool | None:
    """Whether the shortest route to the real exit wins. None if it cannot be tried."""
    profile = player.profile
    route = player.maze.route(player.place, player.maze.exit, profile.directions)
    if route is None or route[-1] not in player.known.winning_keys:
        return None
    with player.replay() as twin:
        twin.go(route)
        return twin.heard_everything and profile.has_arrived(twin.run)


def expect_playable(player: Player) -> None:
    expected = "the maze is played: M shows it, or its route wins"
    player.expect_game_on(expected)
    if ask_the_map(player):
        return
    wins = wins_by_route(player)
    if wins is None and not player.known.picture:
        wins = ask_the_route(player)
    if wins is None and not player.known.picture:
        raise Blocked('neither the map (rule "map") nor a route (rule "moving") can be tried')
    if not wins:
        raise player.verdict("M does not show this maze, and its route does not win", expected)


def expect_same_play(player: Player, clean: Player) -> None:
    """Whatever works on the clean file must work on this one."""
    expected = "the same game as with a clean file"
    clean.expect_game_on()
    player.expect_game_on(expected)
    shown, wins = ask_the_map(clean), wins_by_route(clean)
    if not shown and not wins:
        raise Blocked("the clean file is not played either", evidence=clean.evidence())
    if shown and not ask_the_map(player):
        raise player.verdict("M no longer shows the whole maze", expected)
    if wins and not wins_by_route(player):
        raise player.verdict("the route that wins on the clean file does not win here", expected)
