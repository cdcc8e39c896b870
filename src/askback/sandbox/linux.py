"""Confining this process on Linux: Landlock for files, seccomp for everything else."""

import ctypes
import os
import stat
import struct

from askback.sandbox import paths, seccomp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from askback.sandbox.command import Command

_libc = ctypes.CDLL(None, use_errno=True)

_SET_PDEATHSIG, _SET_SECCOMP, _SET_NO_NEW_PRIVS = 1, 22, 38
_SIGKILL, _FILTER_MODE = 9, 2
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_NO_RANDOM_ADDRESSES = 0x40000
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _MAKE_FILE = 1, 1 << 1, 1 << 2, 1 << 3, 1 << 8
_REARRANGE = 1 << 4 | 1 << 5 | 1 << 7  # remove folders and files, and make folders
_READ = _READ_FILE | _READ_DIR
# Every right of Landlock's first version. Renaming and truncating, added later, fall to seccomp.
_HANDLED = (1 << 13) - 1


def confine(scratch: str, packages: tuple[str, ...], becomes: "Command | None") -> None:
    if becomes:  # so that a stray read repeats, and older sanitizers find room on newer kernels
        _libc.personality(_NO_RANDOM_ADDRESSES)
    _call("prctl", "prctl", _SET_PDEATHSIG, _SIGKILL, 0, 0, 0)
    _call("prctl", "prctl", _SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    role = "python" if not becomes else "compiler" if becomes.compiles else "program"
    program = seccomp.program(os.uname().machine, os.getpid(), role)
    _drop_capabilities()
    try:
        _restrict_files(scratch, packages, becomes)
    finally:  # without Landlock, the filter is still worth having
        code = ctypes.create_string_buffer(program)
        header = struct.pack("HP", len(program) // 8, ctypes.addressof(code))
        _call("seccomp", "prctl", _SET_SECCOMP, _FILTER_MODE, header, 0, 0)


def _drop_capabilities() -> None:
    """Root could raise its own limits. It keeps only its way past file modes."""
    header = ctypes.create_string_buffer(struct.pack("Ii", 0x20080522, 0))
    sets = ctypes.create_string_buffer(24)
    _call("capget", "capget", header, sets)
    kept = struct.unpack_from("I", sets)[0] & 0b110
    _call("capset", "capset", header, struct.pack("6I", kept, kept, 0, 0, 0, 0))


def _restrict_files(scratch: str, packages: tuple[str, ...], becomes: "Command | None") -> None:
    ruleset = _call("Landlock", "syscall", _CREATE_RULESET, struct.pack("Q", _HANDLED), 8, 0)
    hidden = paths.hidden()
    if becomes:
        for path in paths.used_by(becomes.uses):
            _allow_around(ruleset, path, hidden, _READ | _EXECUTE)
    else:
        for path in (*paths.readable(packages), *paths.own_libraries()):
            _allow_around(ruleset, path, hidden, _READ)
    rearrange = _REARRANGE if becomes and becomes.compiles else 0
    _allow(ruleset, scratch, _READ | _WRITE_FILE | _MAKE_FILE | rearrange)
    _allow(ruleset, os.devnull, _WRITE_FILE)
    _call("Landlock", "syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def _allow_around(ruleset: int, path: str, hidden: list[str], rights: int) -> None:
    """Landlock has no exceptions, so a folder with something to hide is allowed entry by entry."""
    if path in hidden:
        return
    beneath = [each for each in hidden if each.startswith(path + "/")]
    if not beneath:
        _allow(ruleset, path, rights)
        return
    with os.scandir(path) as entries:
        for entry in entries:
            if not entry.is_symlink():
                _allow_around(ruleset, entry.path, beneath, rights)


def _allow(ruleset: int, path: str, rights: int) -> None:
    target = os.open(path, os.O_PATH)
    if not stat.S_ISDIR(os.fstat(target).st_mode):
        rights &= _READ_FILE | _WRITE_FILE | _EXECUTE
    _call("Landlock", "syscall", _ADD_RULE, ruleset, 1, struct.pack("=Qi", rights, target), 0)
    os.close(target)


def _call(feature: str, function: str, *arguments: object) -> int:
    # These calls are variadic and read whole registers, so a number must be passed as a long.
    result: int = getattr(_libc, function)(
        *[ctypes.c_long(a) if type(a) is int else a for a in arguments]
    )
    if result < 0:
        raise OSError(f"{feature} is not available ({os.strerror(ctypes.get_errno())})")
    return result
