"""The first process inside a sandbox, which starts one program after another for the judge.

It is run from its text by a bare Python, with the judge on its standard input. Each round:

    keeper: a new terminal      judge: what to start      keeper: 0, or why it could not
    keeper: the status, once the program has ended or the judge has said "stop"

Before it gives the status it kills every other process. Being process 1, it cannot be signalled
from inside, and being undumpable, it cannot be traced or have its descriptors opened.
"""

# The modules behind socket and signal, whose own imports would double the cost of a sandbox.
import _signal  # type: ignore[import-not-found]
import _socket
import ctypes
import marshal
import os
import resource
import select

_PR_SET_DUMPABLE = 4
_LONGEST_REQUEST = 2**18
# What a program could leave behind or change here, besides files and processes.
_SHARED = ("sysvipc/shm", "sysvipc/msg", "sysvipc/sem", "self/limits")
_SIGNALS = {*range(1, 32)} - {_signal.SIGKILL, _signal.SIGSTOP}


class Keeper:
    def __init__(self) -> None:
        if ctypes.CDLL(None).prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0):
            raise OSError("the sandbox's first process cannot protect itself")
        self._judge = _socket.socket(fileno=0)
        self._deaths, ring = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
        _signal.signal(_signal.SIGCHLD, lambda *_: None)
        _signal.set_wakeup_fd(ring, warn_on_full_buffer=False)
        for kind, most in marshal.loads(self._judge.recv(_LONGEST_REQUEST)).items():
            hard = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (most if hard < 0 else min(most, hard),) * 2)
        self._shared = [_opened(f"/proc/{name}") for name in _SHARED]
        self._keys, self._queues = _opened("/proc/keys"), os.path.isdir("/dev/mqueue")

    def serve(self) -> None:
        pristine, status = self._condition(), 0
        while self._condition() == pristine:
            master, slave = os.openpty()
            ends = b"".join(map(bytes, map(ctypes.c_int, (master, slave))))
            terminal = [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, ends)]
            self._judge.sendmsg([b"%d" % status], terminal)
            tty = os.ttyname(slave)
            os.close(master)
            os.close(slave)
            while (request := self._judge.recv(_LONGEST_REQUEST)) == b"stop":
                pass  # it came just as the last program ended
            if not request:
                return
            status = self._run(tty, *marshal.loads(request))
        self._judge.send(b"%d" % status)  # with no terminal, for this sandbox is spoiled

    def _run(self, tty: str, command: list[bytes], env: dict[bytes, bytes]) -> int:
        opening = [(os.POSIX_SPAWN_OPEN, 0, tty, os.O_RDWR, 0)]
        copies = [(os.POSIX_SPAWN_DUP2, 0, 1), (os.POSIX_SPAWN_DUP2, 0, 2)]
        try:
            pid = os.posix_spawnp(
                command[0], command, env,
                file_actions=[*opening, *copies], setsid=True, setsigdef=_SIGNALS, setsigmask=(),
            )  # fmt: skip
        except OSError as error:
            self._judge.send(b"%d" % (error.errno or 1))
            return 0
        self._judge.send(b"0")
        status = self._wait_for(pid)
        try:
            os.kill(-1, _signal.SIGKILL)
            while True:
                os.wait()
        except (ProcessLookupError, ChildProcessError):
            return status

    def _wait_for(self, pid: int) -> int:
        while 0 not in select.select([0, self._deaths], [], [])[0]:
            os.read(self._deaths, 4096)
            while (death := os.waitpid(-1, os.WNOHANG))[0]:
                if death[0] == pid:
                    return os.waitstatus_to_exitcode(death[1])
        return -int(_signal.SIGKILL)

    def _condition(self) -> object:
        files = [os.pread(file, 4096, 0) for file in self._shared if file]
        keys = os.pread(self._keys, 65536, 0).splitlines() if self._keys else []
        queues = self._queues and os.listdir("/dev/mqueue")
        priority = os.getpriority(os.PRIO_PROCESS, 0), os.sched_getscheduler(0)
        return files, [key[:8] for key in keys], queues, priority, os.sched_getaffinity(0)


def _opened(path: str) -> int | None:
    try:
        return os.open(path, os.O_RDONLY)
    except OSError:
        return None


if __name__ == "__main__":
    Keeper().serve()
