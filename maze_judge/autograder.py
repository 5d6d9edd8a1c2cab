"""Writes the bundle that runs the judge on Gradescope."""

import io
import shlex
import zipfile
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from step_defs import ROOT

from . import PACKAGE
from .assignments.edition import BUILT_IN
from .files import write_whole
from .settings import Settings

_LIBRARIES = (
    "gherkin-official", "jinja2", "pexpect", "platformdirs", "pyte", "pytest", "pytest-bdd",
    "pytest-xdist", "pyyaml", "rich", "wcwidth",
)  # fmt: skip
_SPECIFICATION = ("features/maze", "step_defs", "testdata")
_SCRIPTS = PACKAGE / "gradescope"
_EXECUTABLE, _PLAIN = 0o100755 << 16, 0o100644 << 16


def make_autograder(path: Path, settings: Settings) -> None:
    files = {f"maze_judge/{name}": data for name, data in _contents(PACKAGE).items()}
    for part in _SPECIFICATION:
        files |= {f"maze_judge/spec/{part}/{n}": data for n, data in _contents(ROOT / part).items()}
    files["requirements.txt"] = "".join(f"{n}=={version(n)}\n" for n in _LIBRARIES).encode()
    if settings.edition_option not in BUILT_IN:
        edition = Path(settings.edition_option)
        files[f"edition/{edition.name}"] = edition.read_bytes()
        settings = replace(settings, edition_option=f"edition/{edition.name}")
    options = [*settings.options(), *(f"--scenario={name}" for name in settings.scenarios)]
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as bundle:
        for script in sorted(_SCRIPTS.iterdir()):
            text = script.read_text().replace("@OPTIONS@", shlex.join(options))
            _add(bundle, script.name, text.encode(), _EXECUTABLE)
        for name, data in files.items():
            _add(bundle, name, data, _PLAIN)
    write_whole(path, buffer.getvalue())


def _contents(folder: Path) -> dict[str, bytes]:
    names = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    kept = (name for name in names if not {"__pycache__", "spec"} & set(name.parts))
    return {str(name): (folder / name).read_bytes() for name in kept}


def _add(bundle: zipfile.ZipFile, name: str, data: bytes, mode: int) -> None:
    member = zipfile.ZipInfo(name)
    member.external_attr = mode
    bundle.writestr(member, data, zipfile.ZIP_DEFLATED)
