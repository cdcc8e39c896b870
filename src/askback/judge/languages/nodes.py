"""Lists, trees and graphs travel as a table of nodes, so that a driver knows none of their rules.

A row going out is `[val, link, …]`, and one coming back is `[origin, val, link, …]`. A link is a
row's number, or -1 for none. `origin` is the node's row on the way out, or -1 for a new node.
"""

from typing import Any

from askback.bank import kit
from askback.bank.source import Type
from askback.judge.plain import LINKS


class Table:
    """The nodes of one call."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._sent: list[Any] = []
        self._rows = {id(None): -1}
        self._received: list[Any] = []

    def packed(self, kind: Type, value: Any) -> Any:
        """The value, with a row's number for each node."""
        if kind.name == self._kind:
            return self._row(value)
        if self._kind in kind.names():
            return [self.packed(kind.items[0], each) for each in value]
        return value

    def rows(self) -> list[list[int]]:
        # The list grows as it is read, until every node that can be reached is in it.
        return [[node.val, *map(self._row, self._links(node))] for node in self._sent]

    def receive(self, rows: list[list[Any]]) -> None:
        """Nodes that were sent take on what the code did to them."""
        make = getattr(kit, self._kind)
        self._received = nodes = [self._sent[r[0]] if r[0] >= 0 else make() for r in rows]
        nodes.append(None)  # at -1
        for node, (_, value, *links) in zip(nodes, rows, strict=False):
            node.val = value
            if self._kind == "GraphNode":
                node.neighbors = [nodes[link] for link in links]
            else:
                vars(node).update(zip(LINKS[self._kind], (nodes[at] for at in links), strict=True))

    def unpacked(self, kind: Type, value: Any) -> Any:
        if kind.name == self._kind:
            return self._received[value]
        if self._kind in kind.names() and value is not None:
            return [self.unpacked(kind.items[0], each) for each in value]
        return value

    def _row(self, node: Any) -> int:
        if id(node) not in self._rows:
            self._rows[id(node)] = len(self._sent)
            self._sent.append(node)
        return self._rows[id(node)]

    def _links(self, node: Any) -> list[Any]:
        if self._kind == "GraphNode":
            return list(node.neighbors)
        return [getattr(node, name) for name in LINKS[self._kind]]
