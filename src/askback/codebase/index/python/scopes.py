"""What lowering keeps track of in a file and in each scope: the names bound and changed."""

import ast
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Self

from askback.codebase.index.facts import Unit
from askback.codebase.index.python import program as op
from askback.codebase.index.python.program import Node

LEAVES = (ast.Return, ast.Raise, ast.Continue, ast.Break)


class File:
    def __init__(self, path: str) -> None:
        self.path = path
        self.units: list[Unit] = []
        self.scopes: list[tuple[Any, ...]] = []
        self.unstable: set[str] = set()
        self.patched: set[str] = set()
        self.mutated: set[str] = set()


class OpenScope:
    """In a subclass, a method that is named after a kind of syntax node lowers that kind."""

    methods: ClassVar[dict[type, Callable[[Any, Any], Node]]]

    def __init__(self, file: File, unit: Unit, own: str = "") -> None:
        self.file, self.unit, self.own = file, unit, own  # `own` is the name of self in a method
        self.number = len(file.units)
        file.units.append(unit)
        file.scopes.append(())
        self.bound: list[str] = []
        self.changed: set[str] = set()
        self.outer: set[str] = set()
        self.stores: set[str] = set()
        self.traits: set[str] = set()
        self.lambdas = 0

    def inner(self, name: str, kind: Any, node: Any, own: str = "") -> Self:
        line = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        name = f"{self.unit.name}.{name}".lstrip(".")
        return type(self)(self.file, Unit(name, kind, self.file.path, line, node.end_lineno), own)

    def finish(
        self,
        body: Iterable[Node],
        positional: Iterable[str] = (),
        parameters: dict[str, Node] | None = None,
        unnamed: tuple[str, ...] = (),
        returns: Node = None,
    ) -> int:
        names = dict.fromkeys(parameters or (), 1)
        for name in self.bound:
            if name[0] != "*" and name not in self.outer:
                names[name] = names.get(name, 0) + 1
        self.file.unstable |= self.outer | (self.changed - names.keys())
        self.file.scopes[self.number] = (
            *(tuple(body), tuple(positional), parameters or {}, unnamed, returns, names),
            *(frozenset(self.stores), frozenset(self.traits)),
        )
        return self.number

    def lower(self, node: Any) -> Node:
        kind = type(node)
        if kind is ast.Name:
            return node.id
        return self.methods.get(kind, OpenScope.other)(self, node)

    def other(self, node: ast.AST | None) -> Node:
        return self.effects(ast.iter_child_nodes(node)) if node else None

    def effects(self, nodes: Iterable[ast.AST | None]) -> Node:
        found = self.block(nodes)
        return (op.EFFECTS, found) if found else None

    def block(self, nodes: Iterable[ast.AST | None]) -> tuple[Node, ...]:
        body: list[Node] = []
        for node in nodes:
            lowered = self.lower(node)
            while type(lowered) is tuple and lowered[0] == op.ATTRIBUTE:
                lowered = lowered[1]
            if type(lowered) is tuple and lowered[0] != op.CONSTANT:
                body += lowered[1] if lowered[0] == op.EFFECTS else (lowered,)
            if isinstance(node, LEAVES):
                break
        return tuple(body)

    def since(self, mark: int) -> tuple[str, ...]:
        return tuple({name.lstrip("*"): 0 for name in self.bound[mark:]})

    def bind(self, name: str, value: Node) -> Node:
        self.bound.append(name)
        return (op.ASSIGN, (name,), value)

    def change(self, container: ast.expr) -> None:
        while isinstance(container, ast.Subscript):
            container = container.value
        if isinstance(container, ast.Name):
            self.changed.add(container.id)
            self.bound.append("*" + container.id)  # branches must see it, but it is no binding
        elif isinstance(container, ast.Attribute):
            self.file.mutated.add(container.attr)
