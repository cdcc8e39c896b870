"""The seccomp filter: the system calls that computing needs, and no others."""

import struct

_MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}  # column below, audit id

# fmt: off
# Name: (x86-64, arm64). Landlock decides which files `open` reaches.
ALLOWED: dict[str, tuple[int, int | None]] = {
    "futex": (202, 98), "mmap": (9, 222), "munmap": (11, 215), "brk": (12, 214),
    "mremap": (25, 216), "mprotect": (10, 226), "madvise": (28, 233),
    "read": (0, 63), "write": (1, 64), "readv": (19, 65), "writev": (20, 66), "pread64": (17, 67),
    "lseek": (8, 62), "close": (3, 57), "dup": (32, 23), "dup2": (33, None), "dup3": (292, 24),
    "stat": (4, None), "fstat": (5, 80), "lstat": (6, None), "newfstatat": (262, 79),
    "statx": (332, 291), "getdents64": (217, 61), "getcwd": (79, 17),
    "access": (21, None), "faccessat": (269, 48), "readlink": (89, None), "readlinkat": (267, 78),
    "poll": (7, None), "ppoll": (271, 73), "select": (23, None), "pselect6": (270, 72),
    "rt_sigaction": (13, 134), "rt_sigprocmask": (14, 135), "rt_sigreturn": (15, 139),
    "sigaltstack": (131, 132), "restart_syscall": (219, 128), "pause": (34, None),
    "clock_gettime": (228, 113), "clock_getres": (229, 114), "clock_nanosleep": (230, 115),
    "nanosleep": (35, 101), "gettimeofday": (96, 169), "time": (201, None), "times": (100, 153),
    "getitimer": (36, 102), "setitimer": (38, 103), "alarm": (37, None), "getrusage": (98, 165),
    "getpid": (39, 172), "getppid": (110, 173), "gettid": (186, 178), "getuid": (102, 174),
    "geteuid": (107, 175), "getgid": (104, 176), "getegid": (108, 177), "uname": (63, 160),
    "getrlimit": (97, 163), "setrlimit": (160, 164), "getrandom": (318, 278),
    "sched_yield": (24, 124), "sched_getaffinity": (204, 123), "sysinfo": (99, 179),
    "set_robust_list": (273, 99), "rseq": (334, 293), "membarrier": (324, 283),
    "exit": (60, 93), "exit_group": (231, 94),
}
# What the runtimes of other languages need as well. Landlock decides what `execve` reaches.
FOR_PROGRAMS: dict[str, tuple[int, int | None]] = {
    "execve": (59, 221), "arch_prctl": (158, None), "set_tid_address": (218, 96),
    "epoll_create1": (291, 20), "epoll_ctl": (233, 21), "epoll_wait": (232, None),
    "epoll_pwait": (281, 22), "eventfd2": (290, 19), "pipe": (22, None), "pipe2": (293, 59),
    "getcpu": (309, 168), "mincore": (27, 232), "statfs": (137, 43), "fstatfs": (138, 44),
    "rt_sigtimedwait": (128, 137), "chdir": (80, 49), "fchdir": (81, 50), "umask": (95, 166),
}
# And compilers. They cannot leave their process group, so their tools are killed with them.
FOR_COMPILERS: dict[str, tuple[int, int | None]] = {
    "vfork": (58, None), "wait4": (61, 260), "waitid": (247, 95), "flock": (73, 32),
    "unlink": (87, None), "unlinkat": (263, 35), "mkdir": (83, None), "mkdirat": (258, 34),
    "rmdir": (84, None), "rename": (82, None), "renameat": (264, 38), "pwrite64": (18, 68),
    "ftruncate": (77, 46), "fallocate": (285, 47), "msync": (26, 227),
    "copy_file_range": (326, 285),
}
GUARDED: dict[str, tuple[int, int | None]] = {
    "clone": (56, 220), "kill": (62, 129), "tgkill": (234, 131), "prlimit64": (302, 261),
    "fcntl": (72, 25), "open": (2, None), "openat": (257, 56),
}
# fmt: on

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_ALLOW, _DENY, _UNKNOWN, _KILL = 0x7FFF0000, 0x50000 | 13, 0x50000 | 38, 0x80000000
_NUMBER, _MACHINE, _ARGUMENTS = 0, 4, 16  # offsets into what the kernel shows the filter
_CLONE3 = 435
_WHOLE, _CLONE_THREAD, _O_TRUNC = 0xFFFFFFFF, 0x10000, 0o1000
_NEW_NAMESPACES = 0x7E020000


def program(machine: str, pid: int, role: str = "python") -> bytes:
    """The role is `python`, `program` or `compiler`."""
    if machine not in _MACHINES or struct.calcsize("P") != 8:
        raise OSError(f"there is no system call filter for this Python on {machine}")
    column, audit_id = _MACHINES[machine]
    steps = [
        _step(_LOAD, _MACHINE),
        _step(_IF_EQUAL, audit_id, skip_if_so=1),
        _step(_RETURN, _KILL),
        _step(_LOAD, _NUMBER),
        # Told that a newer call does not exist, libc falls back on one whose flags we can read.
        _step(_IF_AT_LEAST, _CLONE3, skip_if_not=1),
        _step(_RETURN, _UNKNOWN),
    ]
    allowed = ALLOWED | (FOR_PROGRAMS if role != "python" else {})
    for numbers in (allowed | (FOR_COMPILERS if role == "compiler" else {})).values():
        steps += _when(numbers[column], [_step(_RETURN, _ALLOW)])
    for name, guard in _guards(pid, role).items():
        steps += _when(GUARDED[name][column], guard)
    return b"".join([*steps, _step(_RETURN, _DENY)])


def _guards(pid: int, role: str) -> dict[str, list[bytes]]:
    # O_TRUNC empties a file even when it is opened for reading, which Landlock would let by.
    opening = (0, 1, 2, _O_TRUNC | 1, _O_TRUNC | 2)
    threads = _only(0, _CLONE_THREAD, (_CLONE_THREAD,))
    return {
        "clone": _only(0, _NEW_NAMESPACES, (0,)) if role == "compiler" else threads,
        "kill": _only(0, _WHOLE, (pid,)),
        "tgkill": _only(0, _WHOLE, (pid,)),
        "prlimit64": _only(0, _WHOLE, (0,)),
        # Duplicating, and flags. F_SETOWN would aim signals at another process.
        "fcntl": _only(1, _WHOLE, (0, 1, 2, 3, 1030) + (4,) * (role != "python")),
        "open": _only(1, _O_TRUNC | 3, opening),
        "openat": _only(2, _O_TRUNC | 3, opening),
    }


def _only(argument: int, mask: int, values: tuple[int, ...]) -> list[bytes]:
    steps = [_step(_LOAD, _ARGUMENTS + 8 * argument), _step(_AND, mask)]
    for value in values:
        steps += _when(value, [_step(_RETURN, _ALLOW)])
    return [*steps, _step(_RETURN, _DENY)]


def _when(value: int | None, steps: list[bytes]) -> list[bytes]:
    return [] if value is None else [_step(_IF_EQUAL, value, skip_if_not=len(steps)), *steps]


def _step(code: int, value: int, skip_if_so: int = 0, skip_if_not: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_so, skip_if_not, value)
