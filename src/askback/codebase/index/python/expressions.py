"""Lowering the expressions that open no scope of their own."""

import ast
from collections.abc import Iterable

from askback.codebase.index.python import program as op
from askback.codebase.index.python.program import Node
from askback.codebase.index.python.scopes import OpenScope

_TYPE_TESTS = {"isinstance", "issubclass", "hasattr", "type"}


class Expressions(OpenScope):
    def target(self, node: ast.expr | None) -> Node:
        if type(node) is ast.Name:
            self.bound.append(node.id)
            return node.id
        match node:
            case ast.Tuple() | ast.List():
                return (op.SEQUENCE, tuple(map(self.target, node.elts)))
            case ast.Starred():
                return (op.REST, self.target(node.value))
            case ast.Attribute():
                own = isinstance(node.value, ast.Name) and node.value.id == self.own
                (self.stores if own else self.file.patched).add(node.attr)
            case ast.Subscript():
                self.change(node.value)
        return self.lower(node)

    def annotation(self, node: ast.expr | None) -> Node:
        """The one class that an annotation names, leaving None aside."""
        if not node:
            return None
        match node:
            case ast.Name() | ast.Attribute():
                return self.lower(node)
            case ast.Constant(value=str(name)) if name.isidentifier():
                return name
            case (
                ast.BinOp(left=inner, right=ast.Constant(value=None))
                | ast.Subscript(value=ast.Name(id="Optional"), slice=inner)
            ):
                return self.annotation(inner)
        return None

    def NamedExpr(self, node: ast.NamedExpr) -> Node:
        return self.bind(node.target.id, self.lower(node.value))

    def Yield(self, node: ast.Yield) -> Node:
        self.traits.add("yields")
        return (op.YIELD, self.lower(node.value), type(node) is not ast.Yield)

    def Call(self, node: ast.Call) -> Node:
        function = self.lower(node.func)
        arguments: list[Node] = []
        unpacked = None
        for argument in node.args:
            if type(argument) is ast.Starred:
                unpacked = self.spread(node.args[len(arguments) :])
                break
            arguments.append(self.lower(argument))
        keywords = [(keyword.arg, self.lower(keyword.value)) for keyword in node.keywords]
        line = node.func.end_lineno
        if type(function) is str:
            if function in _TYPE_TESTS and arguments and type(tested := arguments[0]) is str:
                if function == "type" and tested == self.own:
                    return (op.ATTRIBUTE, tested, "__class__")
                # What follows may be meant for another type than the one that a caller passes.
                return None if tested == self.own else (op.FORGET, (tested,))
            if function == "setattr" and len(node.args) > 1:
                self.file.patched.add(str(getattr(node.args[1], "value", "")))
        elif isinstance(node.func, ast.Attribute) and node.func.attr in op.MUTATORS:
            self.change(node.func.value)
        return (op.CALL, function, tuple(arguments), tuple(keywords), line, unpacked)

    def Attribute(self, node: ast.Attribute) -> Node:
        owner = self.lower(node.value)
        return owner and (op.ATTRIBUTE, owner, node.attr)

    def Constant(self, node: ast.Constant) -> Node:
        value = node.value
        short = type(value) is str and len(value) < 40
        return (op.CONSTANT, value) if short or value is None or isinstance(value, int) else None

    def UnaryOp(self, node: ast.UnaryOp) -> Node:
        match node:
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(number))):
                return (op.CONSTANT, -number)
        return self.effects([node.operand])

    def JoinedStr(self, node: ast.JoinedStr) -> Node:
        return self.effects(
            getattr(part, "value", None) for part in node.values if type(part) is not ast.Constant
        )

    def Compare(self, node: ast.Compare) -> Node:
        return self.effects([node.left, *node.comparators])

    def BinOp(self, node: ast.BinOp) -> Node:
        sides = [node.left, node.right]
        return self.joined(sides) if is_concatenation(node.op, *sides) else self.effects(sides)

    def joined(self, parts: Iterable[ast.expr]) -> Node:
        return (op.JOINED, tuple(map(self.lower, parts)))

    def spread(self, items: list[ast.expr]) -> Node:
        return self.joined(e.value if type(e) is ast.Starred else ast.List([e]) for e in items)

    def List(self, node: ast.List) -> Node:
        if len(node.elts) >= 50:
            return self.effects(node.elts)
        if ast.Starred in map(type, node.elts):
            return self.spread(node.elts)
        return (op.SEQUENCE, tuple(map(self.lower, node.elts)))

    def Dict(self, node: ast.Dict) -> Node:
        if len(node.keys) > 50:
            return self.other(node)
        if None in node.keys:
            entries = zip(node.keys, node.values, strict=True)
            return self.joined(ast.Dict([key], [value]) if key else value for key, value in entries)
        pairs = zip(map(self.lower, node.keys), map(self.lower, node.values), strict=True)
        return (op.MAPPING, tuple(pairs))

    def Subscript(self, node: ast.Subscript) -> Node:
        container, key = self.lower(node.value), node.slice
        if isinstance(key, ast.Slice) and not key.step:
            ends = (self.lower(end or ast.Constant(None)) for end in (key.lower, key.upper))
            return (op.SLICE, container, *ends)
        if isinstance(key, ast.Name) and isinstance(node.ctx, ast.Load):
            self.traits.add("keyed")
        return (op.ITEM, container, self.lower(key))

    def IfExp(self, node: ast.IfExp) -> Node:
        test = self.block([node.test])
        either = (op.EITHER, (self.lower(node.body), self.lower(node.orelse)))
        return (op.TYPED, (op.EFFECTS, test), either) if test else either

    def BoolOp(self, node: ast.BoolOp) -> Node:
        return (op.EITHER, tuple(map(self.lower, node.values)))


def is_concatenation(operator: ast.operator, *operands: ast.expr) -> bool:
    return type(operator) is ast.Add and any(type(e) in (ast.List, ast.Tuple) for e in operands)
