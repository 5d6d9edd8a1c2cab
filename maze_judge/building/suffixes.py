"""The names of source files: the endings of each language, and how tools refer to them."""

from pathlib import Path

C, CPP, JAVA, PYTHON = (".c",), (".cpp", ".cc", ".cxx", ".c++"), (".java",), (".py",)
HEADERS = (".h", ".hpp", ".hh", ".hxx")
MAKEFILES = ("gnumakefile", "makefile")
SOURCES = C + CPP + JAVA + PYTHON


def having(suffixes: tuple[str, ...], files: list[Path]) -> list[Path]:
    return [path for path in files if path.suffix.lower() in suffixes]


def their_name(printed: str, names: list[str]) -> str | None:
    """Which of an upload's files a tool means. It may have run in any of the folders."""

    def shared_ending(name: str) -> int:
        ours = name.split("/")
        endings = ("/".join(ours[start:]) for start in range(len(ours)))
        found = (e for e in endings if printed == e or printed.endswith((f"/{e}", f" {e}")))
        return len(next(found, ""))

    best = max(names, key=shared_ending, default="")
    return best if best and shared_ending(best) else None
