"""Zips that carry the judge and one assignment elsewhere: Gradescope's bundle, and the kit."""

import io
import shlex
import zipfile
from dataclasses import replace
from pathlib import Path

from maze_judge.files import write_whole
from maze_judge.marking.settings import Settings

from .hiding import Hiding
from .portable import Files, portable_copy

_SCRIPTS = Path(__file__).with_name("scripts")
_EXECUTABLE, _PLAIN = 0o100755 << 16, 0o100644 << 16
_KIT_JUDGE = "judge"
_SOME_HIDDEN = "Your teacher also marks some rules that this check leaves out."


def make_autograder(path: Path, settings: Settings, seconds: float | None) -> None:
    files, options = portable_copy(settings)
    options += [f"--time-limit={seconds:g}"] if seconds else []
    scripts = _scripts("gradescope", OPTIONS=shlex.join(options))
    _write(path, scripts | files, executable=set(scripts))


def make_kit(path: Path, settings: Settings) -> None:
    hiding = Hiding(replace(settings, sandbox=True))
    files, options = portable_copy(hiding.settings, hiding)
    files["maze_judge/bundled/kit"] = b"Hidden scenarios are left out of this copy.\n"
    example = (
        "." if settings.assignment.reads_files else f"my-{settings.assignment.source_names[0]}.c"
    )
    values = {"OPTIONS": repr(options), "TITLE": settings.assignment.title, "EXAMPLE": example}
    values["NOTICE"] = _SOME_HIDDEN if settings.edition.hidden else ""
    reading = {
        f"features/{Path(name).name}": data
        for name, data in files.items()
        if name.endswith(".feature")
    }
    judge = {f"{_KIT_JUDGE}/{name}": data for name, data in files.items()}
    _write(path, _scripts("kit", **values) | reading | judge, executable={"check"})


def _scripts(folder: str, **values: str) -> Files:
    scripts = {}
    for path in sorted(path for path in (_SCRIPTS / folder).iterdir() if path.is_file()):
        text = path.read_text(encoding="utf-8")
        for name, value in values.items():
            text = text.replace(f'["@{name}@"]', value).replace(f"@{name}@", value)
        scripts[path.name] = text.encode()
    return scripts


def _write(path: Path, files: Files, executable: set[str]) -> None:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as bundle:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = _EXECUTABLE if name in executable else _PLAIN
            bundle.writestr(member, data, zipfile.ZIP_DEFLATED)
    write_whole(path, buffer.getvalue())
