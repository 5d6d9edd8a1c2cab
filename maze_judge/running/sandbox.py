"""The bubblewrap commands that --sandbox puts round every build and run."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from maze_judge.errors import JudgeError

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64")
_SETTINGS = ("alternatives", "ld.so.*", "java*", "terminfo", "localtime", "ssl/openssl.cnf")
_TOOLS = ("cc", "c++", "make", "java", "javac", "node")
_DENIED = re.compile(r"namespace|uid map|gid map|not permitted|Permission denied")
_OTHER_REMEDY = """
Use another machine, or do without the sandbox in a container that holds nothing of value."""
_NAMESPACE_REMEDY = """
This machine does not let bubblewrap make its namespaces. An administrator can allow that:
- on Ubuntu 24.04 or later, with an AppArmor profile:
    echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' \\
      | sudo tee /etc/apparmor.d/bwrap && sudo apparmor_parser -r /etc/apparmor.d/bwrap
- on other systems: sudo sysctl user.max_user_namespaces=15000 kernel.unprivileged_userns_clone=1
- in a Docker container, by starting it with --privileged"""


class Sandbox:
    def __init__(self, secrets: Iterable[Path]) -> None:
        """Secrets are hidden even where they lie inside a folder that programs need."""
        bwrap = shutil.which("bwrap")
        if bwrap is None:
            raise JudgeError(
                "--sandbox needs bubblewrap (bwrap), which is not installed. "
                "On Debian or Ubuntu: sudo apt install bubblewrap"
            )
        self._start = [bwrap, "--unshare-all", "--cap-drop", "ALL"]
        self._start += ["--proc", "/proc", "--dev", "/dev"]
        visible = _needed()
        for path in visible:
            self._start += ["--ro-bind", str(path), str(path)]
        self._sealed = ["/dev", "/"]
        hidden: list[Path] = []
        for path in sorted({secret.resolve() for secret in secrets}):
            if path.exists() and _within(path, visible) and not _within(path, hidden):
                hidden.append(path)
                cover = ["--tmpfs"] if path.is_dir() else ["--ro-bind", os.devnull]
                self._start += [*cover, str(path)]
                self._sealed += [str(path)] * path.is_dir()

    def command(self, writable: str, readable: str | None = None) -> tuple[str, ...]:
        """To go in front of a command, which can then write in one folder and read another."""
        return self._with(["--die-with-parent"], writable, readable)

    def cell(self, writable: Path, readable: Path) -> tuple[str, ...]:
        """To go in front of a keeper, which is the first process and sees to its own end."""
        options = ["--as-pid-1", "--new-session", "--chdir", str(writable)]
        if os.path.isdir("/proc/sys/fs/mqueue"):  # so that the keeper can see what is left there
            options += ["--mqueue", "/dev/mqueue", "--remount-ro", "/dev/mqueue"]
        return self._with(options, str(writable), str(readable))

    def _with(self, options: list[str], writable: str, readable: str | None) -> tuple[str, ...]:
        binds = ["--ro-bind", readable, readable] if readable else []
        binds += ["--bind", writable, writable]
        seals = [word for path in self._sealed for word in ("--remount-ro", path)]
        return (*self._start, *options, *binds, *seals, "--")

    def check(self, scratch: Path) -> None:
        command = [*self.command(str(scratch)), "/bin/sh", "-c", ":"]
        trial = subprocess.run(command, capture_output=True, text=True, check=False)
        if trial.returncode:
            words = trial.stderr.strip()
            remedy = _NAMESPACE_REMEDY if _DENIED.search(words) else _OTHER_REMEDY
            raise JudgeError(f"--sandbox cannot work on this machine: {words}{remedy}")


def sandbox_if_possible(secrets: Iterable[Path], scratch: Path) -> Sandbox | None:
    try:
        sandbox = Sandbox(secrets)
        sandbox.check(scratch)
    except JudgeError:
        return None
    return sandbox


def _needed() -> list[Path]:
    """The system's programs and libraries, and any toolchain installed elsewhere."""
    paths = [Path(name) for name in _SYSTEM if os.path.exists(name)]
    paths += [path for pattern in _SETTINGS for path in Path("/etc").glob(pattern) if path.exists()]
    tools = [Path(found).resolve() for tool in _TOOLS if (found := shutil.which(tool))]
    homes = [tool.parent.parent for tool in tools if tool.parent.name == "bin"]
    for prefix in [Path(sys.base_prefix).resolve(), *homes]:
        if not _within(prefix, paths) and not Path.home().is_relative_to(prefix):
            paths.append(prefix)
    return paths


def _within(path: Path, folders: Iterable[Path]) -> bool:
    return any(path.is_relative_to(folder) for folder in folders)
