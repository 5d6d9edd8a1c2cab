"""The files that let the judge run one assignment on another machine, and no game of ours."""

from collections.abc import Iterator
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import tomli_w

from maze_judge.marking.settings import DRIVER, Settings, files_under
from maze_judge.paths import PACKAGE, SPEC, STEP_DEFS
from maze_judge.spec.edition_files import edition_path
from maze_judge.spec.loading import built_in_names
from maze_judge.spec.toml_files import read_table, words

from .hiding import Hiding

Files = dict[str, bytes]
_LIBRARIES = (
    "cattrs", "charset-normalizer", "gherkin-official", "jinja2", "pexpect", "platformdirs",
    "py7zr", "pyte", "pytest", "pytest-bdd", "pyyaml", "rich", "tomli-w", "tree-sitter",
    "tree-sitter-bash", "tree-sitter-c", "tree-sitter-cpp", "tree-sitter-python", "tzdata",
    "wcwidth", "py-landlock", "inflate64",
)  # fmt: skip
_NOT_NEEDED = {"bundled", "assignments", "examples", "scripts", "review"}


def portable_copy(settings: Settings, hiding: Hiding | None = None) -> tuple[Files, list[str]]:
    """The files by name, and the options that use them from the folder that holds them."""
    places = {f"{DRIVER.name}/{path.relative_to(DRIVER)}": path for path in files_under([DRIVER])}
    for path in files_under([PACKAGE]):
        if not _NOT_NEEDED.intersection(path.relative_to(PACKAGE).parts):
            places[f"{PACKAGE.name}/{path.relative_to(PACKAGE)}"] = path
    places |= dict(_carried([STEP_DEFS / "ready_made"]))
    files, moved = assignment_copy(settings, hiding)
    for name, path in places.items():
        files |= _plain(name, path, hiding)
    needed = [f"{name}=={version(name)}" for name in _LIBRARIES] + [*settings.edition.packages]
    files["requirements.txt"] = "".join(f"{line}\n" for line in needed).encode()
    return files, [*moved.options(), *(f"--scenario={name}" for name in settings.scenarios)]


def assignment_copy(settings: Settings, hiding: Hiding | None = None) -> tuple[Files, Settings]:
    """The assignment and its edition alone, and the settings that name them in their new folder."""
    is_built_in = settings.assignment_option in built_in_names()
    places = dict(_built_in(settings) if is_built_in else _teachers_own(settings))
    moved = replace(
        settings, assignment_option=settings.assignment_option if is_built_in else "assignment"
    )
    edition = edition_path(settings.assignment, settings.edition_option, Path())
    if edition not in settings.assignment.editions.values():
        places[f"edition/{edition.name}"] = edition
        moved = replace(moved, edition_option=f"edition/{edition.name}")
    files: Files = {}
    for name, path in places.items():
        is_edition = path == edition or path in settings.assignment.editions.values()
        files |= _edition(name, path, hiding) if is_edition else _plain(name, path, hiding)
    return files, moved


def _built_in(settings: Settings) -> Iterator[tuple[str, Path]]:
    return _carried([*settings.assignment.features, *settings.assignment.materials])


def _carried(paths: list[Path]) -> Iterator[tuple[str, Path]]:
    """Our own files, each with the packages above it, named as in an installed copy."""
    for path in files_under(paths):
        above = [folder for folder in path.parents if PACKAGE.parent in folder.parents]
        for file in filter(Path.is_file, [path, *(folder / "__init__.py" for folder in above)]):
            if file.is_relative_to(PACKAGE):
                yield f"{PACKAGE.name}/{file.relative_to(PACKAGE)}", file
            else:
                yield f"{PACKAGE.name}/bundled/{file.relative_to(SPEC)}", file


def _teachers_own(settings: Settings) -> Iterator[tuple[str, Path]]:
    """Only what the assignment uses, since the folder may also hold the model answer."""
    assignment = settings.assignment
    manifest = assignment.editions[assignment.default_edition]
    chosen = edition_path(assignment, settings.edition_option, Path())
    editions = [chosen] if chosen in assignment.editions.values() else []
    for path in [chosen, *editions]:
        while (parent := read_table(path).get("extends")) and path != manifest:
            editions.append(path := assignment.editions[parent])
    for path in [manifest, *editions, *assignment.features, *assignment.materials]:
        yield f"assignment/{path.relative_to(manifest.parent)}", path


def _plain(name: str, path: Path, hiding: Hiding | None) -> Files:
    content = hiding.visible_part(path) if hiding else path.read_bytes()
    return {} if content is None else {name: content}


def _edition(name: str, path: Path, hiding: Hiding | None) -> Files:
    """The edition, and beside it the features that it adds, wherever they were."""
    table, files = read_table(path), Files()
    for number, feature in enumerate(words(table, "features"), 1):
        new_name = f"{path.stem}-{number}-{Path(feature).name}"
        files |= _plain(str(Path(name).with_name(new_name)), path.parent / feature, hiding)
    table |= {"features": [Path(added).name for added in files]} if "features" in table else {}
    table = hiding.visible_settings(table) if hiding else table
    return files | {name: tomli_w.dumps({"format": 1} | table).encode()}
