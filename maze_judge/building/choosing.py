"""Which of an upload's files start a program, and which is likeliest to be the assignment."""

import re
from dataclasses import dataclass
from pathlib import Path

from .archives import is_archive
from .suffixes import CPP, HEADERS, JAVA, PYTHON, SOURCES, C, having

_NOT_CODE = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""", re.DOTALL)
_MAIN = re.compile(r"\bmain\s*\(")
_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(.*)", re.M)
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
# These three are searched for in a name's words, in lower case and with spaces between.
_TEST = re.compile(r"(?<!\bla)(?<!\bcon)test|\bspec\b")
_TOOL = re.compile(r"gen\b|generat|solve|setup")
_DRAFT = re.compile(r"\bold|old\b|backup|copy|draft|skeleton|template|starter|\btemp\b")
_FRAMEWORK = re.compile(
    r"^\s*(?:import|from|#\s*include)\b.*\b(?:unittest|pytest|junit|gtest|catch2?|CUnit|unity)\b",
    re.M,
)
_STARTS_ANOTHER = re.compile(
    r"""(?:subprocess\.|pexpect\.|popen|system)\w*\s*\(\W*(?:\./|python|java|sys\.exec)"""
)
_CHECKS = re.compile(r"assert|\b(?:subprocess|pexpect|popen|ProcessBuilder)\b|unittest\.main")
_READS_KEYS = re.compile(
    r"\b(?:(?:raw_)?input|scanf|getch\w*|gets)\s*\(|\b(?:stdin|cin|curses|System\.in|STDIN_FILENO)\b"
)
_FEEDS_ANOTHER = re.compile(
    r"\|\s*(?:timeout \S+ )?[\"']?(?:\./|\$|python|java)|\./\S+.*<|\$\(\s*\./"
)
_MOST_TRIED = 20
_MOST_UNRELATED = 4


@dataclass(frozen=True)
class Hints:
    """What the assignment's source is likely to be called, best first, and to mention."""

    names: tuple[str, ...] = ("main",)
    words: tuple[str, ...] = ()


def text_of(path: Path) -> str:
    return path.read_text("utf-8-sig", errors="replace")


def code_of(path: Path) -> str:
    """C, C++ or Java, without its comments and strings."""
    return _NOT_CODE.sub(" ", text_of(path))


def has_main(path: Path) -> bool:
    return bool(_MAIN.search(code_of(path)))


def entry_points(files: list[Path]) -> list[Path]:
    compiled, scripts = having(C + CPP + JAVA, files), having(PYTHON, files)
    imported = {"__init__"}
    for path in scripts:
        if not is_named_as_test(path) and not is_test(path):
            for module, names in _IMPORT.findall(text_of(path)):
                imported |= set(re.findall(r"\w+", f"{module} {names}")) - {path.stem}
    found = [path for path in compiled if has_main(path)]
    return found + [p for p in scripts if p.stem not in imported or "__main__" in text_of(p)]


def is_test(path: Path) -> bool:
    """Beginners call a game test.py, and its driver MazeTester, so a name alone is not enough."""
    text = text_of(path)
    if "\0" in text:  # a binary
        return False
    if path.suffix.lower() not in (*SOURCES, ".js"):
        reads_keys = re.search(r"\bread\b", text)
        if is_named_as_test(path):
            return not reads_keys or "./" in text
        return not reads_keys and len(_FEEDS_ANOTHER.findall(text)) > 1
    if _READS_KEYS.search(text):
        return is_named_as_test(path) and bool(_STARTS_ANOTHER.search(text))
    if is_named_as_test(path):
        return any(sign.search(text) for sign in (_FRAMEWORK, _STARTS_ANOTHER, _CHECKS))
    return bool(_FRAMEWORK.search(text) and _CHECKS.search(text))


def is_named_as_test(path: Path) -> bool:
    return bool(_TEST.search(_words(path.stem)))


def is_draft(name: Path) -> bool:
    words = _words(str(name.with_suffix("")))
    return bool(_DRAFT.search(words) or _TEST.search(words))


def archive_of(name: Path) -> Path | None:
    """The innermost that a file came out of."""
    return next((folder for folder in name.parents if is_archive(folder.name)), None)


class Ranking:
    def __init__(self, root: Path, files: list[Path], entries: list[Path], hints: Hints) -> None:
        self._root, self._hints = root, hints
        parts = [path for path in having((*SOURCES, *HEADERS), files) if path not in entries]
        self._mentions = {entry: self._count(entry, parts) for entry in entries}
        self._most = max(self._mentions.values(), default=0)

    def likeliest_first(self, paths: list[Path]) -> list[Path]:
        return sorted(paths, key=self._rank)

    def worth_trying(self, ranked: list[Path]) -> list[Path]:
        """A few that seem unrelated too, since a game may be written in any language's words."""
        related = sum(map(self.is_related, ranked))
        return ranked[: min(related + _MOST_UNRELATED, _MOST_TRIED) if related else _MOST_TRIED]

    def is_related(self, path: Path) -> bool:
        """Against other exercises and tools in the same upload."""
        if _TOOL.search(_words(path.stem)):
            return False
        is_named = any(name in _letters(path.stem) for name in self._names() if name != "main")
        return is_named or 10 * self._mentions.get(path, 0) >= self._most

    def _rank(self, path: Path) -> tuple[int, ...]:
        inside = path.relative_to(self._root)
        stem, names = _letters(path.stem), self._names()
        return (
            not self.is_related(path),
            path.suffix.lower() in (".js", ".sh", ".jar"),
            is_draft(inside),
            names.index(stem) if stem in names else len(names),
            0 if self.is_related(path) else -path.stat().st_size,  # exercises are short
            bool(archive_of(inside)),
            len(inside.parts),
            -self._mentions.get(path, 0),
        )

    def _names(self) -> list[str]:
        return [_letters(name) for name in self._hints.names]

    def _count(self, entry: Path, parts: list[Path]) -> int:
        """How often it, and the files beside it that it names, mention the assignment."""
        text = text_of(entry).lower()
        named = set(re.findall(r"[\w-]+", text))
        near = [p for p in parts if p.stem.lower() in named and p.is_relative_to(entry.parent)]
        whole = " ".join([text, *(text_of(path).lower() for path in near)])
        return sum(whole.count(word.lower()) for word in self._hints.words)


def _words(name: str) -> str:
    return " ".join(_WORD.findall(name)).lower()


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
