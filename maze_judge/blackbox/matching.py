"""Looks for a teacher's text in a program's output, as a person would."""

import re
import unicodedata
from decimal import Decimal

_GROUPED = r"(?<![\d,])\d{1,3}(?:,\d{3})+(?!,?\d)"
_NUMBER = re.compile(
    rf"(?:(?<![\w)])-)?(?:(?:{_GROUPED}|\d+)(?:\.\d+)?|(?<![\w.])\.\d+)(?:e[-+]?\d+)?"
)
# A digit, a decimal point or a minus sign would make it another number; a dash in 2-5 would not.
_NUMBER_BEGINS = r"(?<!\d)(?<!\d\.)(?<!(?<![\w.])\.)(?<!(?<![\w)-])-)"
_NUMBER_ENDS = r"(?!\.?\d)"
# Chinese, Japanese and Thai put no space between words.
_LETTER = r"[^\W\d_\u0e00-\u0e7f\u3040-\u9fff]"


def plain(text: str) -> str:
    """Without letter case or runs of spaces."""
    return _evenly_spaced(text).lower()


def _evenly_spaced(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).replace("\N{MINUS SIGN}", "-").split())


def gists(lines: list[str], *typed: str) -> list[str]:
    """The lines that say something, without their numbers or a repeat of what was typed."""
    echoes = [rf"(?<!\w){re.escape(plain(text))}(?!\w)" for text in typed if text.strip()]
    varying = re.compile("|".join([_NUMBER.pattern, *echoes]))
    return [varying.sub("0", plain(line)) for line in lines if line.strip()]


def holds(output: str, *texts: str, whole: bool = True, any_case: bool = True) -> bool:
    """Whether the texts come in that order. So 15 does not hold 5, nor "invalid" "valid"."""
    tidy = plain if any_case else _evenly_spaced
    output, at = tidy(output), 0
    grouped = [range(one.start() + 1, one.end()) for one in re.finditer(_GROUPED, output)]
    for text in map(tidy, texts):
        pattern = re.compile(_edge(text, True, whole) + re.escape(text) + _edge(text, False, whole))
        for found in pattern.finditer(output, at):
            if not any(end in number for end in found.span() for number in grouped):
                at = found.end()
                break
        else:
            return False
    return True


def _edge(text: str, is_start: bool, whole: bool) -> str:
    character = text[:1] if is_start else text[-1:]
    if character.isdigit():
        return _NUMBER_BEGINS if is_start else _NUMBER_ENDS
    if whole and re.match(_LETTER, character):
        return f"(?<!{_LETTER})" if is_start else f"(?!{_LETTER}|['\u2019]t\\b)"
    return r"(?<!\d)" if is_start and character == "-" else ""


def matches(output: str, pattern: str) -> bool:
    """^ and $ are the ends of a line. Trailing spaces do not count."""
    lines = "\n".join(line.rstrip() for line in output.split("\n"))
    return bool(re.search(pattern, lines, re.IGNORECASE | re.MULTILINE))


def numbers_in(output: str) -> list[Decimal]:
    found = (text for text in _NUMBER.findall(plain(output)) if not re.search(r"e.?\d{5}", text))
    return [Decimal(text.replace(",", "")) for text in found]


def is_within(printed: Decimal, number: str, tolerance: str) -> bool:
    """The tolerance is an amount, or a percentage of the number."""
    wanted, margin = Decimal(number), Decimal(tolerance.removesuffix("%"))
    if tolerance.endswith("%"):
        margin *= abs(wanted) / 100
    return wanted - margin <= printed <= wanted + margin


def is_rounding_of(printed: Decimal, number: str) -> bool:
    """They agree as far as the shorter of the two goes, whether it was rounded or cut."""
    wanted = Decimal(number)
    if "." not in number:
        return printed == wanted
    short, long = sorted((printed, wanted), key=lambda one: one.as_tuple().exponent, reverse=True)
    unit = Decimal(1).scaleb(min(int(short.as_tuple().exponent), 0))
    is_cut = short * long >= 0 and 0 <= abs(long) - abs(short) < unit
    # A program in C may work in single precision, and print more digits than that has.
    return is_cut or abs(printed - wanted) <= max(unit / 2, abs(wanted) / 10**6)


def block_of(lines: list[str]) -> list[str]:
    """Without trailing spaces, or empty lines before and after."""
    return "\n".join(line.rstrip() for line in lines).strip("\n").split("\n")


def has_block(lines: list[str], block: list[str]) -> bool:
    return any(lines[at : at + len(block)] == block for at in range(len(lines)))


def drawing_in(lines: list[str]) -> list[str]:
    """The lines with no word or number in them, or with one letter over and over."""
    return [
        line
        for line in lines
        if line.strip()
        and len({c for c in line if c.isalnum()}) <= 1
        and not (any(c.isalnum() for c in line) and len(set(line) - {" "}) > 1)
    ]


def has_drawing(lines: list[str], drawing: list[str]) -> bool:
    """With any characters in place of the model's, so long as each stands for one throughout."""
    found = drawing_in(lines)
    for at in range(len(found) - len(drawing) + 1):
        part = found[at : at + len(drawing)]
        bricks = set("".join(part)) - {" "}
        is_all = not any(
            bricks & set(line) for line in found[:at][-1:] + found[at + len(drawing) :][:1]
        )
        if is_all and _outline(part) == _outline(drawing):
            return True
    return False


def _outline(lines: list[str]) -> list[list[int]]:
    kinds = {" ": 0}
    return [[kinds.setdefault(character, len(kinds)) for character in line] for line in lines]
