"""pyte's screen, made quick for one that is large and mostly empty."""

import functools
from typing import Any

import pyte
from pyte import modes
from pyte.screens import Char

_SPECIAL_MODES = {modes.IRM, modes.DECSCNM}  # inserting, and a reversed screen


class _Cells(dict[str, Char]):
    """Each character's cell in one style, made once."""

    def __init__(self, style: Char) -> None:
        self._style = style

    def __missing__(self, character: str) -> Char:
        self[character] = self._style._replace(data=character)
        return self[character]


_cells_in = functools.lru_cache(256)(_Cells)


@functools.lru_cache(1024)
def _restyled(style: Char, codes: tuple[int, ...]) -> Char:
    screen = pyte.Screen(1, 1)
    screen.cursor.attrs = style
    screen.select_graphic_rendition(*codes)
    return screen.cursor.attrs


class Screen(pyte.Screen):
    """A blank cell is left out of the buffer, where pyte would store it."""

    def draw(self, data: str) -> None:
        cursor = self.cursor
        text = data.translate(self.g1_charset if self.charset else self.g0_charset)
        end = cursor.x + len(text)
        if end > self.columns or not (text.isascii() and text.isprintable() and self._is_usual):
            super().draw(data)
            return
        cells = map(_cells_in(cursor.attrs).__getitem__, text)
        self.buffer[cursor.y].update(zip(range(cursor.x, end), cells, strict=True))
        self.dirty.add(cursor.y)
        cursor.x = end

    def select_graphic_rendition(self, *attrs: int) -> None:
        if self._is_usual:
            self.cursor.attrs = _restyled(self.cursor.attrs, attrs)
        else:
            super().select_graphic_rendition(*attrs)

    def erase_in_line(self, how: int = 0, private: bool = False) -> None:
        if how != 0 or not self._erases_to_blank:
            super().erase_in_line(how, private)
            return
        row = self.buffer[self.cursor.y]
        for x in [x for x in row if self.cursor.x <= x < self.columns]:
            del row[x]
        self.dirty.add(self.cursor.y)

    def erase_in_display(self, how: int = 0, *args: Any, **kwargs: Any) -> None:
        if how not in (0, 2, 3) or not self._erases_to_blank:
            super().erase_in_display(how, *args, **kwargs)
            return
        for y in [y for y in self.buffer if how or y > self.cursor.y]:
            del self.buffer[y]
            self.dirty.add(y)
        if how == 0:
            self.erase_in_line()

    def delete_lines(self, count: int | None = None) -> None:
        for y in range(self.cursor.y, self.lines):
            self.buffer[y]  # pyte fails to move up a row that is not stored
        super().delete_lines(count)

    @property
    def _is_usual(self) -> bool:
        return self.mode.isdisjoint(_SPECIAL_MODES)

    @property
    def _erases_to_blank(self) -> bool:
        style = self.cursor.attrs
        return style.bg == "default" and not style.reverse and self._is_usual
