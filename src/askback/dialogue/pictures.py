"""A picture of an input, wherever that is clearer than its text."""

from collections.abc import Iterator
from typing import Any

from askback.bank.lesson import Lesson
from askback.bank.source import Type, input_names, signature
from askback.dialogue import pictures_shapes as shapes
from askback.domain.turn import Block, Verbatim

WIDEST = 76
TALLEST = 24
MOST_VALUES = 200

_GRIDS = {"grid", "board", "matrix", "mat", "heights", "rooms", "image", "maze", "obstacleGrid"}
_ONE_WAY = {"prerequisites", "times", "flights", "tickets"}
_EDGES = {"edges", "connections", "roads", *_ONE_WAY}
_NODE_COUNTS = ("n", "numCourses")


def input_picture(lesson: Lesson, input: list[Any]) -> list[Block]:
    """Linked lists, trees, grids and graphs. Empty for the rest, and for what would not fit."""
    found = signature(lesson)
    if found.style == "design":
        return []
    values = dict(zip(input_names(lesson), input, strict=False))
    blocks: list[Block] = []
    for parameter in found.methods[0].parameters:
        value = values.get(parameter.name)
        if not isinstance(value, list) or not 0 < len(value) <= MOST_VALUES:
            continue
        for caption, drawing in _drawings(lesson, parameter.name, parameter.type, values):
            lines = drawing.split("\n")
            if len(lines) <= TALLEST and max(map(len, lines)) <= WIDEST:
                blocks.append(Verbatim("\n".join([f"{caption}:", *(f"  {row}" for row in lines)])))
    return blocks


def _drawings(
    lesson: Lesson, name: str, kind: Type, values: dict[str, Any]
) -> Iterator[tuple[str, str]]:
    value, types = values[name], kind.names()
    if "CyclicList" in types:
        yield name, shapes.chain(value, values["pos"])
    elif "ListNode" in types and kind.name == "list":
        yield name, "\n".join(shapes.chain(each) if each else "None" for each in value)
    elif "ListNode" in types:
        yield name, shapes.chain(value)
    elif "RandomNode" in types:
        yield name, shapes.random_chain(value)
    elif "TreeNode" in types and kind.name != "list" and len(value) > 1:
        yield name, shapes.tree(value)
    elif "GraphNode" in types:
        edges = [(a, b) for a, near in enumerate(value, 1) for b in near if a <= b]
        yield name, shapes.graph(range(1, len(value) + 1), edges, directed=False)
    elif name in _GRIDS and _is_table(value) and len(value) > 1:
        yield name, shapes.grid(value)
    elif name in _EDGES and _is_table(value) and len(value[0]) in (2, 3):
        yield _edge_list(lesson, name, values)


def _edge_list(lesson: Lesson, name: str, values: dict[str, Any]) -> tuple[str, str]:
    edges = values[name]
    count = next((values[each] for each in _NODE_COUNTS if each in values), 0)
    named = {node for edge in edges for node in edge[:2]}
    # Nodes that no edge touches are drawn too, so it matters whether they count from 0 or 1.
    from_one = count in named or (0 not in named and "1 to" in lesson.statement.replace("`", ""))
    nodes = range(from_one, min(count, TALLEST + 1) + from_one)
    if name == "prerequisites":
        return f"{name} (a → b: a needs b first)", shapes.graph(nodes, edges, directed=True)
    directed = name in _ONE_WAY or " directed" in lesson.statement
    return name, shapes.graph(nodes, edges, directed=directed)


def _is_table(value: list[Any]) -> bool:
    return all(isinstance(row, list) and len(row) == len(value[0]) > 0 for row in value)
