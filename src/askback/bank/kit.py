"""What a lesson's `solutions.py` may import: node types, exact types and makers of inputs.

This runs in the sandbox, so it imports little, and NumPy only when an array type is asked for.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from random import Random
    from typing import Any


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        seen: dict[int, int] = {}
        node: ListNode | None = self
        while node is not None and id(node) not in seen:
            seen[id(node)], node = node.val, node.next
        opened = "".join(f"ListNode{{val: {value}, next: " for value in seen.values())
        return opened + ("None" if node is None else "…") + "}" * len(seen)


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        """LeetCode's own text: some accepted solutions compare trees by it."""
        return f"TreeNode{{val: {self.val}, left: {self.left}, right: {self.right}}}"


class RandomNode:
    def __init__(
        self,
        val: int = 0,
        next: RandomNode | None = None,
        random: RandomNode | None = None,
        x: int | None = None,  # LeetCode's name for the value, in this one class
    ) -> None:
        self.val = val if x is None else x
        self.next = next
        self.random = random


class GraphNode:
    def __init__(self, val: int = 0, neighbors: list[GraphNode] | None = None) -> None:
        self.val = val
        self.neighbors = neighbors if neighbors is not None else []


# The judge reads these names from the source; at run time they are the plain types.
Long = int
Unsigned = int
Char = str
NodeOfTree = TreeNode
CyclicList = ListNode | None


def __getattr__(name: str) -> type:
    if name not in ("Array", "IntArray"):
        raise AttributeError(f"the kit has no {name}")
    import numpy

    return numpy.ndarray


def list_from(plain: Iterable[int]) -> ListNode | None:
    head = None
    for value in reversed(list(plain)):
        head = ListNode(value, head)
    return head


def plain_list(head: ListNode | None) -> list[int]:
    values = []
    while head is not None:
        values.append(head.val)
        head = head.next
    return values


def tree_from(plain: Sequence[Any]) -> TreeNode | None:
    if not plain or plain[0] is None:
        return None
    nodes = [TreeNode(plain[0])]
    for place, value in enumerate(plain[1:]):
        if value is not None:
            child = TreeNode(value)
            setattr(nodes[place // 2], "right" if place % 2 else "left", child)
            nodes.append(child)
    return nodes[0]


def plain_tree(root: TreeNode | None) -> list[int | None]:
    places = [root]
    for node in places:
        if node is not None:
            places += (node.left, node.right)
    while places and places[-1] is None:
        places.pop()
    return [None if node is None else node.val for node in places]


def random_tree(rng: Random, values: Sequence[int]) -> list[int | None]:
    """A random shape, filled in order, so sorted values give a search tree."""
    return _tree_split_by(rng.randrange, values)


def balanced_tree(values: Sequence[int]) -> list[int | None]:
    """As low as can be, filled in order."""
    return _tree_split_by(lambda start, stop: (start + stop) // 2, values)


def chain_tree(values: Sequence[int]) -> list[int | None]:
    """Each value is the right child of the one before, so this too is filled in order."""
    return _tree_split_by(lambda start, stop: start, values)


def random_word(rng: Random, length: int, letters: str = "abc") -> str:
    return "".join(rng.choices(letters, k=length))


def random_array(rng: Random, shape: Sequence[int], values: Sequence[Any]) -> Any:
    """Nested lists of that shape, each entry drawn from `values`."""
    if not shape:
        return rng.choice(values)
    return [random_array(rng, shape[1:], values) for _ in range(shape[0])]


def shape_of(plain: Any, limit: float | None = None) -> tuple[int, ...] | None:
    """None unless it is a number or a full, non-empty array, with no entry beyond ±`limit`."""
    if not isinstance(plain, list):
        fits = isinstance(plain, int | float) and (limit is None or abs(plain) <= limit)
        return () if fits else None
    inner = {shape_of(each, limit) for each in plain}
    shape = inner.pop() if len(inner) == 1 else None
    return None if shape is None else (len(plain), *shape)


def passes(calls: Sequence[Any]) -> list[tuple[list[Any], list[Any] | None]]:
    """The arguments of each `forward`, with those of the `backward` straight after it, if any.

    Empty if the calls after the constructor hold anything else.
    """
    found: list[tuple[list[Any], list[Any] | None]] = []
    for name, *arguments in calls[1:]:
        if name == "forward":
            found.append((arguments, None))
        elif name == "backward" and found and found[-1][1] is None:
            found[-1] = (found[-1][0], arguments)
        else:
            return []
    return found


def _tree_split_by(pick: Any, values: Sequence[int]) -> list[int | None]:
    plain: list[int | None] = []
    spans = [(0, len(values))]
    for start, stop in spans:
        if start == stop:
            plain.append(None)
            continue
        root = pick(start, stop)
        plain.append(values[root])
        spans += ((start, root), (root + 1, stop))
    while plain and plain[-1] is None:
        plain.pop()
    return plain
