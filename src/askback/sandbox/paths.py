"""What confined code may read, and what stays hidden even beneath those folders."""

import os
import sys

ASKBACK = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
STANDARD_LIBRARY = os.path.realpath(os.path.dirname(os.__file__))
_SYSTEM = (
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/etc/ld.so.cache",
    "/dev/null",
    "/dev/urandom",
)


def readable(packages: tuple[str, ...]) -> set[str]:
    extensions = [entry for entry in sys.path if entry.endswith("lib-dynload")]
    bundled = [f"{folder}.libs" for folder in packages]
    wanted = (STANDARD_LIBRARY, *extensions, *_SYSTEM, *packages, *bundled)
    return _present(wanted)


def used_by(toolchain: tuple[str, ...]) -> set[str]:
    """Runtimes and sanitizers read their own memory map."""
    return _present((*_SYSTEM, "/proc/self", *toolchain))


def _present(paths: tuple[str, ...]) -> set[str]:
    return {os.path.realpath(path) for path in paths if os.path.exists(path)}


def hidden() -> list[str]:
    """The lessons hold the expected answers, and other packages may hold anything."""
    wanted = (ASKBACK, f"{STANDARD_LIBRARY}/site-packages")
    return [path for path in wanted if os.path.exists(path)]


def own_libraries() -> list[str]:
    """Shared libraries that came with Python, as conda's do. Their folder may hold much else."""
    folder = os.path.dirname(STANDARD_LIBRARY)
    if folder in _SYSTEM:
        return []
    with os.scandir(folder) as entries:
        return [each.path for each in entries if ".so" in each.name and not each.is_symlink()]
