"""Turns the words and patterns in a traced command back into plain text."""

import codecs
import re

_WORD = re.compile(
    r"""(?:\$'(?:[^'\\]|\\.)*'|'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\])+""", re.S | re.A
)
_QUOTED = re.compile(r"""\$'((?:[^'\\]|\\.)*)'|'([^']*)'|\\(.)""", re.S)
_CLASSES = {"d": "1", "s": " ", "w": "a", "S": "a", "n": "\n", "t": "\t", "r": ""}
_CLASSES |= dict.fromkeys("bBAZ<>", "")
_REGEX_PART = re.compile(r"\\.|\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\{[\d,]+\}|\(\?\w*[:)]|.", re.S)


def split_words(command: str) -> list[str]:
    """The words of a command as bash prints it in a trace."""

    def plain(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[2] if found[2] is not None else found[3]
        return codecs.escape_decode(found[1].replace("\\E", "\\x1b").encode())[0].decode(
            errors="replace"
        )

    return [_QUOTED.sub(plain, word) for word in _WORD.findall(command)]


def example(pattern: str, extended: bool = True) -> str:
    """Some text that a regular expression matches, if it is of the usual simple sort."""
    if not extended:
        pattern = re.sub(r"\\.|[(){}|+?]", _swap_escape, pattern)
    groups: list[list[str]] = [[]]
    skipping = 0  # the depth at which a later alternative is being passed over
    for part in _REGEX_PART.findall(pattern):
        if part[0] == "(" and not part.endswith(")"):
            groups.append([])
        elif part == ")" and len(groups) > 1:
            skipping *= skipping != len(groups)
            inner = "".join(groups.pop())
            groups[-1] += [] if skipping else [inner]
        elif skipping or part in "^$+" or part[0] == "(":
            continue
        elif part == "|":
            skipping = len(groups)
        elif part in "*?" and groups[-1]:
            groups[-1][-1] = " " if groups[-1][-1] in ". " and len(groups[-1]) > 1 else ""
        elif part[0] == "{" and len(part) > 2 and groups[-1]:
            groups[-1][-1] *= min(int(part[1:-1].partition(",")[0] or 0), 200)
        else:
            groups[-1].append(_one_character(part))
    return "".join(piece for group in groups for piece in group)


def _swap_escape(found: re.Match[str]) -> str:
    """In a basic expression these characters are special only after a backslash."""
    part = found[0]
    return f"\\{part}" if len(part) == 1 else part[1] if part[1] in "(){}|+?" else part


def _one_character(part: str) -> str:
    if part[0] == "\\" and len(part) == 2:
        return _CLASSES.get(part[1], part[1])
    if part[0] != "[" or len(part) == 1:
        return part
    named = {"[[:space:]": " ", "[[:blank:]": " ", "[[:digit:]": "1", "[[:": "a", "[^": "~"}
    first = _one_character(part[1:3]) if part[1] == "\\" else part[1]
    return next((text for start, text in named.items() if part.startswith(start)), first)


def glob_example(pattern: str) -> str:
    parts = re.findall(r"\\.|\[[^\]]+\]|.", pattern, re.S)
    plain = ("\0" if part == "*" else part[1] if len(part) > 1 else part for part in parts)
    return "".join(plain).strip("\0").replace("\0", " ")
