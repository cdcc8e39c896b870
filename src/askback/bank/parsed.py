"""What was parsed from the bank's TOML, kept between runs: that is a third of starting up."""

import os
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from askback.domain.home import cache_folder

T = TypeVar("T")


def kept(name: str, sources: Iterable[str | Path], kind: type[T], parse: Callable[[], T]) -> T:
    """The result of `parse`, which is called again whenever a source has changed."""
    stats = [(os.fsencode(path), os.stat(path)) for path in sources]
    stamp = [(path, stat.st_mtime_ns, stat.st_size) for path, stat in stats]
    key = msgspec.msgpack.encode(stamp)
    install = zlib.crc32(os.fsencode(__file__))
    path = cache_folder() / f"{name}-{install:08x}.msgpack"
    with suppress(OSError, msgspec.MsgspecError):
        if (data := path.read_bytes()).startswith(key):
            return msgspec.msgpack.decode(data[len(key) :], type=kind)
    value = parse()
    with suppress(OSError):  # a file left half written does not decode, and is made again
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        path.write_bytes(key + msgspec.msgpack.encode(value))
    return value
