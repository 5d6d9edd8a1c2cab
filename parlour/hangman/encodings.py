"""Turns a word list into text. A few words cannot show their encoding, so doubt is refused."""

import codecs
import re

from ..files import decode, encoding_of

# What editors have saved plain text in, by country.
_OLDER = [f"cp{page}" for page in (1251, 1252, 1250, *range(1253, 1258), 874, 866, 932, 949)]
_OLDER += ["gb18030", "big5", "koi8_r"]
# Windows-1252 has its accents among plain letters. It has no long run of high bytes, no word
# made of them alone, and no symbol such as ³ or ¹ where Polish or Slovak has a letter.
_NOT_WESTERN = re.compile(
    rb"[\x80-\xff]{4}|(?<![\w\x80-\xff])[\x80-\xff]{2,3}(?![\w\x80-\xff])"
    rb"|[a-z][\x8d\x9d\xb3\xb9\xbe\xbf][a-z]"
)
_THAI = "cp874"  # Chinese and Korean pass for it, so it is only ever offered
_ENOUGH_BYTES = 64
_CLEAR_LEAD = 0.15
_MOST_OFFERED = 4


def read_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ValueError("Name an encoding, such as cp1251, cp1250, gbk or utf-8.") from None
    return codecs.lookup(name).name


def decode_list(data: bytes, encoding: str | None) -> tuple[str, str | None]:
    """The text with plain line ends, and any encoding that was guessed. ValueError says why not."""
    guess = None if encoding else _guess(data)
    if chosen := encoding or guess:
        try:
            data = data.decode(chosen).encode()
        except UnicodeDecodeError as error:
            line = len(data[: error.start + 1].splitlines())
            raise ValueError(f"line {line} is not {chosen} text; save the list as UTF-8") from None
    return decode(data), guess


def _guess(data: bytes) -> str | None:
    if encoding_of(data) != "utf-8" or b"\0" in data or _is_utf_8(data):
        return None
    lines = {
        number: line
        for number, line in enumerate(data.splitlines(), 1)
        if not line.isascii() and not line.lstrip().startswith(b"#")
    }
    sample = b"\n".join(lines.values())
    in_utf_8 = sum(map(_is_utf_8, lines.values()))
    western = not _NOT_WESTERN.search(sample)
    if in_utf_8 > (0 if western else len(lines) / 2):
        return "utf-8"  # with a stray line, which decoding will name
    if western:
        return "cp1252"
    from charset_normalizer import from_bytes  # slow to import, and seldom needed

    matches = list(from_bytes(sample, cp_isolation=_OLDER))
    scores = [match.coherence - match.chaos for match in matches]
    is_clear = all(scores[0] - score >= _CLEAR_LEAD for score in scores[1:])
    if matches and is_clear and len(sample) >= _ENOUGH_BYTES and matches[0].encoding != _THAI:
        return matches[0].encoding
    offers = [
        f"\n  --encoding {m.encoding} reads line {min(lines)} as {str(m).splitlines()[0][:30]}"
        for m in matches[:_MOST_OFFERED]
    ]
    advice = "Save it as UTF-8, or name its encoding with --encoding."
    raise ValueError(f"it is not UTF-8, and its encoding is unclear.\n{advice}{''.join(offers)}")


def _is_utf_8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data
