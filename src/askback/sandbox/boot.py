"""The child's side: import one of our modules, give up every right, then serve the parent.

Every verdict pays for this file twice, so it imports next to nothing.
"""

import os
import resource
import sys

# importlib.util re-exports these two, but importing it costs several milliseconds.
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import spec_from_file_location

from askback.sandbox import wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from askback.sandbox.command import Command

MB = 1 << 20


class Channel:
    """The child's end of the line. It moves off stdin and stdout, where a `print` could hit it."""

    def __init__(self) -> None:
        os.closerange(3, min(os.sysconf("SC_OPEN_MAX"), 1 << 16))
        self._incoming = os.fdopen(os.dup(0), "rb")
        self._outgoing = os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for standard in (0, 1, 2):
            os.dup2(nowhere, standard)
        os.close(nowhere)

    def receive(self) -> bytes:
        """The next message. The process ends here once the parent has hung up."""
        header = self._incoming.read(wire.HEADER)
        if len(header) < wire.HEADER:
            os._exit(0)
        return self._incoming.read(wire.length(header))

    def send(self, payload: bytes, kind: int = wire.MESSAGE) -> None:
        self._outgoing.write(wire.frame(kind, payload))
        self._outgoing.flush()


class _NamedPackages:
    """Finds the few packages on offer, without a look into the folder that holds them."""

    def __init__(self, folders: list[str]) -> None:
        self._folders = {os.path.basename(folder): folder for folder in folders}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        folder = self._folders.get(name)
        return spec_from_file_location(name, f"{folder}/__init__.py") if folder else None


def main() -> None:
    channel = Channel()
    status = 0
    try:
        _serve(channel, *sys.argv[1:])
    except MemoryError:
        status = wire.OUT_OF_MEMORY
    except SystemExit as stop:
        status = int(bool(stop.code))
    except BaseException as error:
        import traceback

        channel.send(
            "".join(traceback.format_exception(error)).encode(errors="replace"), wire.CRASH
        )
    finally:
        os._exit(status)  # at once: exit handlers and threads left by foreign code never run on


def _serve(
    channel: Channel, module: str, scratch: str, parent: str, memory: str, cpu: str, *packages: str
) -> None:
    os.setsid()
    os.chdir(scratch)
    sys.path.pop()  # where askback lives
    del sys.argv[1:]
    sys.meta_path.append(_NamedPackages(list(packages)))
    __import__(module)
    if any(os.path.basename(folder) == "numpy" for folder in packages):
        __import__("numpy")  # now, while the environment still says to use one thread
    os.environ.clear()
    trouble = confined(scratch, int(parent), packages)
    sys.dont_write_bytecode = True
    limits = {resource.RLIMIT_CPU: int(cpu), resource.RLIMIT_FSIZE: MB, resource.RLIMIT_NOFILE: 32}
    if sys.platform != "darwin":  # there the parent watches memory
        limits[resource.RLIMIT_AS] = int(memory) * MB
    limit(limits)
    channel.send(trouble.encode(), wire.READY)
    sys.modules[module].serve(channel)


def limit(limits: dict[int, int]) -> None:
    for kind, wanted in {**limits, resource.RLIMIT_CORE: 0}.items():
        # The spare second lets SIGXCPU come before SIGKILL, which would not say why.
        soft, hard = wanted, wanted + (kind == resource.RLIMIT_CPU)
        ceiling = resource.getrlimit(kind)[1]
        if ceiling != resource.RLIM_INFINITY:
            soft, hard = min(soft, ceiling), min(hard, ceiling)
        resource.setrlimit(kind, (soft, hard))


def confined(
    scratch: str, parent: int, packages: tuple[str, ...], becomes: "Command | None" = None
) -> str:
    """Why this process is not confined, or nothing when it is."""
    try:
        if sys.platform == "linux":
            from askback.sandbox import linux

            linux.confine(scratch, packages, becomes)
        else:
            import _thread

            _thread.start_new_thread(_follow, (parent,))
    except (OSError, ImportError) as error:
        return str(error)
    finally:
        if os.getppid() != parent:
            os._exit(0)
    return _self_test(scratch, parent, bool(becomes and becomes.compiles))


def _follow(parent: int) -> None:
    import time

    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(0)


def _self_test(scratch: str, parent: int, compiles: bool) -> str:
    forbidden = {
        "read other folders": lambda: os.listdir(os.path.dirname(scratch)),
        "change permissions": lambda: os.chmod(scratch, 0o700),
        "signal other processes": lambda: os.kill(parent, 0),
        "start processes": lambda: os.fork() or os._exit(0),
    }
    if compiles:
        del forbidden["start processes"]
    for action, attempt in forbidden.items():
        try:
            attempt()  # type: ignore[no-untyped-call]
        except OSError:
            continue
        return f"in the self-test, code could still {action}"
    return ""
