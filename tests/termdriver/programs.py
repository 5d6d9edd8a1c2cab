"""Small Python programs for the driver to run."""

import os
import sys
from pathlib import Path

from termdriver import Limits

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


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] not in "ZX"
    except (FileNotFoundError, ProcessLookupError):
        return False


def open_descriptors():
    return len(os.listdir("/proc/self/fd"))
