"""A repository's units and their calls. Only changed files are read again."""

import gc
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from askback.codebase.index import cache, discovery
from askback.codebase.index.facts import Edge, Links, Stamp, Unit, module_name
from askback.codebase.languages import DOCUMENTS, language_of


class Index:
    def __init__(self, root: Path) -> None:
        self.root, self.listed = root, discovery.list_files(root)
        readable = list(filter(language_of, self.listed))
        code = [path for path in readable if language_of(path) not in DOCUMENTS]
        stamps = discovery.stamps(root, [path for path in code if not discovery.is_borrowed(path)])
        with _in_bulk():
            self._cache = _refreshed(root, stamps)
        read = self._cache.files
        self.files = {path: file for path, file in read.items() if not file.skipped}
        self.units = [unit for file in self.files.values() for unit in file.units]
        self.documents = [
            path
            for path in readable
            if language_of(path) in DOCUMENTS and not discovery.is_borrowed(path)
        ]
        self.skipped = Counter(file.skipped for file in read.values() if file.skipped)
        self.skipped += Counter({"vendored or generated": len(code) - len(stamps)})

    @property
    def links(self) -> Links:
        """Any change to any file means linking them all again, so it waits until it is needed."""
        if self._cache.links is None:
            from askback.codebase.index.building import link

            with _in_bulk():
                self._cache.links = link(self.root, self.files)
            cache.keep(self.root, self._cache)
        return self._cache.links

    @cached_property
    def calls_from(self) -> dict[int, list[Edge]]:
        return _grouped(self.links.edges, attrgetter("caller"))

    @cached_property
    def calls_to(self) -> dict[int, list[Edge]]:
        return _grouped(self.links.edges, attrgetter("callee"))

    def count_unread_documents(self) -> None:
        """Documents are not indexed, so they join the skipped files only on request."""
        for path in self.documents:
            try:
                discovery.read_source(self.root, path)
            except discovery.Skipped as reason:
                self.skipped[str(reason)] += 1

    def skipped_note(self) -> str:
        reasons = [f"{number:,} {reason}" for reason, number in self.skipped.most_common()]
        return f"Files skipped: {', '.join(reasons)}." if reasons else ""

    def is_current(self, path: str) -> bool:
        return discovery.stamp(self.root, path) == self.files[path].stamp

    def call_graph(self, only: str = "") -> dict[str, list[str]]:
        """Callers and their callees, by dotted name from the root down."""

        def dotted(unit: Unit) -> str:
            return f"{module_name(unit.path)}.{unit.name}".rstrip(".")

        graph = defaultdict(set)
        for edge in self.links.edges:
            caller = self.units[edge.caller]
            if edge.route != "thread" and only in ("", caller.path):
                graph[dotted(caller)].add(dotted(self.units[edge.callee]))
        return {caller: sorted(graph[caller]) for caller in sorted(graph)}


def _refreshed(root: Path, stamps: dict[str, Stamp]) -> cache.Cache:
    kept = cache.load(root)
    known = kept.files
    stale = [path for path in stamps if path not in known or known[path].stamp != stamps[path]]
    if stale or len(known) != len(stamps):
        from askback.codebase.index.building import read_all

        known |= zip(stale, read_all(root, stale), strict=True)
        kept = cache.Cache({path: known[path] for path in stamps})
        cache.keep(root, kept)
    return kept


@contextmanager
def _in_bulk() -> Iterator[None]:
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


def _grouped(edges: list[Edge], key: Callable[[Edge], int]) -> dict[int, list[Edge]]:
    with _in_bulk():
        return {unit: list(group) for unit, group in groupby(sorted(edges, key=key), key)}
