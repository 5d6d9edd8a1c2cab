"""Where is the player? Two signs: the map, and whether a step onto E from there wins.

Either clears a move, so a broken map costs only the map's marks, and a broken win only the win's.
"""

from dataclasses import dataclass

from ..evidence import fate_of
from ..model import Place
from ..player import Event, Player
from ..starting.launcher import picture_in
from .maps import Picture, find_picture


@dataclass(frozen=True)
class Position:
    in_place: bool | None  # None if neither sign can tell
    picture: Picture | None = None
    fate: str = ""  # what became of a program that had stopped taking keys
    broke: bool = False  # and whether that was a crash or a runaway

    @property
    def shown(self) -> Place | None:
        return self.picture.player if self.picture else None


def locate(player: Player) -> Position:
    """Whether the game goes on, with the player where the rules say."""
    if not player.run.waiting:
        return Position(False, fate=fate_of(player.run), broke=bool(player.run.trouble))
    picture = ask_the_map(player)
    shown = picture.player if picture else None
    if shown == player.place:
        return Position(True, picture)
    arrives = ask_the_route(player, player.place)
    has_only_looked = all(action.event is Event.LOOK for action in player.actions)
    if arrives is None and shown and (player.profile.map_works or has_only_looked):
        arrives = False
    return Position(arrives, picture)


def is_at(player: Player, position: Position, place: Place) -> bool:
    """Whether a player who has gone astray is there instead."""
    if position.shown == place != player.maze.start:  # a broken map may leave the X on S
        return True
    arrives = ask_the_route(player, place)
    return position.shown == place if arrives is None else arrives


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


def ask_the_route(player: Player, place: Place) -> bool | None:
    """Replay with E moved next to that place, and step onto it.

    None if this program's wins cannot be used from there.
    """
    profile, visited = player.profile, {*player.trail, place}
    # Some programs take S for a wall, so a route that crosses it can clear but never convict.
    maze = player.maze
    for ground, on_failing in ((maze.with_character(maze.start, "#"), False), (maze, None)):
        for goal, route in ground.routes(place, profile.directions):
            if goal not in visited and route[-1] in player.known.winning_keys:
                with player.replay(maze=maze.with_exit(goal)) as twin:
                    twin.go(route)
                    return has_won(twin) or on_failing
    return None


def has_won(player: Player) -> bool:
    return player.heard_everything and player.messages.has_arrived(player.run)
