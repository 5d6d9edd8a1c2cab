"""Maze programs with known verdicts, for testing the judge."""

import subprocess
from pathlib import Path

FOLDER = Path(__file__).parent

# Each is correct under both editions. Commas join switches.
STYLES = [
    "plain",
    "prompt",
    "menu,banner",
    "chinese,prompt",
    "colour,prompt",
    "clear,menu",
    "redraw,prompt",
    "opening-map,closing-map",
    "counter",
    "coordinates,prompt",
    "direction",
    "encouragement,prompt",
    "milestones",
    "spaced",
    "framed",
    "numbered,spaced",
    "blocks,dots",
    "painted",
    "letter-walls",
    "banner-win,prompt",
    "painted,redraw",
    "blank-start,breadcrumbs",
    "stderr,prompt",
    "latin-1",
    "keypress",
    "keypress,redraw,colour,opening-map",
    "scanf,prompt",
    "first-key-only,ignores-unknown,floods-at-end",
    "farewell",
    "pause-at-end,prompt",
    "opening-pause,prompt",
    "confirms-quit,prompt",
    "one-complaint",
    "varied-warnings,varied-praise",
    "mute-refusals",
    "strict",
    "leaves-a-daemon",
    "slow-start",
    "unhurried",
    "menu,banner,colour,counter,coordinates,direction,encouragement,framed,spaced,farewell",
]
# Correct only where statuses, a second S and a maze with no route are advice.
SIZED_STYLES = ["status-zero,farewell", "one-status", "asks-again", "lenient", "needs-route"]

# The rule that each fault must fail, then any others that it may.
FAULTS = {
    "arguments-unchecked": ["arguments"],
    "optional-size": ["arguments"],
    "extra-argument-crash": ["arguments"],
    "ignores-size": ["size-arguments"],
    "ignores-width": ["size-arguments"],
    "reads-given-rows": ["size-arguments"],
    "refuses-width-100": ["valid-mazes"],
    "refuses-height-100": ["valid-mazes"],
    "width-100-crash": ["valid-mazes"],
    "refuses-5": ["valid-mazes"],
    "square-only": ["valid-mazes"],
    "refuses-tall": ["valid-mazes"],
    "refuses-square": ["valid-mazes"],
    "needs-border": ["valid-mazes"],
    "drops-last-row": ["valid-mazes"],
    "allows-4": ["size-limits"],
    "allows-101": ["size-limits"],
    "ragged": ["rectangle"],
    "ragged-last-row": ["rectangle"],
    "long-rows": ["rectangle"],
    "long-row-crash": ["rectangle"],
    "any-character": ["characters"],
    "allows-tab": ["characters"],
    "last-square-unchecked": ["characters"],
    "no-start-check": ["start-and-exit"],
    "no-exit-check": ["start-and-exit"],
    "missing-file-crash": ["files"],
    "missing-file-ignored": ["files"],
    "empty-file-spin": ["files"],
    "windows-crash": ["files"],
    "first-column-start": ["start"],
    "fixed-start": ["start"],
    "double-step": ["moving"],
    "mirrored": ["moving"],
    "up-is-dead": ["moving"],
    "start-is-wall": ["moving"],
    "trail-is-wall": ["moving"],
    "small-letters-only": ["letter-case"],
    "capitals-only": ["letter-case"],
    "small-m-only": ["letter-case"],
    "silent-wall": ["walls"],
    "silent-left-wall": ["walls"],
    "warns-once": ["walls"],
    "through-walls": ["walls"],
    "up-through-walls": ["walls"],
    "warns-but-moves": ["walls"],
    "wall-ends-game": ["walls"],
    "wall-resets": ["walls"],
    "silent-edge": ["edges"],
    "edge-crash": ["edges"],
    "bottom-edge-crash": ["edges"],
    "off-the-edge": ["edges"],
    "off-the-right": ["edges"],
    "wraps": ["edges"],
    "no-map": ["map"],
    "no-x": ["map"],
    "x-stays": ["map"],
    "x-trail": ["map"],
    "x-transposed": ["map"],
    "map-lacks-last-row": ["map"],
    "map-ends-game": ["map"],
    "map-moves-player": ["map"],
    "map-toggles": ["map", "hidden-map"],
    "always-map": ["hidden-map"],
    "silent-win": ["winning"],
    "never-wins": ["winning"],
    "no-win-going-up": ["winning"],
    "wins-beside-exit": ["winning"],
    "win-goes-on": ["winning"],
    "win-crash": ["winning"],
    "no-quit": ["quitting"],
    "quit-crash": ["quitting"],
    "unknown-repeats": ["bad-input"],
    "unknown-quits": ["bad-input"],
    "long-line-crash": ["bad-input"],
    "empty-line-crash": ["bad-input"],
    "move-buffer": ["any-maze"],
    "far-columns-are-wall": ["any-maze"],
    "checks-small-mazes-only": ["any-maze"],
}
FILE_ONLY_FAULTS = {
    "one-start-a-row": ["start-and-exit"],
    "lenient": ["start-and-exit"],
    "needs-route": ["valid-mazes"],
    "one-status": ["statuses"],
    "status-zero": ["statuses"],
}
# These play no maze at all. The judge must say why, in these words.
RUNAWAYS = {
    "crashes": "SIGSEGV",
    "spins": "spinning",
    "spins-on-keys": "spinning",
    "sleeps": "hangs",
    "floods": "flooding",
    "eats-memory": "out of memory",
    "refuses-everything": "ended with status 3",
}
# These styles never read a whole line, so a fault in handling one cannot show.
_CANNOT_SHOW = {"keypress": {"long-line-crash"}, "scanf": {"long-line-crash", "empty-line-crash"}}


def can_cross(style, fault):
    return not any(fault in _CANNOT_SHOW.get(switch, ()) for switch in style.split(","))


def crossings(every):
    """Faults in talkative programs: one in `every` of all pairs, spread over both lists."""
    styles = [
        style
        for style in STYLES + SIZED_STYLES
        if style not in ("plain", "slow-start", "unhurried")
    ]
    return {
        f"{style},{fault}": rules
        for row, style in enumerate(styles)
        for column, (fault, rules) in enumerate(FAULTS.items())
        if (row + column) % every == 0 and can_cross(style, fault)
    }


def compile_impostor(folder):
    program = folder / "impostor"
    subprocess.run(["cc", "-O1", "-o", program, FOLDER / "maze.c"], check=True)
    return program
