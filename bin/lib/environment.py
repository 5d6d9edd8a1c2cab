"""Gives the launchers that need libraries a .venv in the clone, made on first use."""

import fcntl
import os
import sys
from importlib.util import find_spec

ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.realpath(__file__))))
_VENV = os.path.join(ROOT, ".venv")
_PYTHON = os.path.join(_VENV, "bin", "python")
_CANNOT_START = 2


def require(*modules: str) -> None:
    """Return if this Python has the modules. Otherwise start the launcher again in .venv."""
    _check_version()
    if all(map(find_spec, modules)):
        sys.path.insert(0, ROOT)
    elif os.path.realpath(sys.prefix) == os.path.realpath(_VENV) and _is_current():
        _give_up(f"{_VENV} is damaged: delete it and try again")
    else:
        os.execv(venv_python(), [_PYTHON, *sys.argv])


def venv_python() -> str:
    _check_version()
    try:
        with open(os.path.join(ROOT, "pyproject.toml")) as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)  # two first uses may come at once
            if not _is_current():
                _install()
    except OSError as error:
        _give_up(f"cannot set up {_VENV}: {error.strerror}")
    except KeyboardInterrupt:
        sys.exit(130)
    return _PYTHON


def _check_version() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        _give_up("Python 3.11 or later is needed")


def _recipe() -> str:
    with open(os.path.join(ROOT, "pyproject.toml"), encoding="utf-8") as project:
        return f"{ROOT}\n{project.read()}"


def _is_current() -> bool:
    try:
        with open(os.path.join(_VENV, "made-from"), encoding="utf-8") as stamp:
            return os.path.exists(_PYTHON) and stamp.read() == _recipe()
    except FileNotFoundError:
        return False


def _install() -> None:
    import subprocess

    print(f"Setting up {_VENV}. This happens once.", file=sys.stderr, flush=True)
    pip = [_PYTHON, "-P", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    steps = {
        "Python's venv module failed (on Debian, install python3-venv)": (
            [sys.executable, "-P", "-m", "venv", _VENV]
        ),
        "pip could not install the libraries": [*pip, "--editable", f"{ROOT}[dev]"],
    }
    for problem, command in steps.items():
        # The command's own input and output may be a game's pipes.
        if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
            _give_up(f"cannot set up {_VENV}: {problem}")
    with open(os.path.join(_VENV, "made-from"), "w", encoding="utf-8") as stamp:
        stamp.write(_recipe())


def _give_up(reason: str) -> None:
    print(f"{os.path.basename(sys.argv[0])}: {reason}", file=sys.stderr)
    sys.exit(_CANNOT_START)
