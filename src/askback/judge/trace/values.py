"""Values as a trace shows them. Runs in the child, and never calls the learner's `__repr__`."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from types import ModuleType
from typing import Any, NamedTuple

LONGEST = 1000  # characters of one value
DEEPEST = 6


class Shown(NamedTuple):
    text: str
    plain: bool  # a whole Python literal


def show(value: Any, *, brief: bool = False) -> Shown:
    """With `brief`, a tree or graph node stands for itself and not for all that it leads to."""
    writer = _Writer()
    return Shown(writer.write(value, 1 if brief and not _is_chain(value) else 0), writer.plain)


def is_data(value: Any) -> bool:
    return not (callable(value) or isinstance(value, ModuleType | Iterator))


def fields(value: Any) -> dict[str, Any]:
    slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ())]
    found = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    found |= getattr(value, "__dict__", {})
    return {name: each for name, each in found.items() if not name.startswith("__")}


def _is_chain(value: Any) -> bool:
    return {"val", "next"} <= fields(value).keys()


class _Writer:
    def __init__(self) -> None:
        self.room = LONGEST
        self.plain = True
        self.open: set[int] = set()

    def write(self, value: Any, depth: int) -> str:
        if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
            value = value.tolist() if value.size <= LONGEST else f"shape {value.shape}"
        if value is None or isinstance(value, int | float | str | bytes | range):
            return self._atom(value)
        if id(value) in self.open or depth > DEEPEST:
            return self._inexact("…")
        self.open.add(id(value))
        text = self._compound(value, depth)
        self.open.remove(id(value))
        return text

    def _inexact(self, text: str) -> str:
        self.plain = False
        self.room -= len(text)
        return text

    def _atom(self, value: Any) -> str:
        if isinstance(value, int) and value.bit_length() > LONGEST:
            return self._inexact(f"a number of {value.bit_length():,} bits")
        if isinstance(value, str | bytes) and len(value) > LONGEST:
            return self._inexact(f"{value[:LONGEST]!r}…")
        text = repr(value)
        if isinstance(value, range) or text in ("inf", "-inf", "nan"):
            return self._inexact(text)
        if isinstance(value, float) and len(text) > 7:
            return self._inexact(f"{value:.5g}")
        self.room -= len(text)
        return text

    def _join(self, items: Iterable[Any], write: Callable[[Any], str], glue: str = ", ") -> str:
        parts = []
        for item in items:
            if self.room <= 0:
                parts.append(self._inexact("…"))
                break
            self.room -= len(glue)
            parts.append(write(item))
        return glue.join(parts)

    def _compound(self, value: Any, depth: int) -> str:
        def inner(item: Any) -> str:
            return self.write(item, depth + 1)

        if isinstance(value, dict):
            # Merely reading a defaultdict adds entries, which nobody should be asked to predict.
            if isinstance(value, defaultdict) and not all(value.values()):
                self.plain = False
            pairs = self._join(value.items(), lambda pair: f"{inner(pair[0])}: {inner(pair[1])}")
            return f"{{{pairs}}}"
        if isinstance(value, set | frozenset):
            sortable = len(value) <= LONGEST and {type(item) for item in value} in ({int}, {str})
            items = self._join(sorted(value) if sortable else value, inner)
            return f"{{{items}}}" if value else "set()"
        if isinstance(value, tuple):
            return f"({self._join(value, inner)}{',' * (len(value) == 1)})"
        if isinstance(value, list | deque | bytearray) or _is_sorted_container(value):
            return f"[{self._join(value, inner)}]"
        self.plain = False
        return self._object(value, depth, inner)

    def _object(self, value: Any, depth: int, inner: Callable[[Any], str]) -> str:
        held = fields(value) if is_data(value) else {}
        name = type(value).__name__
        if "val" in held and held.keys() & {"next", "left", "neighbors"}:
            if depth:
                return f"node({inner(held['val'])})"
            if "next" in held:
                return self._join(_chain(value, inner), self._inexact, "→")
            if "left" in held:
                levels = self._join(_levels(value), lambda node: inner(node and node.val))
                return f"tree[{levels}]"
            return f"node({inner(held['val'])})→{inner(held['neighbors'])}"
        pairs = self._join(held.items(), lambda pair: f"{pair[0]}={inner(pair[1])}")
        return f"{name}({pairs})"


def _is_sorted_container(value: Any) -> bool:
    return type(value).__module__.startswith("sortedcontainers")


def _chain(node: Any, write: Callable[[Any], str]) -> Iterator[str]:
    passed: dict[int, str] = {}
    while hasattr(node, "val") and id(node) not in passed:
        passed[id(node)] = write(node.val)
        yield passed[id(node)]
        node = getattr(node, "next", None)
    yield f"(back to {passed[id(node)]})" if id(node) in passed else write(node)


def _levels(root: Any) -> list[Any]:
    """Level order. Bounded, since a tree in mid-change may hold a cycle."""
    nodes = [root]
    for node in nodes:
        if node and len(nodes) < LONGEST:
            children = (getattr(node, side, None) for side in ("left", "right"))
            nodes += [child if hasattr(child, "val") else None for child in children]
    while nodes[-1] is None:
        nodes.pop()
    return nodes
