"""Promises that a statement may make about its input: how to test each, and how to bring it about.

Each takes a field, and the field that it is held against (itself, if it needs none).
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from typing import Any, NamedTuple

from askback.bank.kit import TreeNode, plain_tree, tree_from
from askback.bank.outside import Shape, Trait
from askback.judge.smaller import leaves


class Kind(NamedTuple):
    label: str
    subject: str  # the sorts of field that it can be about
    other: str
    holds: Callable[[Any, Any], Any]
    mend: Callable[[Any, Any], Any] = lambda value, _: value


def _numbers(value: Any) -> list[Any]:
    return [leaf for leaf in leaves(value) if type(leaf) in (int, float)]


def _ends(value: list[Any]) -> list[int]:
    """A row's first two numbers are its ends; a third is a weight."""
    return _numbers([each[:2] if isinstance(each, list) else each for each in value])


def _wrapped(value: list[Any], low: int, count: int) -> list[Any]:
    def within(item: Any) -> Any:
        if isinstance(item, list):
            return [*map(within, item[:2]), *item[2:]]
        return low + (item - low) % max(count, 1) if type(item) is int else item

    return list(map(within, value))


def _like(value: Any, items: Any) -> Any:
    return "".join(items) if isinstance(value, str) else list(items)


def _repeats(value: Any) -> bool:
    items = [repr(item) for item in value if item is not None]
    return len(set(items)) < len(items)


def _distinct(value: Any, _: Any) -> Any:
    """A repeated number moves up to a free one, which keeps the length."""
    if not all(item is None or type(item) is int for item in value):
        return _like(value, {repr(item): item for item in value}.values())
    moved, free = list(value), None
    for item, at in sorted((item, at) for at, item in enumerate(value) if item is not None):
        moved[at] = item if free is None else max(item, free)
        free = moved[at] + 1
    return _like(value, moved)


def _ranks(value: list[int], low: int) -> list[int]:
    ranked = {at: low + n for n, at in enumerate(sorted(range(len(value)), key=value.__getitem__))}
    return [ranked[at] for at in range(len(value))]


def _in_order(root: TreeNode | None) -> Iterator[TreeNode]:
    waiting: list[TreeNode] = []
    while waiting or root:
        while root:
            waiting.append(root)
            root = root.left
        yield (node := waiting.pop())
        root = node.right


def _search_tree(plain: list[Any], _: Any) -> list[Any]:
    root = tree_from(plain)
    for node, value in zip(_in_order(root), sorted(_numbers(plain)), strict=True):
        node.val = value
    return plain_tree(root)


def _is_tree(edges: list[list[int]], _: Any) -> bool:
    leaders: dict[int, int] = {}

    def leader(node: int) -> int:
        while (above := leaders.setdefault(node, node)) != node:
            leaders[node] = node = leaders[above]
        return node

    for one, other, *_ in edges:
        if leader(one) == leader(other):
            return False
        leaders[leader(one)] = leader(other)
    return not edges or len(leaders) == len(edges) + 1 == max(leaders) - min(leaders) + 1


def _as_tree(edges: list[list[int]], _: Any) -> list[list[int]]:
    low = min(min(_ends(edges), default=1), 1)
    return [[low + sum(row) % at, low + at, *row[2:]] for at, row in enumerate(edges, 1)]


_SIZED = "numbers items text tree pairs grid"
# In the order in which they are brought about.
KINDS = {
    "filled": Kind("{0} is never empty", _SIZED, "", lambda x, _: len(x)),
    "two": Kind("{0} has at least two items", _SIZED, "", lambda x, _: len(x) > 1),
    "as long": Kind(
        "{0} and {1} have the same length",
        "numbers items text pairs",
        "numbers items text pairs",
        lambda x, y: len(x) == len(y),
        lambda x, y: _like(x, islice(cycle(x), len(y))),
    ),
    "no longer": Kind(
        "{0} is no longer than {1}",
        "numbers text",
        "numbers text",
        lambda x, y: len(x) <= len(y),
        lambda x, y: x[: len(y)],
    ),
    "even": Kind(
        "{0} has an even length",
        "numbers text",
        "",
        lambda x, _: len(x) % 2 == 0,
        lambda x, _: x + x[: len(x) % 2],
    ),
    "rectangular": Kind(
        "the rows of {0} are equally long",
        "grid items",
        "",
        lambda x, _: len(set(map(len, x))) < 2,
        lambda x, _: [_like(row, islice(cycle(row), len(x[0]))) for row in x],
    ),
    "square": Kind(
        "{0} is square",
        "grid items",
        "",
        lambda x, _: all(len(row) == len(x) for row in x),
        lambda x, _: [_like(row, islice(cycle(row), len(x))) for row in x],
    ),
    "length": Kind(
        "{0} is the length of {1}", "int", _SIZED, lambda x, y: x == len(y), lambda _, y: len(y)
    ),
    "one more": Kind(
        "{1} has {0} - 1 items",
        "int",
        _SIZED,
        lambda x, y: x == len(y) + 1,
        lambda _, y: len(y) + 1,
    ),
    "width": Kind(
        "{0} is the width of {1}",
        "int",
        "grid items",
        lambda x, y: x == len(y[0]),
        lambda _, y: len(y[0]),
    ),
    "within": Kind(
        "{0} is at most the length of {1}",
        "int",
        _SIZED,
        lambda x, y: x <= len(y) - list(y).count(None),
        lambda x, y: min(x, len(y) - list(y).count(None)),
    ),
    "position": Kind(
        "{0} is a position in {1}",
        "int",
        _SIZED,
        lambda x, y: 0 <= x < len(y),
        lambda x, y: x % len(y),
    ),
    "at most": Kind("{0} is at most {1}", "int", "int", lambda x, y: x <= y, min),
    "below": Kind(
        "{0} is less than {1}", "int", "int", lambda x, y: x < y, lambda x, y: min(x, y - 1)
    ),
    "from 0": Kind(
        "the values in {0} are from 0 to {1} - 1",
        "numbers pairs",
        "int",
        lambda x, y: all(0 <= each < y for each in _ends(x)),
        lambda x, y: _wrapped(x, 0, y),
    ),
    "from 1": Kind(
        "the values in {0} are from 1 to {1}",
        "numbers pairs",
        "int",
        lambda x, y: all(1 <= each <= y for each in _ends(x)),
        lambda x, y: _wrapped(x, 1, y),
    ),
    "positions": Kind(
        "the values in {0} are positions in {1}",
        "numbers pairs",
        "numbers text itself",
        lambda x, y: all(0 <= each < len(y) for each in _ends(x)),
        lambda x, y: _wrapped(x, 0, len(y)),
    ),
    "counts": Kind(
        "the values in {0} are from 1 to the length of {1}",
        "numbers pairs",
        "numbers text itself",
        lambda x, y: all(1 <= each <= len(y) for each in _ends(x)),
        lambda x, y: _wrapped(x, 1, len(y)),
    ),
    "permutation": Kind(
        "{0} is a permutation",
        "numbers",
        "",
        lambda x, _: min(x) in (0, 1) and x == _ranks(x, min(x)),
        lambda x, _: _ranks(x, min(max(min(x), 0), 1)),
    ),
    "tree": Kind("{0} makes a tree", "pairs", "", _is_tree, _as_tree),
    "ordered": Kind(
        "in {0}, no pair's first value is above its second",
        "pairs",
        "",
        lambda x, _: all(row[0] <= row[1] for row in x),
        lambda x, _: [sorted(row[:2]) + row[2:] for row in x],
    ),
    "unequal": Kind(
        "in {0}, a pair's two values differ",
        "pairs",
        "",
        lambda x, _: all(row[0] != row[1] for row in x),
        lambda x, _: [row for row in x if row[0] != row[1]],
    ),
    "distinct": Kind(
        "{0} has no repeats",
        "numbers items text tree pairs",
        "",
        lambda x, _: not _repeats(x),
        _distinct,
    ),
    "sorted": Kind(
        "{0} is in rising order",
        "numbers items pairs",
        "",
        lambda x, _: x == sorted(x),
        lambda x, _: sorted(x),
    ),
    "rotated": Kind(
        "{0} is a rising list that has been rotated",
        "numbers",
        "",
        lambda x, _: sum(x[at - 1] > x[at] for at in range(len(x))) < 2,
        lambda x, _: sorted(x)[(cut := x.index(max(x))) :] + sorted(x)[:cut],
    ),
    "search tree": Kind(
        "{0} has smaller values to the left, and larger to the right",
        "tree",
        "",
        lambda x, _: x == _search_tree(x, x),
        _search_tree,
    ),
    "member": Kind(
        "{0} is one of the values in {1}",
        "int",
        "numbers tree",
        lambda x, y: x in y,
        lambda x, y: _numbers(y)[x % len(_numbers(y))],
    ),
    "unsigned": Kind(
        "{0} is never negative",
        "int numbers tree pairs grid",
        "",
        lambda x, _: min(_numbers(x), default=0) >= 0,
    ),
    "nonzero": Kind(
        "{0} has no zero", "int numbers tree pairs grid", "", lambda x, _: 0 not in _numbers(x)
    ),
    "different": Kind("{0} and {1} differ", "int text", "int text", lambda x, y: x != y),
}
COMMONEST = ("filled", "sorted", "distinct", "unsigned", "member", "search tree")
_MISFITS = (TypeError, ValueError, IndexError, ZeroDivisionError)


def possible(shapes: Sequence[Shape]) -> Iterator[Trait]:
    """Every promise that could be made about fields of these shapes."""
    sorts = list(enumerate(map(_sort, shapes)))
    for name, kind in KINDS.items():
        for at in (at for at, sort in sorts if sort in kind.subject.split()):
            others = [n for n, sort in sorts if sort in kind.other.split() and n != at]
            if name in ("as long", "different"):
                others = [n for n in others if n < at]
            if not kind.other or "itself" in kind.other:
                others.append(at)
            yield from (Trait(name, at, other) for other in others)


def holds(trait: Trait, fields: Sequence[Any]) -> bool:
    try:
        return bool(KINDS[trait.name].holds(fields[trait.subject], fields[trait.other]))
    except _MISFITS:
        return False


def mended(traits: Sequence[Trait], fields: Sequence[Any]) -> list[Any]:
    """Twice over, since one mend can undo another. The result may still break a promise."""
    fields, order = list(fields), list(KINDS)
    for each in 2 * sorted(traits, key=lambda trait: order.index(trait.name)):
        try:
            if not holds(each, fields):
                mend = KINDS[each.name].mend
                fields[each.subject] = mend(fields[each.subject], fields[each.other])
        except _MISFITS:
            continue
    return fields


def label(trait: Trait, names: Sequence[str]) -> str:
    return KINDS[trait.name].label.format(names[trait.subject], names[trait.other])


def _sort(shape: Shape) -> str:
    if shape.kind != "list":
        return {"int": "int", "str": "text", "tree": "tree"}.get(shape.kind, "other")
    item = shape.items[0]
    if item.kind == "row" and all(each.kind == "int" for each in item.items[:2]):
        return "pairs"
    return {"int": "numbers", "float": "numbers", "list": "grid"}.get(item.kind, "items")
