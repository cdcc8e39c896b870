"""Starting a child's process. `subprocess` and `tempfile` would cost more than the start itself."""

import os
import sys
from contextlib import suppress
from importlib.machinery import PathFinder

from askback.domain.errors import AskbackError
from askback.sandbox import paths

# Collecting garbage at the usual rate slows the start, and halves the speed of deep recursion.
_BOOT = (
    "import gc, sys; gc.set_threshold(50_000); "
    "sys.path.append(sys.argv.pop(1)); from askback.sandbox.{} import main; main()"
)
# The child empties its environment before any foreign code arrives.
_SETTINGS = {
    "PYTHONHASHSEED": "0",
    "MALLOC_ARENA_MAX": "1",  # each further arena would take 64 MB of the memory limit
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
}
_NEEDED_TO_START = ("LD_LIBRARY_PATH", "PYTHONHOME")


def make_scratch() -> str:
    if os.name != "posix":
        raise AskbackError("Code cannot be run on Windows itself. Install askback inside WSL.")
    named = os.environ.get("TMPDIR", "")
    root = named if os.access(named, os.W_OK) else "/tmp"
    scratch = os.path.join(os.path.realpath(root), f"askback-{os.urandom(8).hex()}")
    os.mkdir(scratch, 0o700)
    return scratch


def remove_scratch(scratch: str) -> None:
    try:
        os.rmdir(scratch)
    except OSError:
        import shutil

        shutil.rmtree(scratch, ignore_errors=True)


def package_folder(name: str) -> str:
    spec = PathFinder.find_spec(name)
    if spec is None or spec.origin is None:
        raise AskbackError(f"The package {name} is missing. Install askback again.")
    return os.path.dirname(os.path.realpath(spec.origin))


def command(entry: str, arguments: list[str]) -> list[str]:
    # -s and -P with an environment of our own are -I, except that -I ignores the hash seed.
    python = [sys.executable, "-S", "-s", "-P", "-X", "utf8"]
    return [*python, "-c", _BOOT.format(entry), os.path.dirname(paths.ASKBACK), *arguments]


def spawn(words: list[str]) -> tuple[int, int, int]:
    """The process id, a descriptor to write to it, and one to read from it."""
    its_input, to_child = os.pipe()
    from_child, its_output = os.pipe()
    inherited = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
    actions = [
        (os.POSIX_SPAWN_DUP2, its_input, 0),
        (os.POSIX_SPAWN_DUP2, its_output, 1),
        (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0),
    ]
    try:
        pid = os.posix_spawn(words[0], words, _SETTINGS | inherited, file_actions=actions)
    finally:
        os.close(its_input)
        os.close(its_output)
    os.set_blocking(to_child, False)
    return pid, to_child, from_child


def kill_group(pid: int) -> None:
    """A compiler, or an unconfined child, may have started processes of its own."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, 9)
