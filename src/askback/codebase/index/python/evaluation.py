"""What a lowered expression is known to be, and what an assignment makes known."""

from collections.abc import Callable
from typing import Any, ClassVar

from askback.codebase.index.python import containers
from askback.codebase.index.python import program as op
from askback.codebase.index.python import values as v
from askback.codebase.index.python.arguments import spread
from askback.codebase.index.python.calls import Calls
from askback.codebase.index.python.program import Node
from askback.codebase.index.python.values import Arguments, Class, Frame, Value

_READERS = {"len", "print", "list", "tuple", "sorted", "enumerate", "zip", "map", "reversed"}


class Evaluation(Calls):
    """A method `on_NAME` takes the step of that name in `program`."""

    steps: ClassVar[dict[int, Callable[[Any, Node, Frame], Value]]]

    def annotated(self, annotation: Node, frame: Frame) -> Value:
        named = self.value(annotation, frame)
        if type(named) is not Class or v.Outside("typing.Protocol") in named.order[1:2]:
            return None
        return v.Instance(named)

    def run(self, body: tuple[Node, ...], frame: Frame) -> None:
        for node in body:
            if type(node) is tuple:
                self.steps[node[0]](self, node, frame)

    def value(self, node: Node, frame: Frame) -> Value:
        if type(node) is not str:
            return node and self.steps[node[0]](self, node, frame)
        if node in frame.names:
            found = frame.names[node]
            if found is None or node in frame.module.program.unstable:  # type: ignore[union-attr]
                return None
            return self.follow(found)
        if frame.function and node in frame.scope.names:
            return None
        outer = frame.outer
        while outer:
            if node in outer.names or node in outer.scope.names:
                return self.value(node, outer) if frame.building else self.settled(outer, node)
            outer = outer.outer
        return v.Outside("builtins." + node)

    def assign(self, target: Node, value: Value, frame: Frame) -> None:
        if type(target) is str:
            frame.names[target] = value
        elif not target:
            return
        elif target[0] == op.ATTRIBUTE:
            self.value(target[1], frame)
            if target[2] in frame.scope.stores and target[1] == frame.scope.positional[0]:
                earlier = frame.stored.get(target[2], v.NOTHING)
                frame.stored[target[2]] = v.join([earlier, value])
        elif target[0] == op.SEQUENCE:
            self.unpack(target[1], value, frame)
        elif target[0] in (op.ITEM, op.SLICE):
            container = self.value(target[1], frame)
            key = self.value(target[2], frame) if target[0] == op.ITEM else None
            self.replace(target[1], container, containers.with_item(container, key, value), frame)

    def replace(self, place: Node, old: Value, new: Value, frame: Frame) -> None:
        """A container has changed: other names for it no longer know what it holds."""
        if type(old) in v.CONTAINERS:
            frame.names.update({name: None for name, held in frame.names.items() if held is old})
            if type(place) is str:  # nor does a container that holds it
                for name, held in frame.names.items():
                    if type(held) in v.CONTAINERS and any(e is old for e in v.contents(held)):
                        frame.names[name] = None
            if place in frame.names if type(place) is str else place[0] == op.ITEM:
                self.assign(place, new, frame)

    def unpack(self, targets: tuple[Node, ...], value: Value, frame: Frame) -> None:
        values = list(value.values) if type(value) is v.Items and value.ordered else []
        for at, target in enumerate(targets):
            if target and target[0] == op.REST and len(values) >= len(targets) - 1:
                stop = at + len(values) - len(targets) + 1
                values[at:stop] = [v.Items(tuple(values[at:stop])) if stop > at else None]
        if len(values) != len(targets):
            values = [None] * len(targets)
        for target, part in zip(targets, values, strict=True):
            self.assign(target[1] if target and target[0] == op.REST else target, part, frame)

    def on_attribute(self, node: Node, frame: Frame) -> Value:
        owner = self.value(node[1], frame)
        return owner and self.attribute(owner, node[2])

    def on_call(self, node: Node, frame: Frame) -> Value:
        _, function, positional, keywords, line, unpacked = node
        owner: Value = None
        if type(function) is tuple and function[0] == op.ATTRIBUTE:
            owner = self.value(function[1], frame)
            target = owner and self.attribute(owner, function[2])
        else:
            target = self.value(function, frame)
        value = self.value
        values = tuple([value(each, frame) for each in positional]) if positional else ()
        named = tuple([(name, value(each, frame)) for name, each in keywords]) if keywords else ()
        arguments = Arguments(values, named)
        if unpacked or (named and any(name is None for name, _ in named)):
            arguments = spread(arguments, value(unpacked, frame) if unpacked else v.Items(()))
            values, named = arguments.positional, arguments.keywords
        if type(owner) in v.CONTAINERS:
            # Another scope's dict may have been filled since, so a missing key proves nothing.
            local = type(function[1]) is str and function[1] in frame.names
            sure = local or not values or containers.item(owner, values[0])
            found = (
                containers.read_by(owner, function[2], values) if sure and not unpacked else None
            )
            if function[2] in op.MUTATORS:
                after = containers.changed_by(owner, function[2], arguments)
                self.replace(function[1], owner, after, frame)
        else:
            found = target and self.call(frame, target, arguments, line)
            if type(owner) is v.Super and function[2] == "__init__":
                frame.passed_up.append(arguments)
        for each in values + tuple([held for _, held in named]) if named else values:
            if type(each) in v.CONTAINERS and not (type(function) is str and function in _READERS):
                self.replace("", each, None, frame)  # the callee may have changed it
        return found

    def on_constant(self, node: Node, frame: Frame) -> Value:
        return v.Constant(node[1])

    def on_sequence(self, node: Node, frame: Frame) -> Value:
        values = tuple([self.value(each, frame) for each in node[1]])
        return v.Items(values)

    def on_joined(self, node: Node, frame: Frame) -> Value:
        return containers.joined([self.value(each, frame) for each in node[1]])

    def on_mapping(self, node: Node, frame: Frame) -> Value:
        pairs = tuple((self.value(key, frame), self.value(value, frame)) for key, value in node[1])
        known = all(type(key) is v.Constant for key, _ in pairs)
        return v.Entries(tuple(dict(pairs).items())) if known else None

    def on_item(self, node: Node, frame: Frame) -> Value:
        return containers.item(self.value(node[1], frame), self.value(node[2], frame))

    def on_slice(self, node: Node, frame: Frame) -> Value:
        items, *ends = (self.value(part, frame) for part in node[1:])
        known = all(type(end) is v.Constant and type(end.value) is not str for end in ends)
        if known and type(items) is v.Items and items.ordered:
            return v.Items(items.values[ends[0].value : ends[1].value])
        return None

    def on_either(self, node: Node, frame: Frame) -> Value:
        return v.join([self.value(each, frame) for each in node[1]])

    def on_effects(self, node: Node, frame: Frame) -> Value:
        self.run(node[1], frame)

    def on_typed(self, node: Node, frame: Frame) -> Value:
        declared = self.annotated(node[1], frame)
        found = self.value(node[2], frame)
        return declared if found is None else found
