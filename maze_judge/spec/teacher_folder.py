"""A teacher's own assignment: a folder of features, with optional data, editions and steps."""

import importlib.util
import os
import re
import shutil
import sys
import traceback
from pathlib import Path
from types import ModuleType

from maze_judge.errors import JudgeError

from .assignment import Assignment, Context
from .toml_files import mistakes_in, read_table

MANIFEST = "assignment.toml"
EXAMPLES = Path(__file__).with_name("examples")


def load_folder(folder: Path) -> Assignment:
    table = read_table(folder / MANIFEST)
    with mistakes_in(folder / MANIFEST):
        if "format" not in table:
            raise ValueError("it needs the line format = 1")
        if not isinstance(name := table.get("name"), str) or not name.strip():
            raise ValueError('name is needed, as in name = "adding"')
    features = _in_order(_files(folder / "features"), folder)
    features = [path for path in features if path.suffix == ".feature"]
    if not features:
        raise JudgeError(f"{folder / 'features'}: there is no .feature file in it")
    secret = folder / "data" / "hidden"
    data = data_in(folder)
    hidden = {str(path.relative_to(secret)): path.read_bytes() for path in _files(secret)}
    hidden |= {f"hidden/{name}": content for name, content in hidden.items()}

    class WithData(Context):
        def begin(self) -> None:
            super().begin()
            self.files |= data
            if self.case.id in self.profile.edition.hidden:
                self.files |= hidden

    steps = list(folder.glob("steps.py"))
    editions = {path.stem: path for path in sorted(folder.glob("editions/*.toml"))}
    return Assignment(
        name=name,
        title=name[:1].upper() + name[1:],
        features=tuple(features),
        editions=editions | {name: folder / MANIFEST},
        default_edition=name,
        steps=tuple(map(_import, steps)),
        context_type=WithData,
        materials=(*steps, *_files(folder / "data")),
        hidden_materials=tuple(_files(secret)),
        course_files=data,
        pins_randomness=True,
        source_names=(name.lower(), "main"),
        asserts_are_failures=True,
    )


def data_in(folder: Path) -> dict[str, bytes]:
    """What every scenario gets, and so every student."""
    names = (path.relative_to(folder / "data") for path in _files(folder / "data"))
    return {str(n): (folder / "data" / n).read_bytes() for n in names if n.parts[0] != "hidden"}


def _files(folder: Path) -> list[Path]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return [p for p in paths if not any(s.startswith(".") for s in p.relative_to(folder).parts)]


def _in_order(paths: list[Path], folder: Path) -> list[Path]:
    """As a person numbers them, with 2 before 10. As in ours, house/ is not judged."""
    names = {path: path.relative_to(folder) for path in paths}
    padded = {p: re.sub(r"\d+", lambda m: m[0].zfill(9), str(name)) for p, name in names.items()}
    return sorted((p for p in paths if "house" not in names[p].parts), key=padded.__getitem__)


def _import(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location("assignment_steps", os.path.abspath(path))
    assert spec is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        # Not through the loader, which would leave __pycache__ in the teacher's folder.
        exec(compile(path.read_bytes(), str(spec.origin), "exec"), vars(module))
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == spec.origin]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        words = traceback.format_exception_only(error)[-1].strip()
        raise JudgeError(f"{path}:{line}: {words}") from None
    return module


def check_is_free(folder: Path) -> None:
    """Its data may be there already."""
    if folder.exists() and (not folder.is_dir() or set(os.listdir(folder)) - {"data"}):
        raise JudgeError(f"{folder} is already there; name a new or an empty folder")


def write_example(folder: Path, name: str = "adding") -> None:
    check_is_free(folder)
    shutil.copytree(
        EXAMPLES / name, folder, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True
    )
