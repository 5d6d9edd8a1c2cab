"""Puts right, in the scratch copy, what worked on the student's machine and would not here.

A mend never changes what a program does, nor the number of any line.
"""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from .suffixes import CPP, HEADERS, MAKEFILES, SOURCES, C

_TEXT = (*SOURCES, *HEADERS, ".sh")
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_INCLUDE = re.compile(
    rb'^((?:\xef\xbb\xbf)?[ \t]*#[ \t]*include[ \t]*)(["<])([^">\r\n]+)[">]', re.M
)
_SYSTEM_HEADERS = Path("/usr/include")
_COPY_NUMBER = re.compile(r"(?: ?\(\d+\)|-\d+)(?=\.\w+$)")


def mend(folder: Path, files: list[Path]) -> list[str]:
    """A sentence for each mend."""
    notes, mended = [], []
    for path in files:
        name = path.relative_to(folder)
        if (proper := proper_name(path)) != path and not proper.exists():
            path = path.rename(proper)
            notes.append(f"{name} was read as {proper.name}.")
        if _is_code(path) and (text := _wide_text(path.read_bytes())) is not None:
            path.write_bytes(text.replace("\r\n", "\n").encode(errors="replace"))
            notes.append(f"{name} was saved as UTF-16, and was converted to UTF-8.")
        mended.append(path)
    includes = _Includes(folder, mended)
    for path in mended:
        if path.suffix.lower() in (*C, *CPP, *HEADERS):
            notes += includes.mend(path)
    return notes


def proper_name(path: Path) -> Path:
    """Notepad adds .txt, and so do students whose upload site refuses source files."""
    bare = path.with_suffix("")
    return bare if path.suffix.lower() == ".txt" and _is_code(bare) else path


def _is_code(path: Path) -> bool:
    return path.suffix.lower() in _TEXT or path.name.lower() in MAKEFILES


def _wide_text(data: bytes) -> str | None:
    """Compilers cope with any encoding that leaves ASCII as it is, and those have no zero bytes."""
    if data.count(0) * 10 <= len(data):
        return None
    match = from_bytes(data, cp_isolation=_WIDE, threshold=1).best()
    return str(match) if match else None


class _Includes:
    """Windows and macOS ignore case and take backslashes, and upload sites flatten folders."""

    def __init__(self, folder: Path, files: list[Path]) -> None:
        self._folder = folder
        self._files = [path for path in files if path.suffix.lower() in (*C, *CPP, *HEADERS)]
        self._searched = {path.parent for path in files if path.suffix.lower() in HEADERS}

    def mend(self, path: Path) -> list[str]:
        notes = []

        def mended(line: re.Match[bytes]) -> bytes:
            wanted, is_own = os.fsdecode(line[3]), line[2] == b'"'
            found = self._find(wanted, path.parent, is_own)
            if found is None:
                return line[0]
            written = line[0][len(line[1]) :].decode(errors="replace")
            name = path.relative_to(self._folder)
            notes.append(f"In {name}, #include {written} was read as {found}.")
            return line[1] + os.fsencode(found)

        code = _INCLUDE.sub(mended, path.read_bytes())
        if notes:
            path.write_bytes(code)
        return notes

    def _find(self, wanted: str, here: Path, is_own: bool) -> str | None:
        """What to include instead, if the compiler would find nothing and we can."""
        if any(os.path.isfile(f / wanted) for f in (here, _SYSTEM_HEADERS, *self._searched)):
            return None
        slashed = wanted.replace("\\", "/")
        if is_own:
            for matches in self._matches(slashed.rpartition("/")[2]):
                if matches:
                    best = min(matches, key=lambda path: _distance(path, here, slashed))
                    return f'"{os.path.relpath(best, here)}"'
        system = slashed.lower()
        is_system = ".." not in system and os.path.isfile(f"{_SYSTEM_HEADERS}/{system}")
        return f"<{system}>" if is_system else None

    def _matches(self, name: str) -> Iterator[list[Path]]:
        """The files that might be meant, the surest kind first."""
        yield [path for path in self._files if _folded(path.name) == _folded(name)]
        yield [p for p in self._files if _folded(_COPY_NUMBER.sub("", p.name)) == _folded(name)]
        # A zip does not say which code page its names are in, so only their ASCII is sure.
        alike = [path for path in self._files if _ascii(path.name) == _ascii(name)]
        yield alike if len({path.name for path in alike}) == 1 else []


def _distance(path: Path, here: Path, wanted: str) -> tuple[bool, int]:
    is_exact = _folded(str(path)) == _folded(os.path.normpath(here / wanted))
    return not is_exact, os.path.relpath(path, here).count("/")


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _ascii(name: str) -> str:
    return re.sub(r"[^ -~]+", "*", name).lower()
