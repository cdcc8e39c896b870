"""A repository's units and their calls, cached outside it and refreshed per file."""

import gc
import hashlib
import marshal
import os
import signal
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path

import platformdirs
from msgspec import DecodeError, Struct, msgpack

from askback.codebase.index import discovery, starts
from askback.codebase.index.discovery import Skipped
from askback.codebase.index.facts import Edge, Links, Unit, module_name
from askback.codebase.languages import DOCUMENTS, language_of
from askback.domain.errors import AskbackError

_WORTH_PROCESSES = 150  # files

Stamp = tuple[int, int, int]


class _File(Struct, array_like=True):
    stamp: Stamp
    skipped: str = ""
    units: list[Unit] = []
    registered: dict[str, str] = {}
    program: bytes = b""  # what linking needs, unpacked only when some file has changed


class _Cache(Struct):
    files: dict[str, _File] = {}
    links: Links | None = None


class Index:
    def __init__(self, root: Path, listed: list[str], borrowed: int, cache: _Cache) -> None:
        assert cache.links
        self.root, self.listed = root, listed
        self.edges, self.bases = cache.links.edges, cache.links.bases
        self.files = {path: file for path, file in cache.files.items() if not file.skipped}
        self.units = [unit for file in self.files.values() for unit in file.units]
        self.documents = [path for path in listed if _is_read(path, documents=True)]
        self.skipped = Counter(file.skipped for file in cache.files.values() if file.skipped)
        self.skipped += Counter({"vendored or generated": borrowed})

    @cached_property
    def calls_from(self) -> dict[int, list[Edge]]:
        return _grouped(self.edges, lambda edge: edge.caller)

    @cached_property
    def calls_to(self) -> dict[int, list[Edge]]:
        return _grouped(self.edges, lambda edge: edge.callee)

    def skipped_note(self) -> str:
        reasons = [f"{number:,} {reason}" for reason, number in self.skipped.most_common()]
        return f"Files skipped: {', '.join(reasons)}." if reasons else ""

    def is_current(self, path: str) -> bool:
        return _stamp(self.root, path) == self.files[path].stamp

    def call_graph(self, only: str = "") -> dict[str, list[str]]:
        """Callers and their callees, by dotted name from the root down."""

        def dotted(unit: Unit) -> str:
            return f"{module_name(unit.path)}.{unit.name}".rstrip(".")

        graph = defaultdict(set)
        for edge in self.edges:
            caller = self.units[edge.caller]
            if edge.route != "thread" and only in ("", caller.path):
                graph[dotted(caller)].add(dotted(self.units[edge.callee]))
        return {caller: sorted(graph[caller]) for caller in sorted(graph)}


def load_index(root: Path) -> Index:
    listed = discovery.list_files(root)
    code = [path for path in listed if language_of(path) not in ("", *DOCUMENTS)]
    stamps = {path: _stamp(root, path) for path in code if _is_read(path)}
    if len(stamps) > discovery.MAX_FILES:
        raise AskbackError(
            f"{root} holds over {discovery.MAX_FILES:,} source files. Start in a folder below it."
        )
    place = _cache_file(root)
    with _no_collection():
        cache = _Cache()
        with suppress(OSError, DecodeError):
            cache = msgpack.decode(place.read_bytes(), type=_Cache)
        known = cache.files
        stale = [path for path in stamps if path not in known or known[path].stamp != stamps[path]]
        if stale or len(known) != len(stamps) or cache.links is None:
            known |= zip(stale, _read_all(root, stale), strict=True)
            cache = _Cache({path: known[path] for path in stamps})
            cache.links = _link(root, cache.files)
            with suppress(OSError):  # without a cache the quiz is only slower
                _keep(place, msgpack.encode(cache))
        return Index(root, listed, len(code) - len(stamps), cache)


def _is_read(path: str, documents: bool = False) -> bool:
    return (language_of(path) in DOCUMENTS) == documents and not discovery.is_borrowed(path)


def _stamp(root: Path, path: str) -> Stamp:
    try:
        status = os.lstat(f"{root}/{path}")
    except OSError:
        return 0, 0, 0
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def _cache_file(root: Path) -> Path:
    folder = platformdirs.user_cache_path("askback", appauthor=False)
    if folder.resolve().is_relative_to(root.resolve()):
        return Path(os.devnull, "none")  # it would be a change to the repository
    # Another release of the readers, or of Python, must not trust this one's cache.
    readers = sorted(file.stat().st_mtime_ns for file in Path(__file__).parent.rglob("*.py"))
    place, version = (
        hashlib.sha256(ascii(part).encode()).hexdigest()[:16]
        for part in (root.resolve(), (sys.version, readers))
    )
    return folder / "index" / f"{place}-{version}"


def _keep(place: Path, data: bytes) -> None:
    place.parent.mkdir(parents=True, exist_ok=True)
    for older in place.parent.glob(place.name.partition("-")[0] + "-*"):
        older.unlink()
    with tempfile.NamedTemporaryFile(dir=place.parent, delete=False) as file:
        file.write(data)
    os.replace(file.name, place)


@contextmanager
def _no_collection() -> Iterator[None]:
    """Indexing makes millions of small objects and few cycles; collecting would double its cost."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, 20_000))  # imports and calls are followed depth first
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
        sys.setrecursionlimit(limit)


def _read_all(root: Path, paths: list[str]) -> list[_File]:
    workers = min(os.cpu_count() or 1, 8)
    if len(paths) <= _WORTH_PROCESSES or workers == 1:
        return [_read(root, path) for path in paths]
    from multiprocessing import Pool

    with Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        packed = pool.imap(partial(_read_packed, root), paths, chunksize=16)
        return [msgpack.decode(each, type=_File) for each in packed]


def _read_packed(root: Path, path: str) -> bytes:
    return msgpack.encode(_read(root, path))


def read_units(path: str, source: str) -> tuple[list[Unit], object]:
    """A file's units, and what linking needs to know of it."""
    if language_of(path) == "python":
        from askback.codebase.index.python.lowering import lower

        return lower(path, source)
    from askback.codebase.index.others.definitions import read

    return read(path, source)


def _read(root: Path, path: str) -> _File:
    stamp = _stamp(root, path)
    try:
        source = discovery.read_source(root, path)
        discovery.refuse_generated(source)
        units, program = read_units(path, source)
        packed = marshal.dumps(program)  # type: ignore[arg-type]
    except Skipped as reason:
        return _File(stamp, str(reason))
    except (RecursionError, ValueError):  # nested beyond what Python can follow or pack
        return _File(stamp, "not parsed")
    starts.annotate(units, source)
    return _File(stamp, "", units, starts.registered_names(source), packed)


def _link(root: Path, files: dict[str, _File]) -> Links:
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
    ours, theirs = walker.link(root.resolve().name, python), linking.link(others)
    return Links(ours.edges + theirs.edges, ours.bases | theirs.bases)


def _grouped(edges: list[Edge], key: Callable[[Edge], int]) -> dict[int, list[Edge]]:
    groups = defaultdict(list)
    for edge in edges:
        groups[key(edge)].append(edge)
    return dict(groups)
