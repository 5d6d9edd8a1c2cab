"""The file name endings of each language."""

from pathlib import Path

C, CPP, JAVA, PYTHON = (".c",), (".cpp", ".cc", ".cxx", ".c++"), (".java",), (".py",)
HEADERS = (".h", ".hpp", ".hh", ".hxx")
SOURCES = C + CPP + JAVA + PYTHON


def having(suffixes: tuple[str, ...], files: list[Path]) -> list[Path]:
    return [path for path in files if path.suffix.lower() in suffixes]
