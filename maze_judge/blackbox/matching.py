"""Looks for a teacher's text in a program's output, as a person would."""

import re
import unicodedata
from decimal import Decimal

_NUMBER = re.compile(r"(?:(?<![\w)])-)?(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:e[-+]?\d+)?")
# A digit, a decimal point or a minus sign would make it another number; a dash in 2-5 would not.
_NUMBER_BEGINS = r"(?<!\d)(?<!\d\.)(?<!(?<![\w.])\.)(?<!(?<![\w)-])-)"
_NUMBER_ENDS = r"(?!\.?\d)"


def plain(text: str) -> str:
    """Without letter case or runs of spaces."""
    return " ".join(
        unicodedata.normalize("NFC", text).replace("\N{MINUS SIGN}", "-").split()
    ).lower()


def gists(lines: list[str], *typed: str) -> list[str]:
    """The lines that say something, without their numbers or a repeat of what was typed."""
    echoes = [rf"(?<!\w){re.escape(plain(text))}(?!\w)" for text in typed if text.strip()]
    varying = re.compile("|".join([_NUMBER.pattern, *echoes]))
    return [varying.sub("0", plain(line)) for line in lines if line.strip()]


def holds(output: str, *texts: str) -> bool:
    """Whether the texts come in that order. A number matches whole, so 15 does not hold 5."""
    output, at = plain(output), 0
    for text in map(plain, texts):
        before = _NUMBER_BEGINS if text[:1].isdigit() else r"(?<!\d)" * text.startswith("-")
        pattern = before + re.escape(text) + _NUMBER_ENDS * text[-1:].isdigit()
        if not (found := re.compile(pattern).search(output, at)):
            return False
        at = found.end()
    return True


def matches(output: str, pattern: str) -> bool:
    """^ and $ are the ends of a line."""
    lines = (" ".join(line.split()) for line in output.split("\n"))
    return bool(re.search(pattern, "\n".join(lines), re.IGNORECASE | re.MULTILINE))


def has_number(output: str, number: str, tolerance: str) -> bool:
    """The tolerance is an amount, or a percentage of the number."""
    wanted, margin = Decimal(number), Decimal(tolerance.removesuffix("%"))
    margin *= abs(wanted) / 100 if tolerance.endswith("%") else 1
    printed = (text for text in _NUMBER.findall(plain(output)) if not re.search(r"e.?\d{5}", text))
    return any(wanted - margin <= Decimal(text) <= wanted + margin for text in printed)
