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
    "complains-of-enter,prompt",
    "complains-of-enter,one-complaint",
    "strict",
    "leaves-a-daemon",
    "slow-start",
    "changing-title",
    "unhurried",
    "menu,banner,colour,counter,coordinates,direction,encouragement,framed,spaced,farewell",
]
# Correct only where statuses, a second S and a maze with no route are advice.
SIZED_STYLES = ["status-zero,farewell", "one-status", "asks-again", "lenient", "needs-route"]

# Each fault's cause, the rule that it must fail, and any others that it may.
_FAULTS = {
    "arguments-unchecked": ("arguments-unchecked", "arguments"),
    "optional-size": ("arguments-unchecked", "arguments"),
    "extra-argument-crash": ("arguments-unchecked", "arguments"),
    "ignores-size": ("size-unchecked", "size-arguments"),
    "ignores-width": ("size-unchecked", "size-arguments"),
    "reads-given-rows": ("size-unchecked", "size-arguments"),
    "refuses-width-100": ("widest-mazes", "valid-mazes"),
    "refuses-height-100": ("tallest-mazes", "valid-mazes"),
    "width-100-crash": ("widest-mazes", "valid-mazes"),
    "refuses-5": ("smallest-mazes", "valid-mazes"),
    "square-only": ("one-shape-only", "valid-mazes"),
    "height-first": ("one-shape-only", "valid-mazes"),
    "refuses-tall": ("one-shape-only", "valid-mazes"),
    "refuses-square": ("one-shape-only", "valid-mazes"),
    "needs-border": ("needs-a-border", "valid-mazes"),
    "drops-last-row": ("needs-final-newline", "valid-mazes"),
    "far-columns-are-wall": ("large-mazes", "valid-mazes", "any-maze"),
    "refuses-final-newline": ("refuses-final-newline", "valid-mazes"),
    "trims-rows": ("path-at-a-rows-end", "valid-mazes"),
    "tall-crash": ("crash-on-loading", "valid-mazes"),
    "no-down-when-tall": ("legal-move-refused", "valid-mazes", "any-maze"),
    "allows-4": ("limits-unchecked", "size-limits"),
    "allows-101": ("limits-unchecked", "size-limits"),
    "allows-open-101": ("limits-unchecked", "size-limits"),
    "complains-then-wins": ("complains-and-carries-on", "size-limits"),
    "ragged": ("no-shape-check", "rectangle"),
    "ragged-last-row": ("some-uneven-rows", "rectangle"),
    "long-rows": ("some-uneven-rows", "rectangle"),
    "long-row-crash": ("some-uneven-rows", "rectangle"),
    "skips-empty-lines": ("empty-line-skipped", "rectangle"),
    "any-character": ("no-character-check", "characters"),
    "allows-tab": ("some-stray-characters", "characters"),
    "last-square-unchecked": ("some-stray-characters", "characters"),
    "allows-x": ("some-stray-characters", "characters"),
    "allows-dot": ("some-stray-characters", "characters"),
    "allows-brace": ("some-stray-characters", "characters"),
    "small-letters-in-file": ("small-letters-in-file", "characters"),
    "complains-then-plays": ("complains-and-carries-on", "characters"),
    "no-start-check": ("start-or-exit-unchecked", "start-and-exit"),
    "no-exit-check": ("start-or-exit-unchecked", "start-and-exit"),
    "missing-file-crash": ("file-unchecked", "files"),
    "missing-file-ignored": ("file-unchecked", "files"),
    "empty-file-spin": ("file-unchecked", "files"),
    "windows-crash": ("windows-line-ends", "files"),
    "garbage-map": ("file-unchecked", "files"),
    "refusal-crash": ("crash-after-refusal", "files"),
    "first-column-start": ("wrong-start", "start"),
    "fixed-start": ("never-at-the-start", "start"),
    "transposed-start": ("wrong-start", "start"),
    "double-step": ("wrong-move", "moving"),
    "mirrored": ("wrong-move", "moving"),
    "up-is-dead": ("dead-key", "moving"),
    "start-is-wall": ("start-is-a-wall", "moving"),
    "trail-is-wall": ("legal-move-refused", "moving"),
    "cannot-move": ("cannot-move", "moving"),
    "small-letters-only": ("one-letter-case", "letter-case"),
    "capitals-only": ("one-letter-case", "letter-case"),
    "small-m-only": ("one-letter-case", "letter-case"),
    "silent-wall": ("silent-wall", "walls"),
    "silent-left-wall": ("silent-wall", "walls"),
    "warns-once": ("silent-wall", "walls"),
    "through-walls": ("through-walls", "walls"),
    "up-through-walls": ("through-walls", "walls"),
    "warns-but-moves": ("through-walls", "walls"),
    "wall-ends-game": ("bump-ends-game", "walls"),
    "wall-resets": ("bump-moves-player", "walls"),
    "silent-edge": ("silent-edge", "edges"),
    "edge-crash": ("crash-at-an-edge", "edges"),
    "bottom-edge-crash": ("crash-at-an-edge", "edges"),
    "off-the-edge": ("leaves-the-map", "edges"),
    "off-the-right": ("leaves-the-map", "edges"),
    "wraps": ("leaves-the-map", "edges"),
    "no-map": ("no-map", "map"),
    "no-x": ("wrong-mark", "map"),
    "x-stays": ("wrong-mark", "map"),
    "x-trail": ("wrong-mark", "map"),
    "x-transposed": ("wrong-mark", "map"),
    "map-lacks-last-row": ("no-map", "map"),
    "map-ends-game": ("map-ends-game", "map"),
    "map-moves-player": ("map-moves-player", "map"),
    "map-toggles": ("map-unasked", "map", "hidden-map"),
    "always-map": ("map-unasked", "hidden-map"),
    "silent-win": ("silent-win", "winning"),
    "never-wins": ("never-wins", "winning"),
    "no-win-going-up": ("sometimes-no-win", "winning"),
    "wins-a-step-early": ("ends-early", "winning"),
    "wins-beside-exit": ("ends-early", "winning"),
    "win-goes-on": ("stays-open", "winning"),
    "win-crash": ("crash-at-the-end", "winning"),
    "exit-is-wall": ("never-wins", "winning"),
    "late-win": ("late-win", "winning"),
    "play-again": ("stays-open", "winning"),
    "no-quit": ("no-quit", "quitting"),
    "quit-crash": ("crash-at-the-end", "quitting"),
    "unknown-repeats": ("unknown-key-acts", "bad-input"),
    "unknown-quits": ("unknown-key-acts", "bad-input"),
    "long-line-crash": ("crash-on-odd-input", "bad-input"),
    "long-line-crashes-later": ("crash-on-odd-input", "bad-input"),
    "empty-line-crash": ("crash-on-odd-input", "bad-input"),
    "move-buffer": ("crash-in-game", "any-maze"),
    "checks-small-mazes-only": ("checks-some-mazes", "any-maze"),
}
_FILE_ONLY_FAULTS = {
    "one-start-a-row": ("second-start-or-exit", "start-and-exit"),
    "lenient": ("second-start-or-exit", "start-and-exit"),
    "needs-route": ("needs-a-route", "valid-mazes"),
    "one-status": ("wrong-status", "statuses"),
    "status-zero": ("wrong-status", "statuses"),
    "size-status": ("wrong-status", "statuses"),
    "no-start-status": ("wrong-status", "statuses"),
}
FAULTS = {name: rules for name, (_, *rules) in _FAULTS.items()}
FILE_ONLY_FAULTS = {name: rules for name, (_, *rules) in _FILE_ONLY_FAULTS.items()}
CAUSES = {name: cause for name, (cause, *_) in (_FAULTS | _FILE_ONLY_FAULTS).items()}
# Each is perfect, but starts in a way of its own.
OPENINGS = [
    "asks-file",
    "asks-size",
    "asks-name,prompt",
    "takes-any-name,prompt",
    "other-arguments",
    "opening-menu,menu",
    "opening-menu,asks-file,chinese,prompt",
    "opening-menu,asks-name,asks-file,scanf,opening-map",
    "asks-file,opening-pause,pause-at-end,prompt",
    "opening-menu,keypress,redraw",
]
# These play no maze at all. The judge must say what it saw: this cause, and these words.
RUNAWAYS = {
    "crashes": ("crash-on-loading", "SIGSEGV"),
    "spins": ("hang-on-loading", "spinning"),
    "spins-on-keys": ("crash-in-game", "spinning"),
    "sleeps": ("hang-on-loading", "hangs"),
    "floods": ("hang-on-loading", "flooding"),
    "eats-memory": ("hang-on-loading", "out of memory"),
    "refuses-everything": ("refuses-every-maze", "ended with status 3"),
}
NO_GAMES = {
    "skeleton": ("skeleton", "ended with status 0"),
    "skeleton-with-loop": ("skeleton", "whatever the file holds"),
    "wants-a-flag": ("other-arguments", "--load FILE"),
    "wants-a-password": ("waits-at-a-question", "Password:"),
    "other-arguments,square-only,refuses-square": ("refuses-every-maze", ": FILE."),
    "no-map,never-wins": ("no-game", "no map"),
}
# A fault in handling a whole line cannot show in a style that never reads one, and so on.
_CANNOT_SHOW = {
    "keypress": {"long-line-crash", "long-line-crashes-later", "play-again"},
    "scanf": {"long-line-crash", "long-line-crashes-later", "empty-line-crash"},
    "mute-refusals": {"refusal-crash", "complains-then-wins", "complains-then-plays"},
}


def can_cross(style, fault):
    return not any(fault in _CANNOT_SHOW.get(switch, ()) for switch in style.split(","))


def crossings(every):
    """Faults in talkative programs: one in `every` of all pairs, spread over both lists."""
    styles = [
        style
        for style in STYLES + SIZED_STYLES
        if style not in ("plain", "slow-start", "changing-title", "unhurried")
    ]
    return {
        f"{style},{fault}": rules
        for row, style in enumerate(styles)
        for column, (fault, rules) in enumerate(FAULTS.items())
        if (7 * row + column) % every == 0 and can_cross(style, fault)
    }


def compile_impostor(folder):
    program = folder / "impostor"
    subprocess.run(["cc", "-O1", "-o", program, FOLDER / "maze.c"], check=True)
    return program
