"""What an assignment adds to every upload: the course's own files and compiler flags."""

import contextlib
from collections.abc import Mapping
from pathlib import Path

from maze_judge.files import write_whole

from .choosing import text_of
from .suffixes import CPP, HEADERS, JAVA, PYTHON, SOURCES, C, having

_MOST_DATA = 8 * 2**20
_LANGUAGES = (C + CPP + HEADERS, JAVA, PYTHON)


def add_course_files(files: list[Path], course: Mapping[str, bytes]) -> list[Path]:
    """Lay them beside the student's sources, over any copy. Returns those that start a program."""
    sources = having(SOURCES, files)
    languages = [kind for kind in _LANGUAGES if having(kind, sources)]
    unused = tuple(suffix for kind in _LANGUAGES if kind not in languages for suffix in kind)
    homes = dict.fromkeys(path.parent for path in sources)
    starters = []
    for name, content in course.items():
        if name.lower().endswith(unused):
            continue
        copies = [path for path in files if path.name == Path(name).name]
        # Beside each script, but a source once, or it would be linked twice.
        beside = [home / name for home in homes]
        places = copies or beside[:1] if name.lower().endswith(C + CPP + JAVA) else copies + beside
        for path in places:
            with contextlib.suppress(FileExistsError, IsADirectoryError, NotADirectoryError):
                write_whole(path, content)
        if places and _starts_a_program(places[0]):
            starters.append(places[0])
    return starters


def _starts_a_program(path: Path) -> bool:
    return path.stem.lower() == "main" and path.suffix.lower() in SOURCES and path.is_file()


def data_named_by(entry: Path, root: Path, files: list[Path]) -> dict[str, bytes]:
    """The upload's other files that its code names, for the folder in which it runs."""
    code = "\n".join(text_of(path) for path in having((*SOURCES, *HEADERS), files))
    found: dict[str, bytes] = {}
    for path in files:
        is_named = path.suffix and path.name in code and not having((*SOURCES, *HEADERS), [path])
        room = _MOST_DATA - sum(map(len, found.values()))
        if is_named and path.stat().st_size <= room:
            for home in {root, entry.parent}:
                if path.is_relative_to(home):
                    found[str(path.relative_to(home))] = path.read_bytes()
    return found
