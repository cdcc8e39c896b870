"""The two costly steps: reading files, each on its own, and linking the calls between them."""

import marshal
import os
import signal
from functools import partial
from pathlib import Path

from msgspec import msgpack

from askback.codebase.index import discovery, starts
from askback.codebase.index.discovery import Skipped
from askback.codebase.index.facts import MAX_ANCESTORS, File, Links, Unit
from askback.codebase.languages import language_of
from askback.domain.errors import AskbackError

_WORTH_PROCESSES = 60  # files


def read_all(root: Path, paths: list[str]) -> list[File]:
    workers = min(os.cpu_count() or 1, 8)
    if len(paths) <= _WORTH_PROCESSES or workers == 1:
        return [_read(root, path) for path in paths]
    from multiprocessing import Pool

    with Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        packed = pool.imap(partial(_read_packed, root), paths, chunksize=8)
        return [msgpack.decode(each, type=File) for each in packed]


def _read_packed(root: Path, path: str) -> bytes:
    return msgpack.encode(_read(root, path))


def read_units(path: str, source: str) -> tuple[list[Unit], object]:
    """A file's units, and what linking needs to know of it."""
    if language_of(path) == "python":
        from askback.codebase.index.python.lowering import lower

        return lower(path, source)
    from askback.codebase.index.others.definitions import read

    return read(path, source)


def _read(root: Path, path: str) -> File:
    stamp = discovery.stamp(root, path)
    try:
        source = discovery.read_source(root, path)
        discovery.refuse_generated(source)
        units, program = read_units(path, source)
        packed = marshal.dumps(program)  # type: ignore[arg-type]
    except Skipped as reason:
        return File(stamp, str(reason))
    except (RecursionError, ValueError):  # nested beyond what Python can follow or pack
        return File(stamp, "nested too deeply")
    starts.annotate(units, source)
    return File(stamp, "", units, starts.registered_names(source), packed)


def link(root: Path, files: dict[str, File]) -> Links:
    from askback.codebase.index.others import linking
    from askback.codebase.index.python import walker

    python: dict[str, tuple[int, object]] = {}
    others: dict[str, tuple[int, object]] = {}
    first = 0
    for path, file in files.items():
        if not file.skipped:
            programs = python if language_of(path) == "python" else others
            programs[path] = first, marshal.loads(file.program)
            first += len(file.units)
    try:
        ours, theirs = walker.link(root.resolve().name, python), linking.link(others)
    except RecursionError:
        raise AskbackError(
            f"The calls in {root} cannot be traced: a class has over {MAX_ANCESTORS} ancestors, or "
            "imports or results are nested over a thousand deep. Start in a folder without that."
        ) from None
    return Links(ours.edges + theirs.edges, ours.bases | theirs.bases)
