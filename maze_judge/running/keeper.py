"""The first process of a cell. It confines itself, and starts one program after another.

A bare Python runs this text, and forks a keeper for each line that the judge sends it. Each round:

    judge: what to start      keeper: its process id, or minus the reason why it could not
    keeper: the status, once the program has ended or the judge has said "stop"

Before it gives the status it kills all that the program left. It does so too if the judge dies.
"""

# The modules behind socket, signal and os, whose own imports would double the cost of a cell.
import _signal  # type: ignore[import-not-found]
import _socket
import ctypes
import marshal
import posix
import resource
import select

LIBC = ctypes.CDLL(None, use_errno=True)
_PR_SET_DUMPABLE, _PR_SET_CHILD_SUBREAPER, _PR_SET_NO_NEW_PRIVS = 4, 36, 38
_LANDLOCK_RESTRICT_SELF, _SET_FILTER, _NEW_LISTENER = 446, 1, 8
_CAPABILITIES_VERSION = 0x20080522
_SETSIGDEF, _SETSIGMASK, _SETSID = 0x04, 0x08, 0x80
_OPAQUE = ctypes.c_long * 64
_LONGEST_REQUEST = 2**18


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), posix.strerror(ctypes.get_errno()))
    return result


def _strings(words: list[bytes]) -> object:
    return (ctypes.c_char_p * (len(words) + 1))(*words)


class Keeper:
    """The judge is on its standard input."""

    def __init__(self) -> None:
        self._judge = _socket.socket(fileno=0)
        self._deaths, ring = posix.pipe2(posix.O_NONBLOCK | posix.O_CLOEXEC)
        _signal.signal(_signal.SIGCHLD, lambda *_: None)
        _signal.set_wakeup_fd(ring, warn_on_full_buffer=False)
        self._children = posix.open(f"/proc/self/task/{posix.getpid()}/children", posix.O_RDONLY)
        # Through the C library, because conda's Python cannot ask for a new session.
        self._attributes, every_signal = _OPAQUE(), _OPAQUE()
        LIBC.sigfillset(every_signal)
        LIBC.posix_spawnattr_init(self._attributes)
        LIBC.posix_spawnattr_setsigdefault(self._attributes, every_signal)
        LIBC.posix_spawnattr_setsigmask(self._attributes, _OPAQUE())
        LIBC.posix_spawnattr_setflags(self._attributes, _SETSID | _SETSIGDEF | _SETSIGMASK)

    def confine(self, ruleset: int) -> None:
        request = marshal.loads(self._judge.recv(_LONGEST_REQUEST))
        limits, code, self._numbers, self._password = request
        for kind, most in limits.items():
            hard = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (most if hard < 0 else min(most, hard),) * 2)
        _checked(LIBC.prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0))
        _checked(LIBC.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0))
        _checked(LIBC.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
        header = (ctypes.c_uint * 2)(_CAPABILITIES_VERSION, 0)
        _checked(LIBC.syscall(self._numbers["capset"], header, _OPAQUE()))
        _checked(LIBC.syscall(_LANDLOCK_RESTRICT_SELF, ruleset, 0))
        posix.close(ruleset)
        steps = ctypes.create_string_buffer(code)
        program = (ctypes.c_ulong * 2)(len(code) // 8, ctypes.addressof(steps))
        listener = LIBC.syscall(self._numbers["seccomp"], _SET_FILTER, _NEW_LISTENER, program)
        handed = (_socket.SOL_SOCKET, _socket.SCM_RIGHTS, bytes(ctypes.c_int(_checked(listener))))
        self._judge.sendmsg([b"%d" % posix.getpid()], [handed])
        posix.close(listener)

    def serve(self) -> None:
        while request := self._judge.recv(_LONGEST_REQUEST):
            if request == b"stop":  # it came just as the last program ended
                continue
            pid = self._start(*marshal.loads(request))
            try:
                self._judge.send(b"%d" % pid)
                status = self._wait_for(pid) if pid > 0 else None
            finally:
                self._kill_all()
            if status is not None:
                self._judge.send(b"%d" % status)

    def _start(self, command: list[bytes], folder: bytes, env: list[bytes], terminal: bytes) -> int:
        actions, pid = _OPAQUE(), ctypes.c_int()
        LIBC.posix_spawn_file_actions_init(actions)
        LIBC.posix_spawn_file_actions_addopen(actions, 0, terminal, posix.O_RDWR, 0)
        LIBC.posix_spawn_file_actions_adddup2(actions, 0, 1)
        LIBC.posix_spawn_file_actions_adddup2(actions, 0, 2)
        error = ctypes.get_errno() if LIBC.chdir(folder) else 0
        error = error or LIBC.posix_spawn(
            ctypes.byref(pid), command[0], actions, self._attributes, _strings(command),
            _strings(env),
        )  # fmt: skip
        LIBC.posix_spawn_file_actions_destroy(actions)
        return -error if error else pid.value

    def _wait_for(self, pid: int) -> int:
        while 0 not in select.select([0, self._deaths], [], [])[0]:
            posix.read(self._deaths, 4096)
            while (death := posix.waitpid(-1, posix.WNOHANG))[0]:
                if death[0] == pid:
                    return posix.waitstatus_to_exitcode(death[1])
        return -int(_signal.SIGKILL)

    def _kill_all(self) -> None:
        """Each child with its whole group, which no fork can outrun. Orphans become children."""
        while children := list(map(int, posix.pread(self._children, 65536, 0).split())):
            for group in {posix.getpgid(child) for child in children}:
                if group > 1 and group != posix.getpgrp():
                    self._kill(-group)
            for child in children:
                self._kill(child)
                posix.waitpid(child, 0)

    def _kill(self, target: int) -> None:
        LIBC.syscall(self._numbers["kill"], target, _signal.SIGKILL, *self._password)


def fork_keepers() -> None:
    """Until the judge hangs up. This process is never confined, and starts nothing else."""
    judge = _socket.socket(fileno=0)
    _signal.signal(_signal.SIGCHLD, _signal.SIG_IGN)
    while handed := judge.recvmsg(1, _socket.CMSG_SPACE(8))[1]:
        line, ruleset = memoryview(handed[0][2]).cast("i")
        if posix.fork() == 0:
            posix.dup2(line, judge.detach())
            posix.close(line)
            posix.setsid()
            keeper = Keeper()
            keeper.confine(ruleset)
            keeper.serve()
            posix._exit(0)
        posix.close(line)
        posix.close(ruleset)


if __name__ == "__main__":
    fork_keepers()
