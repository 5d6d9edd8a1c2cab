"""What a script looks for after a call, read from the comparisons in its trace.

These are only candidates. Which of them matter is found by saying them, and leaving them out.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from .calls import NEUTRAL, ODD_STATUS
from .patterns import example, glob_example, split_words
from .trace import Kind, Passage

_NUMBER = r"(?<![\w.])\d{1,3}(?![\w.])"
_DIFFERENCE = re.compile(r"\d+(?:,\d+)?[acd]\d+(?:,\d+)?\n[<>]")
_INLINE = re.compile(r"""<<< *("[^"]*"|'[^']*'|\S+)|<<-? *['"]?(\w+).*\n((?s:.*?))\n\2$""", re.M)
_DISSECTING_TOOL = re.compile(r"(?:sed|g?awk|cut|head|tail|comm|expr|perl|python3?|\w+sum) ")
_DISSECTING_PYTHON = re.compile(r"\.(?:split|splitlines|groups?|findall)\(|difflib\.")
_LEAD_UP = 3  # lines, up to a check
_TRIMMED = re.compile(r"\$\{\w+(?:##?|%%?|//?)([^}$/]+)/?\}")


@dataclass(frozen=True)
class Phrase:
    text: str
    turn: int | None = None  # on a terminal, after how many lines it is expected
    pattern: str = field(default="", compare=False)  # as the script wrote it

    @property
    def is_map(self) -> bool:
        """Part of a map, which the stand-in must earn by playing rather than by repeating."""
        text = self.text
        if re.fullmatch(r"[#sex .\n]+", text) and ("#" in text or "x" in text):
            return True  # from a check that ignores case
        cells = re.fullmatch(r"[#SEX .\n]+", text)
        return bool(cells and text.strip(" .\n"))

    def __str__(self) -> str:
        text = (self.pattern or self.text).replace("\n", "\\n")
        return f'"{text[:57]}..."' if len(text) > 60 else f'"{text}"'


@dataclass(frozen=True)
class Expectations:
    phrases: tuple[Phrase, ...] = ()
    numbers: tuple[int, ...] = ()
    statuses: tuple[int, ...] = ()  # numbers that were compared with the exit status
    guesses: tuple[Phrase, ...] = ()  # other words nearby, for checks that the trace cannot see
    ends_at: int = -1  # on a terminal, the turn at which the program should end
    whole: bool = False  # the output is compared with a file
    dissects: bool = False  # it is first taken apart, in a way that the trace does not explain

    def __or__(self, other: "Expectations") -> "Expectations":
        return Expectations(
            tuple(dict.fromkeys(self.phrases + other.phrases))[:24],
            tuple(dict.fromkeys(self.numbers + other.numbers)),
            tuple(dict.fromkeys(self.statuses + other.statuses)),
            self.guesses or other.guesses,
            max(self.ends_at, other.ends_at),
            self.whole or other.whole,
            self.dissects or other.dissects,
        )


def expected(passage: Passage, said: str, read: Callable[[str], str], script: str) -> Expectations:
    """`said` is what the stand-in printed, and `read` gives the text of a file of the upload."""

    def is_output(text: str) -> bool:
        lines = {line.strip().lower() for line in text.splitlines()} - {""}
        theirs = {line.strip().lower() for line in said.splitlines()}
        return NEUTRAL[:20].lower() in text.lower() or lines <= theirs

    phrases: list[Phrase] = []
    compared: list[list[int]] = []
    for command in passage.commands:
        if re.match(r"'?\[|test |\(\(", command):
            compared.append(_numbers(command))
        phrases += _sought(command, is_output, read)
    whole = any(command.startswith(("diff ", "cmp ")) for command in passage.commands)
    if whole and not phrases:
        leading = takewhile(lambda c: not c.startswith(("diff ", "cmp ")), passage.commands)
        found = [*_inline(passage), *_echoed(leading, is_output)]
        phrases += found or _echoed(passage.before[-3:], is_output)
    on_status = any(re.match(rf'case "?{ODD_STATUS}"? in', c) for c in passage.commands)
    for step in passage.steps:
        if step.kind is Kind.CHECK:  # the trace shows only what is left, as of ${out#*wall}
            phrases += (Phrase(glob_example(text)) for text in _TRIMMED.findall(step.text))
        if step.text.startswith("case "):
            for pattern in _case_patterns(script, step.line):
                if on_status and pattern.text.strip().isdecimal():
                    compared.append([ODD_STATUS, int(pattern.text)])
                else:
                    phrases.append(pattern)
    ends_at, numbers = -1, []
    for kind, turn, text in passage.operands:
        if kind == "number":
            numbers.append(int(text))
        elif kind == "end":
            ends_at = turn or 0
        elif kind == "regex" and NEUTRAL not in text:
            phrases.append(Phrase(example(text), turn, text))
        elif text != "__main__" and (turn is not None or not is_output(text)):
            phrases.append(Phrase(text, turn))
    compared += [numbers[max(n - 1, 0) : n + 2] for n, v in enumerate(numbers) if v == ODD_STATUS]
    statuses = [n for row in compared if ODD_STATUS in row for n in row if n != ODD_STATUS]
    nearby = [w for c in passage.before + passage.commands for w in split_words(c)[1:] or [c]]
    guesses = [re.sub(r"^\w+=|^'|'$", "", word) for word in nearby if NEUTRAL not in word]
    guesses += [found for word in nearby for found in re.findall(r"^/(.+?)/", word)]
    return Expectations() | Expectations(
        tuple(p for p in phrases if p.text.strip() and not _is_our_doing(p.text)),
        tuple(n for row in [*compared, numbers] for n in row if n != ODD_STATUS),
        tuple(n % 256 if n >= 0 else 128 - n for n in statuses),
        tuple(Phrase(text) for text in dict.fromkeys(guesses) if len(text) > 3),
        ends_at,
        whole,
        _dissects(passage, script),
    )


def _dissects(passage: Passage, script: str) -> bool:
    if passage.commands:
        return any(map(_DISSECTING_TOOL.match, passage.commands))
    checks = {step.line for step in passage.steps if step.kind is not Kind.EFFECT}
    nearby = {line - back for line in checks for back in range(_LEAD_UP)}
    lines = (text for n, text in enumerate(script.split("\n"), 1) if n in nearby)
    return any(map(_DISSECTING_PYTHON.search, lines))


def _is_our_doing(text: str) -> bool:
    return NEUTRAL[:20].lower() in text.lower() or bool(_DIFFERENCE.match(text))


def _inline(passage: Passage) -> Iterator[Phrase]:
    """As in `diff out - <<< "$want"`, whose input the trace does not show."""
    settings = (re.fullmatch(r"(?:local )?(\w+)=(.*)", c, re.S) for c in passage.before)
    values = {found[1]: "".join(split_words(found[2])) for found in settings if found}
    for step in passage.steps:
        if step.text.startswith(("diff ", "cmp ")) and (found := _INLINE.search(step.text)):
            text = found[3] if found[1] is None else found[1].strip("\"'")
            yield Phrase(re.sub(r"\$\{?(\w+)\}?", lambda name: values.get(name[1], ""), text))


def _numbers(command: str) -> list[int]:
    """Those that a bash condition compares, and any other status that would meet it."""
    if NEUTRAL[:9] in command:
        return []
    if found := re.fullmatch(rf"\[\[ {ODD_STATUS} =~ (.*) \]\]", command):
        command = f"{ODD_STATUS} {example(found[1])}"
    numbers = [int(n) for n in re.findall(_NUMBER, command.replace("\\", ""))]
    above = re.findall(rf"\b{ODD_STATUS} (?:-gt|>) (\d+)", command)
    return numbers + [int(n) + 1 for n in above]


def _sought(
    command: str, is_output: Callable[[str], bool], read: Callable[[str], str]
) -> Iterator[Phrase]:
    if found := re.fullmatch(r"\[\[ (?:! )?(.*) (==?|!=|=~) (.*) \]\]", command, re.S):
        left, operator, right = found.groups()
        left = "".join(split_words(left)) if left.startswith(("'", "$'")) else left
        wanted = example(right) if operator == "=~" else glob_example(right)
        if is_output(left):
            yield Phrase(wanted)
        elif is_output(wanted):
            yield Phrase(left)
        return
    name, *words = split_words(command) or [""]
    if name in ("[", "test"):
        for n, word in enumerate(words[1:-1], 1):
            sides = words[n - 1], words[n + 1]
            if word in ("=", "==", "!=") and any(map(is_output, sides)):
                yield from (Phrase(side) for side in sides if not is_output(side))
    elif name in ("grep", "egrep", "fgrep"):
        yield from _grep_patterns(name, words, read)
    elif name in ("diff", "cmp"):
        yield from (Phrase(text.removesuffix("\n")) for word in words if (text := read(word)))


def _echoed(commands: Iterable[str], is_output: Callable[[str], bool]) -> Iterator[Phrase]:
    """As in `diff <(echo "...") out`."""
    for name, *words in filter(None, map(split_words, commands)):
        if name in ("echo", "printf") and words and not is_output(words[-1]):
            yield Phrase(words[-1].replace("\\n", "\n").removesuffix("\n"))


def _grep_patterns(name: str, words: list[str], read: Callable[[str], str]) -> Iterator[Phrase]:
    flags = {"egrep": "E", "fgrep": "F"}.get(name, "")
    patterns, others = list[str](), list[str]()
    remaining = iter(words)
    for word in remaining:
        if word == "--":
            others += remaining
        elif re.fullmatch(r"-\w*[ef]", word):
            value = next(remaining, "")
            flags += word
            patterns.append(value if word.endswith("e") else read(value).removesuffix("\n"))
        elif re.fullmatch(r"-[ABCm]", word):
            next(remaining, "")
        elif re.fullmatch(r"--?[\w=-]+", word):
            flags += {"--fixed-strings": "F", "--extended-regexp": "E"}.get(word, word)
        else:
            others.append(word)
    for pattern in patterns or others[:1]:
        text = pattern if "F" in flags else example(pattern, "E" in flags or "P" in flags)
        yield Phrase(text, pattern=pattern)


def _case_patterns(script: str, line: int) -> Iterator[Phrase]:
    """Bash does not trace these, so they are read from the script."""
    body = "\n".join(script.split("\n")[line - 1 :]).partition("esac")[0]
    for pattern in re.findall(r"(?:\bin\b|;;)\s*\(?((?:\"[^\"]*\"|'[^']*'|[^)|\n])+)", body):
        if "$" not in pattern:
            yield Phrase(glob_example(re.sub("[\"']", "", pattern)))
