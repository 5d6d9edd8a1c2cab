"""Output becomes the lines that a person would see."""

import pyte
from hypothesis import given
from hypothesis import strategies as st

from termdriver.display import Display, Emulator

ESCAPES = "J 1J 2J K 1K 2K H 2;3H 4;6H A 2C 0m 1m 7m 31m 44m 4h 4l P L M ?7l"
PIECES = ["ab", "# #", "wraps round", "迷", "é", "\r\n", "\b", "\t", "\x0e", "\x0f"]
PIECES += [f"\x1b[{escape}" for escape in ESCAPES.split()]


def looks(screen):
    cells = [screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns)]
    return [(c.data, c.bg, c.reverse, c.fg if c.reverse or c.data != " " else "") for c in cells]


@given(st.lists(st.sampled_from(PIECES), min_size=10, max_size=40))
def test_the_quick_screen_shows_what_pytes_own_does(pieces):
    # pyte paints only the cells that it has stored, and it stores blanks where we do not.
    pieces = [f"\x1b[49;27m{piece}" if piece.endswith("J") else piece for piece in pieces]
    ours, theirs = Emulator(8, 4), Emulator(8, 4)
    theirs.screen = pyte.Screen(8, 4)
    stream = pyte.Stream(theirs.screen)
    for piece in pieces:
        ours.feed(piece)
        stream.feed(piece)
        looks(theirs.screen)  # which makes pyte store every row, as it needs to
        assert ours.lines() == theirs.lines()
    assert looks(ours.screen) == looks(theirs.screen)


def test_a_redrawn_picture_keeps_its_blank_last_row():
    assert Display(20, 9).read(b"\x1b[2;1H# #\r\n   \r\n") == ["", "# #", ""]


def test_coloured_spaces_get_glyphs_that_owe_nothing_to_earlier_programs():
    Display(20, 9).read(b"\x1b[41m \x1b[42m ")
    assert Display(20, 9).read(b"\x1b[1;44m \x1b[0m \x1b[7m \x1b[0;31m.") == ["▓ ▒."]
