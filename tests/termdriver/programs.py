"""Small Python programs for the driver to run."""

import contextlib
import os
import sys
from pathlib import Path

from termdriver import Limits
from termdriver.terminal import Terminal

IMPATIENT = Limits(cpu_seconds=0.3, asleep_seconds=0.3)
WAYS_TO_WAIT = {
    "read": "",
    "select": "select.select([0], [], [])",
    "poll": "p = select.poll(); p.register(0, select.POLLIN); p.poll()",
    "epoll": "p = select.epoll(); p.register(0, select.EPOLLIN); p.poll()",
}
SHOUT = "while True: print(input().upper())"
WORK = "sum(range(2_000_000))"
# Naps, and reads a raw terminal without ever blocking.
POLLER = """
import tty
tty.setcbreak(0)
while True:
    time.sleep(0.005)
    if select.select([0], [], [], 0)[0]: print("got", os.read(0, 9).decode())
"""


def python(code):
    return [sys.executable, "-S", "-c", f"import _thread, os, select, signal, time\n{code}"]


def repeater(wait, times=900):
    return python(f"while True:\n {wait}\n print(os.read(0, 99).decode().strip() * {times})")


_STRAY = """
signal.signal(signal.SIGHUP, signal.SIG_IGN)
hear, say = os.pipe()
if not os.fork():
    os.setpgid(0, 0) if "orphan" in how else os.setsid()
    if "child" not in how and os.fork(): os._exit(0)
    os.write(say, b"%d" % os.getpid())
    os.execve("/bin/sleep", ["sleep", "60"], {} if "with no" in how else os.environ)
os.close(say)
if "child" not in how: os.wait()
with open("told", "w") as told: told.write(open(hear).read())
input()
"""


@contextlib.contextmanager
def leaving_a_stray(how, folder):
    """The id of a process that slipped away from an open program while the driver looked away."""
    os.mkfifo(folder / "told")
    with contextlib.closing(Terminal(python(f"how = {how!r}{_STRAY}"), folder, os.environ)):
        pid = int((folder / "told").read_text())
        (folder / "told").unlink()
        yield pid


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] not in "ZX"
    except (FileNotFoundError, ProcessLookupError):
        return False


def open_descriptors():
    return len(os.listdir("/proc/self/fd"))
