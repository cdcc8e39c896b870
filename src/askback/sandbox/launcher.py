"""The child's side for a program or a compiler: give up every right, then become it."""

import marshal
import os
import resource
import sys

from askback.sandbox import boot, wire
from askback.sandbox.command import Command

STACK_MB = 256
COMPILER_MEMORY_MB = 4096


def main() -> None:
    scratch, parent, cpu_seconds, packed = sys.argv[1:]
    command = Command(*marshal.loads(bytes.fromhex(packed)))
    os.closerange(3, min(os.sysconf("SC_OPEN_MAX"), 1 << 16))
    os.setsid()
    os.chdir(scratch)
    trouble = boot.confined(scratch, int(parent), (), command)
    # Runtimes reserve far more address space than they use, so the parent watches their memory.
    limits = {
        resource.RLIMIT_CPU: int(cpu_seconds),
        resource.RLIMIT_FSIZE: (1024 if command.compiles else 1) * boot.MB,
        resource.RLIMIT_NOFILE: 1024,
    }
    if sys.platform != "darwin":
        kind = resource.RLIMIT_DATA if command.compiles else resource.RLIMIT_STACK
        limits[kind] = (COMPILER_MEMORY_MB if command.compiles else STACK_MB) * boot.MB
    boot.limit(limits)
    os.write(1, wire.frame(wire.READY, trouble.encode()))
    if os.read(0, wire.HEADER):  # the word to go on, which waits for consent where that is needed
        os.dup2(1, 2)
        try:
            os.execve(command.words[0], command.words, {"TMPDIR": scratch, **command.environment})
        except OSError as error:
            os.write(1, f"{command.words[0]} could not be started: {error.strerror}".encode())
    os._exit(127)
