"""Confining a child on macOS: a `sandbox-exec` profile, and a reading of its memory."""

import ctypes
import os
import sys

from askback.sandbox import paths

SANDBOX_EXEC = "/usr/bin/sandbox-exec"
# Homebrew's Python loads its shared libraries from these.
_SYSTEM = ("/System/Library", "/private/var/db/dyld", "/opt/homebrew/Cellar", "/usr/local/Cellar")
_FOOTPRINT = 9  # the place of ri_phys_footprint in rusage_info_v0, in 8-byte words


def wrap(command: list[str], scratch: str, packages: tuple[str, ...]) -> list[str]:
    """The profile holds from the first instruction, so our own code has to stay readable."""
    python = os.path.realpath(sys.base_prefix)
    launchers = [os.path.realpath(sys.executable), os.path.realpath(f"{sys.prefix}/pyvenv.cfg")]
    shared = [f"{python}/{part}" for part in ("lib", "Python", "Resources")]
    # The last rule that matches decides.
    rules = [
        "(version 1) (deny default) (allow sysctl-read file-read-metadata)",
        "(allow signal (target self))",
        f"(allow process-exec {_beneath(python, *launchers)})",
        '(allow file-read* (literal "/"))',
        f"(allow file-read* {_beneath(*_SYSTEM, *shared, *launchers, *paths.readable(()))})",
        f"(deny file-read-data {_beneath(*paths.hidden())})",
        f"(allow file-read-data {_beneath(paths.ASKBACK, scratch, *packages)})",
        f"(allow file-read-data (literal {_quoted(os.path.dirname(paths.ASKBACK))}))",
        f"(deny file-read-data {_beneath(f'{paths.ASKBACK}/bank/lessons')})",
        f"(allow file-write-data {_beneath(scratch, os.devnull)})",
        f"(allow file-write-create (require-all {_beneath(scratch)} (vnode-type REGULAR-FILE)))",
    ]
    return [SANDBOX_EXEC, "-p", "\n".join(rules), *command]


def memory_used(pid: int) -> int:
    usage = (ctypes.c_uint64 * 12)()
    ctypes.CDLL(None).proc_pid_rusage(pid, 0, usage)
    return int(usage[_FOOTPRINT])


def _beneath(*folders: str) -> str:
    return " ".join(f"(subpath {_quoted(folder)})" for folder in folders)


def _quoted(path: str) -> str:
    return '"' + path.replace("\\", "\\\\").replace('"', '\\"') + '"'
