"""What a Python submission imports, and a library folder with only what its course allows."""

import ast
import importlib.metadata
import importlib.util
import re
import shlex
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from maze_judge.errors import JudgeError
from maze_judge.running.sandbox import PYTHON

from . import seeding
from .choosing import text_of

WINDOWS_ONLY = ("msvcrt", "winsound", "winreg", "_winapi", "nt")
# Parts of the standard library that a Python may have been built or packaged without.
_OPTIONAL = {
    "tkinter": "_tkinter",
    "turtle": "_tkinter",
    "curses": "_curses",
    "sqlite3": "_sqlite3",
}
# Python runs this at every start. It hides our paths in a traceback.
_SITECUSTOMIZE = """\
import sys
def _excepthook(*error):
    import os, traceback
    text = "".join(traceback.format_exception(*error))
    for folder in (*{folders!r}, os.path.dirname(os.__file__)):
        text = text.replace(folder + "/", "")
    sys.stderr.write(text)
sys.excepthook = _excepthook
"""


@dataclass(frozen=True)
class Import:
    module: str
    path: Path
    line: int
    is_certain: bool  # it happens as the program starts, whatever is typed


def outside_imports(entry: Path, scripts: list[Path], root: Path) -> list[Import]:
    """Of modules that are not the upload's own, but for those whose absence it allows for."""
    own = {part for path in scripts for part in (path.stem, *path.parent.relative_to(root).parts)}
    found, queue = [], {entry: True}
    for path in (reached := [entry]):
        try:
            tree = ast.parse(path.read_bytes())
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue  # running it will say so
        moves_the_path = "sys.path" in text_of(path)
        for node in _unguarded_imports(tree):
            is_certain = queue[path] and node in tree.body and not moves_the_path
            for module in _modules(node):
                beside = entry.with_name(f"{module}.py")
                if beside in scripts and beside not in queue:
                    queue[beside] = is_certain
                    reached.append(beside)
                elif module not in own:
                    found.append(Import(module, path, node.lineno, is_certain))
    return found


def _unguarded_imports(node: ast.AST) -> Iterator[ast.Import | ast.ImportFrom]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import | ast.ImportFrom):
            yield child
        elif not isinstance(child, ast.Try | ast.expr):
            yield from _unguarded_imports(child)


def _modules(node: ast.Import | ast.ImportFrom) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name.partition(".")[0] for alias in node.names]
    return [node.module.partition(".")[0]] if node.module and not node.level else []


def is_standard(one: Import) -> bool:
    """JudgeError if it is needed, and this Python lacks it."""
    module = one.module
    if one.is_certain and module in _OPTIONAL and not importlib.util.find_spec(_OPTIONAL[module]):
        raise JudgeError(f"it imports {module}, and the judge's Python was installed without it")
    return module in sys.stdlib_module_names and module not in WINDOWS_ONLY


def bare_interpreter(folder: Path) -> Path:
    """An empty virtual environment's. It has none of this machine's packages, nor their hooks."""
    (folder / "bin").mkdir(parents=True)
    (folder / "pyvenv.cfg").write_text(
        f"home = {Path(PYTHON).parent}\ninclude-system-site-packages = false\n"
    )
    (interpreter := folder / "bin" / "python3").symlink_to(PYTHON)
    return interpreter


class Library:
    """A folder for PYTHONPATH. Packages are copied, so that a sandbox need show no more."""

    def __init__(self, folder: Path, sources: Path, allowed: tuple[str, ...]) -> None:
        self.folder, self._sources, self._allowed = folder, sources, allowed

    def fill(self, scripts: list[Path], pins_randomness: bool) -> None:
        """With those of the allowed packages that any of the scripts mentions."""
        self.folder.mkdir()
        code = _SITECUSTOMIZE.format(folders=(str(self._sources), str(self.folder)))
        (self.folder / "sitecustomize.py").write_text(
            code + seeding.PYTHON if pins_randomness else code
        )
        words = {word for path in scripts for word in re.findall(r"\w+", text_of(path))}
        for package in filter(None, map(_installed, self._allowed)):
            if words & {Path(name).name.partition(".")[0] for name in _top_level(package)}:
                self._copy(package, set())

    def add_package_of(self, entry: Path, imports: list[Import]) -> None:
        """For `from calc.core import ...` in an upload that holds only what was inside calc/."""
        for name in {one.module for one in imports if not is_standard(one)}:
            parts = re.findall(rf"\b{name}(?:\.| import )(\w+)", text_of(entry))
            if not self.has(name) and any(entry.with_name(f"{p}.py").exists() for p in parts):
                (self.folder / name).symlink_to(entry.parent)

    def has(self, module: str) -> bool:
        return any(self.folder.glob(f"{module}.*")) or (self.folder / module).is_dir()

    def check_installed(self) -> None:
        if absent := [name for name in self._allowed if not _installed(name)]:
            command = shlex.join([Path(sys.executable).name, "-m", "pip", "install", *absent])
            raise JudgeError(
                f"the course allows {', '.join(absent)}, which is not installed beside the judge;"
                f" in the judge's environment, run: {command}"
            )

    def _copy(self, package: importlib.metadata.Distribution, copied: set[str]) -> None:
        """With the packages that it needs."""
        copied.add(package.name)
        for name in _top_level(package):
            source = Path(str(package.locate_file(name)))
            if source.is_dir():
                shutil.copytree(source, self.folder / name, dirs_exist_ok=True)
            elif source.is_file():
                shutil.copy2(source, self.folder / name)
        for requirement in package.requires or ():
            needed = None if re.search(r"\bextra\s*==", requirement) else _installed(requirement)
            if needed and needed.name not in copied:
                self._copy(needed, copied)


def _installed(requirement: str) -> importlib.metadata.Distribution | None:
    """By the name that pip knows, or else by the one that is imported."""
    name = re.split(r"[^\w.-]", requirement.strip())[0]
    try:
        return importlib.metadata.distribution(name) if name else None
    except importlib.metadata.PackageNotFoundError:
        providers = importlib.metadata.packages_distributions().get(name)
        return importlib.metadata.distribution(providers[0]) if providers else None


def _top_level(package: importlib.metadata.Distribution) -> set[str]:
    # Debian's packages list their modules, but not their files.
    modules = (package.read_text("top_level.txt") or "").split()
    names = {file.parts[0] for file in package.files or ()} | {
        *modules,
        *(f"{m}.py" for m in modules),
    }
    return names - {"..", "/", "__pycache__"}
