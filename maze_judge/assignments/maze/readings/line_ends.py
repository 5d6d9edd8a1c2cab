"""Whether a maze plays the same however its file was saved."""

from maze_judge.spec.failures import Blocked, Cause

from .. import causes
from ..evidence import fate_of
from ..model import Maze
from ..player import Player
from .load_results import has_complained
from .position import ask_the_map, has_won
from .walks import fair_route, passes_quickly


def expect_same_play(player: Player, usual: Maze) -> None:
    """Whatever works on the control, saved as the program likes, must work on this file."""
    faults = _faults(player)
    if not faults:
        return
    with Player(player.profile, usual) as control:
        excused = _faults(control)
    if "start" in excused or {"map", "win"} <= set(excused):
        raise Blocked("Your program must first play the same maze saved the usual way")
    cause, told = _way_of_saving(player.file)
    if (
        "start" in faults
        and player.run.trouble
        and cause in (causes.FINAL_NEWLINE, causes.NO_FINAL_NEWLINE)
    ):
        cause = cause if has_complained(player.profile, player.run) else causes.CRASH_AT_END_OF_FILE
    for what in (what for part, what in faults.items() if part not in excused):
        raise player.verdict(
            cause, f"You gave it a valid maze {told}, and {what}", "the usual game"
        )


def _faults(player: Player) -> dict[str, str]:
    """Which of starting, the map and winning go wrong, and how."""
    if not player.run.waiting:
        return {"start": f"before any key your program {fate_of(player.run)}"}
    faults = {} if ask_the_map(player) else {"map": "M did not show the whole maze"}
    route, wins = fair_route(player)
    if wins and (faults or not passes_quickly(player, route)):
        with player.replay(0) as twin:
            twin.go(route)
            wins = has_won(twin)
    return faults if wins else faults | {"win": "walking to E did not win"}


def _way_of_saving(file: bytes) -> tuple[Cause, str]:
    if b"\r" in file:
        return causes.WINDOWS_FILE, "with Windows line ends"
    if file.endswith(b"\n\n"):
        return causes.BLANK_LINES_AFTER, "with empty lines after it"
    if file.endswith(b"\n"):
        return causes.FINAL_NEWLINE, "whose last row ends in a newline"
    return causes.NO_FINAL_NEWLINE, "with no newline after its last row"
