"""Between plain values and the nodes and arrays that code works on. Runs in the child.

A type is `source.Type` as it travels: `(name, items)`.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from askback.bank.kit import GraphNode, RandomNode, list_from, plain_tree, tree_from

Type = Sequence[Any]

ANY: Type = ("object", ())
SCALARS = {type(None), bool, int, float, str}
MOST_ITEMS = 1_000_000
DEEPEST = 50
LINKS = {
    "ListNode": ("next",),
    "CyclicList": ("next",),
    "RandomNode": ("next", "random"),
    "TreeNode": ("left", "right"),
    "NodeOfTree": ("left", "right"),
    "GraphNode": ("neighbors",),
}
_ARRAYS = {"Array": float, "IntArray": int}


class BrokenRule(Exception):
    """The answer cannot be taken as it is. The message completes "Your code …"."""


def class_name(kind: str) -> str:
    """What the learner's code calls this kind of node."""
    return {("next",): "ListNode", ("left", "right"): "TreeNode"}.get(LINKS[kind], "Node")


def is_plain(kind: Type) -> bool:
    """Whether the code takes such a value just as JSON holds it."""
    special = kind[0] in LINKS or kind[0] in _ARRAYS or kind[0] in ("float", "tuple")
    return not special and all(map(is_plain, kind[1]))


class Builder:
    """Makes the arguments of one call, and remembers the nodes in them."""

    def __init__(self, namespace: Mapping[str, Any]) -> None:
        self._namespace = namespace
        self.nodes: list[Any] = []

    def arguments(self, types: Sequence[Type], plains: Sequence[Any]) -> list[Any]:
        rest = list(reversed(plains))
        built = []
        for kind in types:
            if not rest:
                break  # the others have defaults
            cyclic = _member(kind, rest[-1])[0] == "CyclicList"
            built.append(self._build(kind, (rest.pop(), rest.pop()) if cyclic else rest.pop()))
        return built

    def _build(self, kind: Type, plain: Any) -> Any:
        name, items = kind = _member(kind, plain)
        if plain is None or is_plain(kind):
            return plain
        if name == "float":
            return float(plain)
        if name in _ARRAYS:
            import numpy

            return numpy.array(plain, dtype=_ARRAYS[name])
        if name == "NodeOfTree":
            return next(node for node in self.nodes if node.val == plain)
        if name in LINKS:
            return self._adopt(name, _linked(name, plain))
        if isinstance(plain, dict):
            return {key: self._build(items[-1], value) for key, value in plain.items()}
        built = [self._build(_item(kind, at), each) for at, each in enumerate(plain)]
        return tuple(built) if name == "tuple" else built

    def _adopt(self, kind: str, nodes: list[Any]) -> Any:
        """Nodes take on the learner's own class, if there is one, for its methods' sake."""
        self.nodes += nodes
        theirs = self._namespace.get(class_name(kind))
        if nodes and isinstance(theirs, type) and not isinstance(nodes[0], theirs):
            with suppress(TypeError):  # as with `__slots__`
                for node in nodes if "__eq__" not in vars(theirs) else []:
                    node.__class__ = theirs
        return nodes[0] if nodes else None


def _linked(kind: str, plain: Any) -> list[Any]:
    """All the nodes, the one to hand over first."""
    nodes: list[Any]
    if kind == "GraphNode":
        nodes = [GraphNode(number + 1) for number in range(len(plain))]
        for node, numbers in zip(nodes, plain, strict=True):
            node.neighbors = [nodes[number - 1] for number in numbers]
    elif kind == "RandomNode":
        nodes = [RandomNode(value) for value, _ in plain]
        for node, after, (_, at) in zip(nodes, [*nodes[1:], None], plain, strict=False):
            node.next, node.random = after, None if at is None else nodes[at]
    elif kind == "TreeNode":
        nodes = _tree_nodes(tree_from(plain))
    else:
        values, position = plain if kind == "CyclicList" else (plain, -1)
        nodes, _ = _chain(list_from(values))
        if position >= 0:
            nodes[-1].next = nodes[position]
    return nodes


def _member(kind: Type, value: Any) -> Type:
    """The side of a union that a value is on."""
    if kind[0] != "|":
        return kind
    sides = [_member(side, value) for side in kind[1] if side[0] != "None"] or [ANY]
    scalar = type(value) in SCALARS
    return next((s for s in sides if scalar == (s[0] in ("int", "float", "str"))), sides[0])


def _item(kind: Type, position: int) -> Type:
    name, items = kind
    fixed = name == "tuple" and position < len(items) and items[-1][0] != "..."
    item: Type = items[position] if fixed else items[0] if items else ANY
    return item


def _chain(head: Any) -> tuple[list[Any], Any]:
    """A list's nodes, and the one that its tail links back to."""
    nodes: dict[int, Any] = {}
    while head is not None and id(head) not in nodes:
        nodes[id(head)], head = head, head.next
    return list(nodes.values()), head


def _tree_nodes(root: Any) -> list[Any]:
    nodes = [] if root is None else [root]
    seen = {id(root)}
    for node in nodes:
        for child in (node.left, node.right):
            if child is not None:
                if id(child) in seen:
                    raise BrokenRule("left a tree in which one node can be reached in two ways")
                seen.add(id(child))
                nodes.append(child)
    return nodes


class Flattener:
    """Turns one answer into a plain value. `originals` are nodes that a copy may not share."""

    def __init__(self, originals: Sequence[Any] = ()) -> None:
        self._originals = originals
        self._room = MOST_ITEMS

    def plain(self, kind: Type, value: Any, depth: int = 0) -> Any:
        name, items = kind = _member(kind, value)
        if name in LINKS:
            return self._from_nodes(name, value)
        if type(value) in SCALARS:
            if type(value) is str:
                self._spend(len(value) // 8)
            return float(value) if name == "float" and type(value) is int else value
        if depth > DEEPEST:
            raise BrokenRule("returned something that contains itself")
        if hasattr(value, "tolist"):
            self._spend(getattr(value, "size", 0))
            if getattr(value, "dtype", None) == "float64":
                return value.tolist()
            return self.plain(ANY, value.tolist(), depth + 1)
        if isinstance(value, Mapping):
            inner = items[-1] if items else ANY
            return {str(key): self.plain(inner, value[key], depth + 1) for key in value}
        for scalar in (str, int, float):
            if isinstance(value, scalar):
                return scalar(value)
        if hasattr(value, "as_integer_ratio"):
            return float(value)
        if not hasattr(value, "__iter__"):
            return f"<{type(value).__name__}>"
        found = list(islice(value, self._room + 1))
        self._spend(len(found))
        types = set(map(type, found))
        if is_plain(kind) and types <= SCALARS:
            return found
        if is_plain(kind) and types <= {list, tuple}:  # a table, which is too slow row by row
            cells = list(islice(chain.from_iterable(found), self._room + 1))
            if SCALARS.issuperset(map(type, cells)):
                self._spend(len(cells))
                return list(map(list, found))
        return [self.plain(_item(kind, at), each, depth + 1) for at, each in enumerate(found)]

    def _spend(self, items: int) -> None:
        self._room -= items
        if self._room < 0:
            raise MemoryError(f"returned more than {MOST_ITEMS:,} items")

    def _from_nodes(self, kind: str, value: Any) -> Any:
        if value is None or (type(value) is list and not value):
            return None if kind == "NodeOfTree" else []
        try:
            plain = self._read(kind, value)
        except (AttributeError, TypeError) as error:
            culprit = type(getattr(error, "obj", None)).__name__
            raise BrokenRule(
                f"gave a value of type `{culprit}` where a `{class_name(kind)}` belongs"
            ) from None
        return self.plain(ANY, plain)

    def _read(self, kind: str, first: Any) -> Any:
        if kind == "NodeOfTree":
            return first.val
        if kind == "TreeNode":
            _tree_nodes(first)
            return plain_tree(first)
        if kind == "GraphNode":
            return self._read_graph(first)
        nodes, looped = _chain(first)
        if kind == "CyclicList":
            return [[node.val for node in nodes], nodes.index(looped) if looped else -1]
        if looped is not None:
            raise BrokenRule(
                f"left a list that never ends: the node with {nodes[-1].val!r} "
                f"links back to the node with {looped.val!r}"
            )
        if kind == "ListNode":
            return [node.val for node in nodes]
        self._refuse_shared([*nodes, *(node.random for node in nodes)])
        places = {id(node): at for at, node in enumerate(nodes)} | {id(None): None}
        if any(id(node.random) not in places for node in nodes):
            raise BrokenRule("left a `random` link to a node that is not in the list")
        return [[node.val, places[id(node.random)]] for node in nodes]

    def _read_graph(self, first: Any) -> list[list[int]]:
        nodes = list(_reachable(first))
        self._refuse_shared(nodes)
        rows = {node.val: [other.val for other in node.neighbors] for node in nodes}
        if len(rows) < len(nodes):
            raise BrokenRule("made more than one copy of the same node")
        if first.val != 1:
            raise BrokenRule(f"returned the node with {first.val!r}, but was given the one with 1")
        return [rows.get(number, []) for number in range(1, min(max(rows), MOST_ITEMS) + 1)]

    def _refuse_shared(self, nodes: list[Any]) -> None:
        if not set(map(id, self._originals)).isdisjoint(map(id, nodes)):
            raise BrokenRule("returned a copy that still leads to a node of the original")


def _reachable(first: Any) -> Iterator[Any]:
    nodes, seen = [first], {id(first)}
    for node in nodes:
        yield node
        for other in node.neighbors:
            if id(other) not in seen:
                seen.add(id(other))
                nodes.append(other)
