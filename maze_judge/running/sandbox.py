"""What a stranger's program may read and write. Landlock holds it to that.

system_calls.py covers what Landlock does not, and cells.py starts programs under both.
"""

import functools
import os
import platform
import shutil
import stat
import sys
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path

import py_landlock as landlock
from py_landlock import AccessFs
from py_landlock.abi import ABIVersion, get_supported_fs, get_supported_scope

from maze_judge.errors import JudgeError
from maze_judge.paths import FEATURES, IS_INSTALLED, PACKAGE, SPEC, TESTDATA

from .fork_server import ForkServer
from .system_calls import MACHINES

# The interpreter under our own environment, so that our libraries stay out of sight.
PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
_SYSTEM = (
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/proc", "/sys/devices/system/cpu",
    "/sys/fs/cgroup", "/sys/kernel/mm",
)  # fmt: skip
_SETTINGS = (
    "alternatives", "ld.so.*", "java*", "terminfo", "localtime", "ssl/openssl.cnf", "passwd",
    "group", "nsswitch.conf", "inputrc",
)  # fmt: skip
_DEVICES = ("null", "zero", "full", "random", "urandom", "tty", "ptmx")
_TOOLS = ("cc", "c++", "make", "java", "javac", "node")
_OUR_OWN = (PACKAGE, FEATURES, TESTDATA, *(() if IS_INSTALLED else [SPEC / "tests/model-answers"]))
_READ = AccessFs.READ_FILE | AccessFs.READ_DIR | AccessFs.EXECUTE
_OF_A_FILE = AccessFs.READ_FILE | AccessFs.WRITE_FILE | AccessFs.EXECUTE | AccessFs.TRUNCATE
_OF_A_FILE |= AccessFs.IOCTL_DEV
REMEDY = (
    "The sandbox needs Linux 5.13 or later on x86-64 or ARM64, with Landlock switched on (the\n"
    "kernel's lsm= option must list it). Mark on such a machine, or add --no-sandbox in a\n"
    "container that holds nothing of value."
)


class Sandbox:
    def __init__(self, secrets: Iterable[Path]) -> None:
        """Secrets are hidden even where they lie inside a folder that programs need."""
        try:
            self._abi = ABIVersion(landlock.get_abi_version())
        except (landlock.LandlockError, OSError):
            self._abi = ABIVersion(0)
        if not self._abi or platform.machine() not in MACHINES:
            raise JudgeError(f"nothing was marked, because nothing here can confine it.\n{REMEDY}")
        self._secrets = {path.resolve() for path in (*secrets, *_OUR_OWN)}
        self._above_secrets = {folder for path in self._secrets for folder in path.parents}
        self._system = _system_folders()
        self._system_rules = [rule for path in self._system for rule in self._reading(path)]
        self._servers: dict[int, ForkServer] = {}
        self._starting = threading.Lock()

    def fork_server(self) -> ForkServer:
        """One for each of the judge's processes, which may look only into its own descendants."""
        with self._starting:
            if os.getpid() not in self._servers:
                self._servers[os.getpid()] = ForkServer(PYTHON)
        return self._servers[os.getpid()]

    def close(self) -> None:
        if server := self._servers.pop(os.getpid(), None):
            server.close()

    def rules(self, writable: Path, readable: Iterable[Path], terminal: str) -> int:
        """A descriptor for Landlock to enforce, which the caller closes."""
        everything = get_supported_fs(self._abi)
        handled = landlock.RulesetAttr(everything, 0, get_supported_scope(self._abi))
        rules = [*self._system_rules, (writable, everything), (Path(terminal), _OF_A_FILE)]
        rules += [(Path("/dev", name), _OF_A_FILE) for name in _DEVICES]
        rules += [rule for path in readable for rule in self._reading(path.resolve())]
        ruleset = landlock.create_ruleset(handled)
        for path, access in rules:
            try:
                file = os.open(path, os.O_PATH)
            except (FileNotFoundError, PermissionError):
                continue
            if not stat.S_ISDIR(os.fstat(file).st_mode):
                access &= _OF_A_FILE
            landlock.add_rule(ruleset, landlock.PathBeneathAttr(access & everything, file))
            os.close(file)
        return int(ruleset)

    @functools.cached_property
    def search_path(self) -> str:
        """Those folders of our PATH that a program can use, with our Python among them."""
        usable = [
            name for name in os.get_exec_path() if _within(Path(name).resolve(), self._system)
        ]
        return ":".join(dict.fromkeys([os.path.dirname(PYTHON), *usable]))

    def _reading(self, path: Path) -> Iterator[tuple[Path, AccessFs]]:
        """Landlock has no exceptions, so a folder with a secret in it is allowed piece by piece."""
        if path not in self._above_secrets:
            yield path, _READ
            return
        if not any(secret.parent == path and secret not in _OUR_OWN for secret in self._secrets):
            yield path, AccessFs.READ_DIR  # Python lists a folder to import from it
        for entry in path.iterdir():
            if entry not in self._secrets and not entry.is_symlink():
                yield from self._reading(entry)


def sandbox_if_possible(secrets: Iterable[Path]) -> Sandbox | None:
    try:
        return Sandbox(secrets)
    except JudgeError:
        return None


def home_of(program: Path) -> Path:
    """The project or the toolchain that a file in a bin/ folder belongs to, or else that file."""
    home = program.parent.parent
    return (
        home if program.parent.name == "bin" and not Path.home().is_relative_to(home) else program
    )


def _system_folders() -> list[Path]:
    """The system's programs and libraries, and any toolchain installed elsewhere."""
    paths = [*map(Path, _SYSTEM), *(p for name in _SETTINGS for p in Path("/etc").glob(name))]
    tools = [PYTHON, *filter(None, map(shutil.which, _TOOLS))]
    paths += [Path(sys.base_prefix), *(home_of(Path(tool).resolve()) for tool in tools)]
    real = (path.resolve() for path in paths if path.exists())
    return list(dict.fromkeys(path for path in real if not Path.home().is_relative_to(path)))


def _within(path: Path, folders: Iterable[Path]) -> bool:
    return any(path.is_relative_to(folder) for folder in folders)
