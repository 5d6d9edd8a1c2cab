"""The seccomp filter for what Landlock leaves open: sockets, signals, and a file's mode and times.

A call is allowed, answered at once, or referred to supervisor.py, which looks at its arguments.
"""

import errno
import os
import platform
import struct

# Each machine's audit number, and its column in _NUMBERS.
MACHINES = {"x86_64": (0xC000003E, 0), "aarch64": (0xC00000B7, 1)}
_NUMBERS: dict[str, tuple[int | None, int | None]] = {
    "socket": (41, 198), "connect": (42, 203), "io_uring_setup": (425, 425), "unshare": (272, 97),
    "shmget": (29, 194), "shmat": (30, 196), "shmctl": (31, 195), "msgget": (68, 186),
    "msgsnd": (69, 189), "msgrcv": (70, 188), "msgctl": (71, 187), "semget": (64, 190),
    "semop": (65, 193), "semctl": (66, 191), "semtimedop": (220, 192), "mq_open": (240, 180),
    "mq_unlink": (241, 181), "add_key": (248, 217), "request_key": (249, 218),
    "keyctl": (250, 219), "pidfd_send_signal": (424, 424), "truncate": (76, 45),
    "setpriority": (141, 140), "ioprio_set": (251, 30), "fallocate": (285, 47),
    "chown": (92, None), "fchown": (93, 55), "lchown": (94, None), "fchownat": (260, 54),
    "utime": (132, None), "utimes": (235, None), "futimesat": (261, None), "utimensat": (280, 88),
    "setxattr": (188, 5), "lsetxattr": (189, 6), "fsetxattr": (190, 7), "removexattr": (197, 14),
    "lremovexattr": (198, 15), "fremovexattr": (199, 16), "kill": (62, 129), "tkill": (200, 130),
    "tgkill": (234, 131), "rt_sigqueueinfo": (129, 138), "rt_tgsigqueueinfo": (297, 240),
    "prlimit64": (302, 261), "sched_setaffinity": (203, 122), "sched_setscheduler": (144, 119),
    "sched_setparam": (142, 118), "sched_setattr": (314, 274), "chmod": (90, None),
    "fchmod": (91, 52), "fchmodat": (268, 53), "link": (86, None), "linkat": (265, 37),
    "unlink": (87, None), "unlinkat": (263, 35), "openat": (257, 56), "ioctl": (16, 29),
    "seccomp": (317, 277), "capset": (126, 91), "openat2": (437, 437),
}  # fmt: skip
_FIRST_UNKNOWN = 452  # later calls are told that they do not exist, as on an older kernel

_REFUSED = (
    "socket connect unshare shmget shmat shmctl msgget msgsnd msgrcv msgctl semget semop semctl "
    "semtimedop mq_open mq_unlink add_key request_key keyctl truncate"
)
# Each has an older way round, which a C library then takes.
_ABSENT = "io_uring_setup pidfd_send_signal openat2"
# They report success and do nothing, so that `cp -p` and `touch` still work.
_IGNORED = (
    "chown fchown lchown fchownat utime utimes futimesat utimensat setxattr lsetxattr fsetxattr "
    "removexattr lremovexattr fremovexattr setpriority ioprio_set"
)
# The first argument is a process. 0 means the caller, or its group.
ON_A_PROCESS = (
    "kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo", "prlimit64",
    "sched_setaffinity", "sched_setscheduler", "sched_setparam", "sched_setattr",
)  # fmt: skip
_ON_A_FILE = "chmod fchmod fchmodat link linkat unlink unlinkat"
TMPFILE = os.O_TMPFILE & ~os.O_DIRECTORY
TIOCGPTPEER = 0x5441

_LOAD, _IF_EQUAL, _IF_AT_LEAST, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
_ALLOW, _REFER, _ERRNO = 0x7FFF0000, 0x7FC00000, 0x00050000
Instruction = tuple[int, int, int, int]  # what to do, where to jump if so and if not, a value


def numbers() -> dict[str, int]:
    column = MACHINES[platform.machine()][1]
    return {name: n for name, row in _NUMBERS.items() if (n := row[column]) is not None}


def seccomp_filter(password: tuple[int, int]) -> bytes:
    """A kill() with the password as two further arguments is the keeper's, and is let through."""
    answers = {name: [_return(_ERRNO | errno.EPERM)] for name in _REFUSED.split()}
    answers |= {name: [_return(_ERRNO | errno.ENOSYS)] for name in _ABSENT.split()}
    answers |= {name: [_return(_ERRNO)] for name in _IGNORED.split()}
    answers |= {name: [_return(_REFER)] for name in _ON_A_FILE.split()}
    answers |= {name: _either(0, _IF_EQUAL, 0, _ALLOW, _REFER) for name in ON_A_PROCESS}
    answers["fallocate"] = [_return(_ERRNO | errno.EOPNOTSUPP)]  # it could fill a disk at once
    answers["openat"] = _either(2, _IF_ANY_BIT, TMPFILE | os.O_EXCL, _REFER, _ALLOW)
    answers["ioctl"] = _either(1, _IF_EQUAL, TIOCGPTPEER, _REFER, _ALLOW)
    answers["kill"] = [
        _argument(2), (_IF_EQUAL, 0, 3, password[0]), _argument(3), (_IF_EQUAL, 0, 1, password[1]),
        _return(_ALLOW), *answers["kill"],
    ]  # fmt: skip
    absent = _return(_ERRNO | errno.ENOSYS)
    program = [(_LOAD, 0, 0, 4), (_IF_EQUAL, 1, 0, MACHINES[platform.machine()][0]), absent]
    program += [(_LOAD, 0, 0, 0), (_IF_AT_LEAST, 0, 1, _FIRST_UNKNOWN), absent]
    for name, number in numbers().items():
        if answer := answers.get(name):
            program += [(_IF_EQUAL, 0, len(answer), number), *answer]
    return b"".join(struct.pack("HBBI", *step) for step in [*program, _return(_ALLOW)])


def _return(action: int) -> Instruction:
    return _RETURN, 0, 0, action


def _argument(position: int) -> Instruction:
    return _LOAD, 0, 0, 16 + 8 * position


def _either(position: int, test: int, value: int, then: int, otherwise: int) -> list[Instruction]:
    return [_argument(position), (test, 0, 1, value), _return(then), _return(otherwise)]
