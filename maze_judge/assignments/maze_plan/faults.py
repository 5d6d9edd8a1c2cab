"""The seeded faults: mistakes that real maze programs make, each against a rule of the game."""

from dataclasses import dataclass

from .model import Bugs

ERRORS, MISTAKES, OUTCOMES = "error-handling", "handling-mistakes", "success-and-failure"


@dataclass(frozen=True)
class Fault:
    id: str
    rule: str  # of features/maze, which must fail a program that has it
    row: str  # of the marking grid, which gives credit for catching it
    bugs: Bugs
    program: str  # "a program that ..."
    test: str  # the test to write


_REFUSED = "and check for the error message"
_MAP = "then M, and check the row of the map that should hold the X"
# fmt: off
FAULTS = (
    Fault("crashes-without-arguments", "arguments", ERRORS, Bugs(crashes_on=("no_args",)),
          "crashes when it has no arguments", f"Give no arguments, {_REFUSED}"),
    Fault("ignores-argument-count", "arguments", ERRORS, Bugs(overlooks=("arg_count",)),
          "does not count its arguments", f"Give one argument too many, {_REFUSED}"),
    Fault("ignores-size", "size-arguments", ERRORS, Bugs(overlooks=("bad_dims",)),
          "ignores the width and height", f"Give a valid maze with a wrong width, {_REFUSED}"),
    Fault("crashes-on-missing-file", "files", ERRORS, Bugs(crashes_on=("missing",)),
          "crashes when the file is missing", f"Name a file that does not exist, {_REFUSED}"),
    Fault("crashes-on-unreadable-file", "files", ERRORS, Bugs(crashes_on=("unreadable",)),
          "crashes on a file that it cannot read", f"Give a folder as the maze, {_REFUSED}"),
    Fault("crashes-on-empty-file", "files", ERRORS, Bugs(crashes_on=("empty",)),
          "crashes on an empty file", f"Give an empty file, {_REFUSED}"),
    Fault("accepts-small", "size-limits", ERRORS, Bugs(smallest=1),
          "accepts a maze that is too small",
          f"Give a maze that is 4 wide and otherwise valid, {_REFUSED}"),
    Fault("accepts-large", "size-limits", ERRORS, Bugs(largest=10**6),
          "accepts a maze that is too large",
          f"Give a maze that is 101 wide and otherwise valid, {_REFUSED}"),
    Fault("accepts-ragged", "rectangle", ERRORS, Bugs(overlooks=("ragged",)),
          "accepts rows of different lengths",
          f"Give a maze whose only defect is one short row, {_REFUSED}"),
    Fault("accepts-any-character", "characters", ERRORS, Bugs(overlooks=("bad_char",)),
          "accepts any character", f"Give a maze whose only defect is one '?', {_REFUSED}"),
    Fault("accepts-no-start", "start-and-exit", ERRORS, Bugs(overlooks=("no_S",)),
          "accepts a maze with no S", f"Give a maze that lacks only its S, {_REFUSED}"),
    Fault("accepts-no-exit", "start-and-exit", ERRORS, Bugs(overlooks=("no_E",)),
          "accepts a maze with no E", f"Give a maze that lacks only its E, {_REFUSED}"),
    Fault("accepts-two-starts", "start-and-exit", ERRORS, Bugs(overlooks=("multi_S",)),
          "accepts a second S", f"Give a maze whose only defect is a second S, {_REFUSED}"),
    Fault("accepts-two-exits", "start-and-exit", ERRORS, Bugs(overlooks=("multi_E",)),
          "accepts a second E", f"Give a maze whose only defect is a second E, {_REFUSED}"),
    Fault("silent-on-unknown-key", "bad-input", ERRORS, Bugs(mute_on=("bad_key",)),
          "says nothing about an unknown key", f"Type a key that means nothing, {_REFUSED}"),
    Fault("crashes-on-blank-line", "bad-input", ERRORS, Bugs(crashes_on=("blank",)),
          "crashes on an empty line", "Send an empty line and then M, and check for the map"),

    Fault("walks-through-walls", "walls", MISTAKES, Bugs(through_walls=True),
          "lets the player through walls", "Walk into a wall, and check for the warning"),
    Fault("silent-at-wall", "walls", MISTAKES, Bugs(mute_on=("wall",)),
          "says nothing at a wall", "Walk into a wall, and check for the warning"),
    Fault("ends-at-wall", "walls", MISTAKES, Bugs(ends_on=("wall",)),
          "ends the game at a wall", f"Walk into a wall, {_MAP}"),
    Fault("crashes-at-edge", "edges", MISTAKES, Bugs(crashes_on=("edge",)),
          "crashes at the edge of the map",
          "Walk off the map through a gap in the border, and check for the warning"),
    Fault("silent-at-edge", "edges", MISTAKES, Bugs(mute_on=("edge",)),
          "says nothing at the edge of the map",
          "Walk off the map through a gap in the border, and check for the warning"),
    Fault("ends-on-unknown-key", "bad-input", MISTAKES, Bugs(ends_on=("bad_key",)),
          "ends the game at an unknown key", f"Type a key that means nothing, {_MAP}"),
    Fault("small-letters-only", "letter-case", MISTAKES, Bugs(ignores_keys="WASDMQ"),
          "ignores capital letters", f"Move with a capital letter, {_MAP}"),
    Fault("capitals-only", "letter-case", MISTAKES, Bugs(ignores_keys="wasdmq"),
          "ignores small letters", f"Move with a small letter, {_MAP}"),
    Fault("up-and-down-swapped", "moving", MISTAKES, Bugs(swapped="ws"),
          "mixes up W and S", f"Move up or down, {_MAP}"),
    Fault("left-and-right-swapped", "moving", MISTAKES, Bugs(swapped="ad"),
          "mixes up A and D", f"Move left or right, {_MAP}"),
    Fault("moves-two-squares", "moving", MISTAKES, Bugs(stride=2),
          "moves two squares at a time", f"Take one step along a long corridor, {_MAP}"),
    Fault("start-is-solid", "moving", MISTAKES, Bugs(solid="S"),
          "will not let the player back onto S", f"Step off S and back, {_MAP}"),
    Fault("start-misplaced", "start", MISTAKES, Bugs(start_shifted=True),
          "starts one square away from S", f"Make no move, {_MAP}"),
    Fault("refuses-size-5", "valid-mazes", MISTAKES, Bugs(smallest=6),
          "refuses the smallest maze", "Play a maze of 5 by 5, and check that it loads"),
    Fault("refuses-size-100", "valid-mazes", MISTAKES, Bugs(largest=99),
          "refuses the largest maze", "Play a maze of 100 by 100, and check that it loads"),

    Fault("refuses-every-maze", "valid-mazes", OUTCOMES, Bugs(refuses="all"),
          "refuses every maze", "Play a valid maze, and check that it loads"),
    Fault("square-mazes-only", "valid-mazes", OUTCOMES, Bugs(refuses="oblong"),
          "takes only square mazes", "Play a maze that is not square, and check that it loads"),
    Fault("never-wins", "winning", OUTCOMES, Bugs(never_wins=True),
          "does not notice the exit", "Walk from S to E, and check for the winning message"),
    Fault("silent-win", "winning", OUTCOMES, Bugs(mute_on=("win",)),
          "ends without saying that you won",
          "Walk from S to E, and check for the winning message"),
    Fault("plays-on-after-win", "winning", OUTCOMES, Bugs(plays_on_after_win=True),
          "goes on after the win", "Walk to E, then press M, and check that no map appears"),
    Fault("map-key-ignored", "map", OUTCOMES, Bugs(ignores_keys="Mm"),
          "shows no map", f"Make no move, {_MAP}"),
    Fault("map-without-player", "map", OUTCOMES, Bugs(map_shows="nobody"),
          "leaves the X off the map", f"Make no move, {_MAP}"),
    Fault("map-never-updated", "map", OUTCOMES, Bugs(map_shows="start"),
          "always draws the X at the start", f"Take a step, {_MAP}"),
    Fault("map-after-every-move", "hidden-map", OUTCOMES, Bugs(map_after_moves=True),
          "shows the map after every move",
          "Move without pressing M, and check that no row of the map appears"),
    Fault("quit-ignored", "quitting", OUTCOMES, Bugs(ignores_keys="Qq"),
          "does not quit on Q", "Press Q, and check for the goodbye message"),
)
# fmt: on
