"""What a Python expression is known to be. None stands for "unknown" throughout."""

from typing import Any

from msgspec import Struct, field

from askback.codebase.python.program import Program, Scope

Value = Any


class Module(Struct, eq=False):
    stem: str  # its path without ".py" or "/__init__.py"
    is_package: bool
    program: Program | None = None  # a folder without __init__.py has none
    first_unit: int = 0
    frame: "Frame | None" = None


class Frame(Struct, eq=False):
    """One walk through a scope."""

    module: Module
    scope: Scope
    caller: int  # the unit that its calls are credited to
    outer: "Frame | None"
    general: bool  # true when nothing is assumed about who called it
    names: dict[str, Value]
    building: "Class | None" = None  # set in a class body
    function: "Function | None" = None
    results: list[Value] = []
    yielded: list[Value] = []
    stored: dict[str, Value] = {}


class Class(Struct, eq=False):
    unit: int
    order: list[Value] = []  # the method resolution order; bases from outside are not Classes
    members: dict[str, Value] = {}
    setters: "dict[str, list[Function]]" = {}  # attribute -> the methods that set it on self
    heirs: "list[Class]" = []
    has_metaclass: bool = False
    has_several_bases: bool = False


class Function(Struct, eq=False):
    unit: int
    scope: Scope
    outer: Frame
    defaults: dict[str, Value]
    owner: Class | None
    binding: str = "instance"  # or "static", "class", "property"
    walks: dict[tuple[Value, ...] | None, Frame | None] = field(default_factory=dict)


class Instance(Struct, frozen=True):
    of: Class
    exact: bool = False  # false when it may be of a subclass
    made_with: "Arguments | None" = None


class Kind(Struct, frozen=True):
    """A class or any of its subclasses, as `cls` is."""

    of: Class


class Bound(Struct, frozen=True):
    function: Function
    receiver: Value


class Super(Struct, frozen=True):
    after: Class
    receiver: Value


class Outside(Struct, frozen=True):
    """Something from beyond the repository, by its dotted name."""

    name: str


class Imported(Struct, frozen=True):
    """A name in another module, looked up only when it is used."""

    module: Module
    name: str


class Constant(Struct, frozen=True):
    value: str | int | None


class Items(Struct, frozen=True):
    values: tuple[Value, ...]
    ordered: bool = True  # false for what a generator yields


class Entries(Struct, frozen=True):
    pairs: tuple[tuple[Constant, Value], ...]


class Arguments(Struct, frozen=True):
    positional: tuple[Value, ...] = ()
    keywords: tuple[tuple[str | None, Value], ...] = ()
    unpacked: bool = False


NOTHING = Constant(None)
CONTAINERS = (Items, Entries)


def join(values: list[Value]) -> Value:
    """The one thing that they all are. Python's None is left aside: nothing is called on it."""
    found: Value = NOTHING
    for value in values:
        if value is None:
            return None
        if found == NOTHING:
            found = value
        elif value not in (NOTHING, found):
            if not (type(value) is type(found) is Instance and value.of is found.of):
                return None
            found = Instance(value.of, value.exact and found.exact)
    return found


def item(container: Value, key: Value) -> Value:
    if type(key) is not Constant:
        return None
    if type(container) is Entries:
        return dict(container.pairs).get(key)
    if type(container) is Items and container.ordered and isinstance(key.value, int):
        size = len(container.values)
        return container.values[key.value] if -size <= key.value < size else None
    return None


def with_item(container: Value, key: Value, value: Value) -> Value:
    if type(key) is not Constant:
        return None
    if type(container) is Entries:
        return Entries(tuple((dict(container.pairs) | {key: value}).items()))
    if type(container) is Items and isinstance(key.value, int) and item(container, key):
        values = list(container.values)
        values[key.value] = value
        return Items(tuple(values))
    return None


def linearize(bases: list[Value]) -> list[Value]:
    """C3, Python's order of ancestors. An impossible order ends in an unknown ancestor."""
    rows = [list(base.order) if type(base) is Class else [base] for base in bases] + [list(bases)]
    order: list[Value] = []
    while rows := [row for row in rows if row]:
        heads = (row[0] for row in rows if not any(row[0] in other[1:] for other in rows))
        if (head := next(heads, None)) is None:
            return [*order, Outside("?")]
        order.append(head)
        rows = [row[1:] if row[0] == head else row for row in rows]
    return order
