"""Parses a game file's XML, first mending the slips that people make when they type one."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

_DOCTYPE = "a DOCTYPE is not allowed"
_SLIPS = {
    "curly quotes": ((r"[“”„]", '"'), (r"[\u2018\u2019]", "'")),
    # A comment stops at a tag, so that it cannot swallow a move, and none begins inside one.
    "// comments": ((r"(<[^<>]*>)|//[^<\n]*", r"\1"),),
    "<Play> for </Play>": ((r"(<play\s[^<>]*>[^<]*)<play\s*>", r"\1</play>"),),
}


def parse(text: str) -> tuple[Element, list[str]]:
    """The root, in lower case throughout, and what was repaired. ValueError if it cannot be."""
    if not text.strip():
        raise ValueError("the file is empty")
    # The text is decoded already, and an editor may have left the declaration out of date.
    text = re.sub(r"\A(\s*)<\?xml[^>]*>", r"\1", text.lower())
    repairs = []
    for slip, cures in _SLIPS.items():
        before = text
        for pattern, cure in cures:
            text = re.sub(pattern, cure, text)
        repairs += [slip] if text != before else []
    text, strays = _without_closers(text)
    repairs += ["a stray </Step>"] * strays
    try:
        return ElementTree.fromstring(
            text.replace("<!doctype", "<!DOCTYPE"), forbid_dtd=True
        ), repairs
    except DefusedXmlException:
        raise ValueError(_DOCTYPE) from None
    except ParseError as error:
        raise ValueError(_why_not(text, error)) from None


def _without_closers(text: str) -> tuple[str, bool]:
    """Step and Player hold nothing, so each is closed where it opens."""
    text, opened = re.subn(r"<(step|player)\b([^<>]*)(?<!/)>", r"<\1\2/>", text)
    text, closed = re.subn(r"</(?:step|player)\s*>", "", text)
    return text, closed > opened


def _why_not(text: str, error: ParseError) -> str:
    if "<!doctype" in text:
        return _DOCTYPE
    if "<game" not in text:
        return "this is not a saved game: it has no <Game>"
    if not re.search(r"</game\s*>", text):
        return f"the file is cut off after step {text.count('</play>')}"
    before = "\n".join(text.split("\n")[: error.position[0] - 1])
    return f"after step {before.count('</play>')}, the XML is broken: {error}"
