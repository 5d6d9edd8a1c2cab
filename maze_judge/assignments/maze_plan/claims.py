"""What English words suggest that a test is about.

Keywords misfire, so on their own they only raise a suspicion, which costs nothing.
"""

import re
from dataclasses import dataclass

REFUSALS = frozenset(
    [
        "no_args",
        "arg_count",
        "bad_dims",
        "missing",
        "unreadable",
        "empty",
        "ragged",
        "bad_char",
        "no_S",
        "no_E",
        "multi_S",
        "multi_E",
        "large",
        "small",
    ]
)
_SIZES = frozenset({"large", "small", "ragged", "bad_dims", "empty"})
_START, _EXIT = r"(?:start\w*|entr\w+|'s'|s\b)", r"(?:exits?|ends?|ending|finish|goal|'e'|e\b)"
_LACKS = r"\b(?:no|missing|without|lacks?|(?:not|\w+n'?t) (?:have|contain))"
_MANY = r"\b(?:multi\w*|two|double|many|duplicate|than one)"


@dataclass(frozen=True)
class Claim:
    about: str  # completes "seems to be about"
    needs: frozenset[str]  # any of these situations bears it out
    pattern: str

    @property
    def is_refusal(self) -> bool:
        return self.needs - {"out_of_range"} <= REFUSALS


def _claim(about: str, needs: str, *patterns: str) -> Claim:
    return Claim(about, frozenset(needs.split()), "|".join(patterns))


# The first that matches is taken, so the more particular come first.
# fmt: off
_CLAIMS = (
    _claim("a missing S or E", "no_S no_E multi_S multi_E empty",
           rf"\b{_START}.* (?:or|and|and/or) .*{_EXIT}.*(?:missing|found)",
           rf"(?:{_LACKS}|{_MANY}) {_START}.* (?:or|and|and/or) ",
           rf"(?:exactly|must) (?:\w+ ){{1,3}}(?:{_START}|{_EXIT})"),
    _claim("a second S", "multi_S", rf"{_MANY} (?:\w+ )?{_START}"),
    _claim("a second E", "multi_E", rf"{_MANY} (?:\w+ )?{_EXIT}"),
    _claim("a maze with no S", "no_S multi_S empty",
           rf"{_LACKS} (?:an? )?{_START}", rf"(?<![\w']){_START}[\w' ]* (?:not found|missing)"),
    _claim("a maze with no E", "no_E multi_E empty",
           rf"{_LACKS} (?:an? )?{_EXIT}", rf"(?<![\w']){_EXIT}[\w' ]* (?:not found|missing)"),
    _claim("a wrong command line", "no_args arg_count bad_dims",
           r"\busage\b", r"\b(?:no|many|few|extra|missing|(?:incorrect|wrong) number of) arg"),
    _claim("a file that cannot be read", "unreadable", "permission", "unreadable"),
    _claim("a missing file", "missing unreadable empty no_args",
           r"file.*(?:not (?:be )?(?:found|exist|available|open)|n'?t (?:exist|open))",
           r"(?:(?:not|n'?t|to|error) (?:open\w*|find)|no such) (?:\w+ ){0,3}file",
           r"(?:bad|invalid|wrong) file ?(?:name|path)", r"non ?-?exist",
           r"missing (?:maze )?file"),
    _claim("a maze that is too large", "large bad_dims",
           r"too (?:big|large|wide|tall|many (?:row|col))", "oversize", r"exceeds? (?:the )?max"),
    _claim("a maze that is too small", "small bad_dims empty",
           r"too (?:small|narrow|few (?:row|col))", "undersize"),
    _claim("rows of different lengths", "ragged bad_dims",
           r"(?:not|non|n't)[ -]?(?:a )?rectang", "ragged|uneven|jagged|inconsistent|irregular"),
    _claim("a size beyond the limits", "large small empty out_of_range",
           r"(?:dimension|size|width|height)s?\b.*(?:out of (?:range|bounds)|between)"),
    _claim("a maze of a wrong size", "large small ragged bad_dims empty",
           r"(?:invalid|wrong|bad|incorrect) (?:maze )?(?:dimension|size|width|height)",
           r"(?:dimension|size|width|height)s?\b.*(?:out of|must|invalid|\bnot|mismatch)"),
    _claim("a bad character", "bad_char bad_key blank",
           r"(?:invalid|illegal|bad|unknown) (?:maze )?(?:char|symbol)"),
    _claim("an invalid maze", " ".join(REFUSALS),
           r"(?:invalid|bad|malformed) (?:maze|map|file)", "expected format",
           r"(?:maze|map) (?:is )?(?:invalid|not valid)",
           r"(?:fail\w* to|unable to|not) load", "error loading"),
    _claim("a win", "win",
           r"congrat|\bw[io]ns?\b|\bwinn|victory|escaped|well done|found the exit",
           r"(?:complet|finish|solv|beat|clear)\w* (?:the )?(?:maze|game)",
           r"(?:maze|game) (?:complet|solved)", r"reach\w* (?:the )?(?:exit|end\b|goal)"),
    _claim("a blocked move", "wall edge", r"wall.*(?:edge|bound)|(?:edge|bound).*wall"),
    _claim("the edge of the map", "edge",
           r"\bedges?\b(?! case)", r"out of (?:\w+ )?bounds", r"boundar(?:y|ies)\b(?! (?:val|siz))",
           r"(?:off|outside|leave|beyond|out of) (?:the )?(?:map|maze)"),
    _claim("a wall", "wall edge", r"\bwalls?\b", "collision"),
    _claim("a blocked move", "wall edge", r"(?:can ?not|can'?t) (?:move|go|walk|make)", "blocked"),
    _claim("a slip", "bad_key blank wall edge", r"(?:invalid|illegal) (?:move|direction)"),
    _claim("an unknown key", "bad_key blank",
           r"(?:invalid|unknown|bad|wrong|unrecogni\w+) (?:user )?(?:input|key|comm|opt|choice)"),
    _claim("the map", "map",
           r"^map:?$", r"(?:show|display|view|print)\w* (?:\w+ ){0,3}map", r"map (?:display|show)"),
    _claim("quitting", "quit", r"^(?!.*\b(?:wasd|move|enter|press)\b).*(?:\bquit|goodbye)"),
    _claim("a move", "move", r"(?<!n't )(?<!not )\bmoved\b", r"\b(?:valid|successful) move"),
    _claim("a valid maze", "valid", r"loaded", r"load\w* succes", r"\bvalid maze", "welcome"),
)
# fmt: on
_MEANT_ABSENT = re.compile(
    r"exist|fake|ghost|phantom|imaginary|bogus|dummy|absent|unknown|nowhere|nope|null|nothing"
    r"|made ?up|\bno ?(?:such|file)|\bnot ?(?:a|real|found|here|there)|^\w$"
    r"|^(?:missing|invalid|bad|wrong|random)(?: ?(?:maze|file|name|path))*$"
)


def _words(text: str) -> str:
    words = re.sub(r"[_/]+|(?<=[a-z])(?=[A-Z])", " ", text).lower().strip()
    return re.sub(r"(?:\bnot|n'?t) (?:an? )?valid\b(?= \w)", "invalid", words)


def claim_in(text: str) -> Claim | None:
    words = _words(text)
    return next((claim for claim in _CLAIMS if re.search(claim.pattern, words)), None)


def named_as_absent(stem: str) -> bool:
    return bool(_MEANT_ABSENT.search(_words(stem).replace("-", " ")))


def named_as_valid(path: str) -> bool | None:
    """What a maze's name and folder say of it, if they say anything."""
    words = re.sub(r"\d+", " ", _words(path))
    bad = r"invalid|\bbad|illegal|irreg|\bireg|broken|wrong|\btoo\b|\bno\b|\bnon|missing|empty"
    if re.search(rf"{bad}|multi|\btwo|ragged|uneven|(?:over|under)size", words):
        return False
    good = r"valid|good|\breg\b|normal|simple|easy|basic|standard|\bwin|success"
    return True if re.search(good, words) else None
