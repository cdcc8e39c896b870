"""What has been read of a repository, kept in the user's cache folder."""

import hashlib
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct, msgpack

from askback.codebase.index.facts import File, Links
from askback.domain.home import cache_folder


class Cache(Struct):
    files: dict[str, File] = {}
    links: Links | None = None  # None until something has needed the calls between these files


def load(root: Path) -> Cache:
    with suppress(OSError, DecodeError):
        return msgpack.decode(_place(root).read_bytes(), type=Cache)
    return Cache()


def keep(root: Path, cache: Cache) -> None:
    place = _place(root)
    with suppress(OSError):  # without a cache the quiz is only slower
        place.parent.mkdir(parents=True, exist_ok=True)
        for older in place.parent.glob(place.name.partition("-")[0] + "-*"):
            older.unlink()
        with tempfile.NamedTemporaryFile(dir=place.parent, delete=False) as file:
            file.write(msgpack.encode(cache))
        os.replace(file.name, place)


def _place(root: Path) -> Path:
    folder = cache_folder()
    if folder.resolve().is_relative_to(root.resolve()):
        return Path(os.devnull, "none")  # it would be a change to the repository
    # Another release of the readers, or of Python, must not trust this one's cache.
    here = Path(__file__).parent
    modules = (*here.rglob("*.py"), here.parent / "syntax.py")
    readers = sorted(file.stat().st_mtime_ns for file in modules)
    place, version = (
        hashlib.sha256(ascii(part).encode()).hexdigest()[:16]
        for part in (root.resolve(), (sys.version, readers))
    )
    return folder / "index" / f"{place}-{version}"
