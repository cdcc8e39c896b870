"""Where each node of a linked list, a tree or a graph goes, for a face that can draw."""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import Any

from askback.domain.pictures import Grid, Link, Network, Spot


def chains(lists: Sequence[Sequence[Any]], jumps: Sequence[tuple[int, int]] = ()) -> Network:
    """A row for each list. `jumps` are the links that do not go to the next node."""
    spots: list[Spot] = []
    links = [Link(start, end, bent=True) for start, end in jumps]
    for row, values in enumerate(lists):
        links += [Link(at, at + 1) for at in range(len(spots), len(spots) + len(values) - 1)]
        spots += [Spot(str(value), x, row) for x, value in enumerate(values or [None])]
    return Network(tuple(spots), tuple(links), directed=True)


def tree(levels: Sequence[Any]) -> Network:
    """In order from left to right, so that a lone child is seen to be a left or a right one."""
    present = [position for position, value in enumerate(levels) if value is not None]
    first_child = {position: 2 * rank + 1 for rank, position in enumerate(present)}
    spots: list[Spot] = []
    links: list[Link] = []

    def place(position: int, depth: int) -> int | None:
        if position not in first_child:
            return None
        left = place(first_child[position], depth + 1)
        own = len(spots)
        spots.append(Spot(str(levels[position]), own * 0.6, depth * 0.8))
        right = place(first_child[position] + 1, depth + 1)
        links.extend(Link(own, child) for child in (left, right) if child is not None)
        return own

    place(0, 0)
    return Network(tuple(spots), tuple(links), directed=False)


def graph(nodes: Sequence[Any], edges: Sequence[Sequence[Any]], *, directed: bool) -> Network:
    """Round a circle, where no edge can pass through a node. A third value is a weight."""
    everyone = list(dict.fromkeys([*nodes, *(node for edge in edges for node in edge[:2])]))
    radius = max(1.1, len(everyone) / 6)
    turns = (tau * at / len(everyone) for at in range(len(everyone)))
    spots = (
        Spot(str(node), -radius * cos(turn), -radius * sin(turn))
        for node, turn in zip(everyone, turns, strict=True)
    )
    pairs = [(everyone.index(edge[0]), everyone.index(edge[1])) for edge in edges]
    links = (
        Link(start, end, "".join(map(str, edge[2:])), bent=(end, start) in pairs)
        for (start, end), edge in zip(pairs, edges, strict=True)
    )
    return Network(tuple(spots), tuple(links), directed)


def grid(rows: Sequence[Sequence[Any]]) -> Grid:
    return Grid(tuple(tuple(map(str, row)) for row in rows))
