"""Text as editors save it: any line ends, and any common encoding."""

import codecs
import io
from collections.abc import Iterator

MEGABYTE = 2**20
BYTE_ORDER_MARK = "\ufeff"
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# With no mark, UTF-16 shows as a zero beside each ASCII character.
_ZEROS = {(False, True, False, True): "utf-16-le", (True, False, True, False): "utf-16-be"}


def encoding_of(start: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    return _ZEROS.get(tuple(byte == 0 for byte in start[:4]), "utf-8")  # type: ignore[arg-type]


def split_lines(data: bytes) -> list[str]:
    """A whole file's lines. A byte that is not UTF-8 is kept, as a surrogate."""
    encoding = encoding_of(data)
    text = data.decode(encoding, "surrogateescape" if encoding == "utf-8" else "replace")
    return text.lstrip(BYTE_ORDER_MARK).replace("\r\n", "\n").replace("\r", "\n").split("\n")


def read_lines(stream: io.BufferedReader) -> Iterator[str | None]:
    """Each line as it arrives, or None for one over a megabyte, which is skipped in pieces."""
    start = stream.peek()  # from a terminal, this uses up a Ctrl-D
    text = io.TextIOWrapper(stream, encoding_of(start), errors="replace")
    while start and (line := text.readline(MEGABYTE + 1)):
        if len(line) <= MEGABYTE or line.endswith("\n"):
            yield line.lstrip(BYTE_ORDER_MARK)
            continue
        yield None
        while line and not line.endswith("\n"):
            line = text.readline(MEGABYTE)


def printable(text: str) -> str:
    """The text with nothing in it that could act on a terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)
