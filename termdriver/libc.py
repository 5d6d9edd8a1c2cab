"""The calls into the C library that Python's own modules do not offer."""

import ctypes
import errno
import os
import select
import struct
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

LIBC = ctypes.CDLL(None, use_errno=True)
_SETSIGDEF, _SETSIGMASK, _SETSID = 0x04, 0x08, 0x80
_OPAQUE = ctypes.c_long * 64  # room for any C library's attributes, actions or signal set
# Both came with glibc 2.34 or earlier. Without them a shell and a listing do the same work.
_IS_MODERN = hasattr(LIBC, "posix_spawn_file_actions_addclosefrom_np")


class Poller:
    """Waits for input. select() fails above descriptor 1,023, and poll() for under 1 ms."""

    def __init__(self, *descriptors: int) -> None:
        table = b"".join(struct.pack("ihh", fd, select.POLLIN, 0) for fd in descriptors)
        self._table = (ctypes.c_short * (len(table) // 2)).from_buffer_copy(table)
        self._count = len(descriptors)
        self._timeout = (ctypes.c_long * 2)()

    def wait(self, seconds: float) -> list[int]:
        """For each descriptor, zero unless it is ready."""
        deadline = time.monotonic() + seconds
        while True:
            self._timeout[0], self._timeout[1] = divmod(int(seconds * 1e9), 1_000_000_000)
            if LIBC.ppoll(self._table, self._count, self._timeout, None) >= 0:
                ready: list[int] = self._table[3::4]
                return ready
            if (number := ctypes.get_errno()) != errno.EINTR:
                raise OSError(number, os.strerror(number))
            seconds = max(deadline - time.monotonic(), 0)  # or frequent signals would never end it


def start_session(command: Sequence[str], folder: Path, env: Mapping[str, str], tty: str) -> int:
    """Start a program in a folder, with a terminal, default signals and no other descriptor.

    os.posix_spawn has no folder, and subprocess cannot give a terminal without a slow fork.
    """
    actions, attributes, no_signals, all_signals = _OPAQUE(), _OPAQUE(), _OPAQUE(), _OPAQUE()
    LIBC.sigfillset(all_signals)
    LIBC.posix_spawnattr_init(attributes)
    LIBC.posix_spawnattr_setsigdefault(attributes, all_signals)
    LIBC.posix_spawnattr_setsigmask(attributes, no_signals)
    LIBC.posix_spawnattr_setflags(attributes, _SETSID | _SETSIGDEF | _SETSIGMASK)
    LIBC.posix_spawn_file_actions_init(actions)
    try:
        LIBC.posix_spawn_file_actions_addopen(actions, 0, os.fsencode(tty), os.O_RDWR, 0)
        LIBC.posix_spawn_file_actions_adddup2(actions, 0, 1)
        LIBC.posix_spawn_file_actions_adddup2(actions, 0, 2)
        if _IS_MODERN:
            LIBC.posix_spawn_file_actions_addclosefrom_np(actions, 3)
            LIBC.posix_spawn_file_actions_addchdir_np(actions, os.fsencode(folder))
        else:
            for descriptor in set(map(int, os.listdir("/dev/fd"))) - {0, 1, 2}:
                LIBC.posix_spawn_file_actions_addclose(actions, descriptor)
            command = ["/bin/sh", "-c", 'cd "$0" && exec "$@"', os.path.abspath(folder), *command]
        pid, words = ctypes.c_int(), _strings(command)
        variables = _strings([f"{name}={value}" for name, value in env.items()])
        number = LIBC.posix_spawn(
            ctypes.byref(pid), words[0], actions, attributes, words, variables
        )
    finally:
        LIBC.posix_spawn_file_actions_destroy(actions)
    if number:
        culprit = command[0] if os.path.isdir(folder) else str(folder)
        raise OSError(number, os.strerror(number), culprit)
    return pid.value


def _strings(words: Sequence[str]) -> "ctypes.Array[ctypes.c_char_p]":
    if "\0" in "".join(words):
        raise ValueError("an argument or a variable holds a null character")
    return (ctypes.c_char_p * (len(words) + 1))(*map(os.fsencode, words))
