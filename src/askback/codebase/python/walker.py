"""Python call edges, found by walking each function with what is known of its names.

Nothing is run. A value is either known for certain or unknown, and a call of an unknown value
gives no edge.
"""

from collections import deque
from collections.abc import Callable
from typing import Any

from askback.codebase.facts import Edge, Links
from askback.codebase.python import containers
from askback.codebase.python import program as op
from askback.codebase.python import values as v
from askback.codebase.python.arguments import spread
from askback.codebase.python.modules import Modules
from askback.codebase.python.objects import Objects, inherited
from askback.codebase.python.program import Node, Program, Scope
from askback.codebase.python.values import Arguments, Class, Frame, Function, Module, Value

_EMPTY_BASES = {"builtins.object", "abc.ABC", "typing.Generic"}
_READERS = {"len", "print", "list", "tuple", "sorted", "enumerate", "zip", "map", "reversed"}
_UNBOUND = object()


def link(root_name: str, files: dict[str, tuple[int, Any]]) -> Links:
    """`files` gives each path's first unit and what `lower` made of it."""
    programs = {
        path: (first, Program([Scope(*scope) for scope in scopes], *rest))
        for path, (first, (scopes, *rest)) in files.items()
    }
    walker = _Walker(Modules(root_name, programs))
    for module in walker.modules.files:
        walker.load(module)
    # Walks made while modules were loading did not know of every subclass yet.
    for function in walker.pending:
        function.walks.pop(None, None)
    early = walker.routes
    tops = {module.first_unit for module in walker.modules.files}
    walker.routes = {key: route if key[0] in tops else "indirect" for key, route in early.items()}
    while walker.pending:
        walker.general_walk(walker.pending.popleft())
    edges = [Edge(*key, route) for key, route in walker.routes.items()]
    bases = {
        each.unit: [base.unit for base in each.order[1:] if type(base) is Class]
        for each in walker.classes
    }
    return Links(edges, bases)


class _Walker(Objects):
    def __init__(self, modules: Modules) -> None:
        super().__init__(modules)
        self.pending: deque[Function] = deque()
        self.classes: list[Class] = []

    def load(self, module: Module) -> Frame | None:
        if module.program and not module.frame:
            scope = module.program.scopes[0]
            module.frame = Frame(module, scope, module.first_unit, None, True, {})
            depth, self.depth = self.depth, 0
            self.run(scope.body, module.frame)
            self.depth = depth
        return module.frame

    def walk(self, function: Function, given: dict[str, Value] | None) -> Frame:
        scope, outer = function.scope, function.outer
        names = {
            name: note and self.annotated(note, outer) for name, note in scope.parameters.items()
        }
        if function.owner and scope.positional and function.binding != "static":
            on_class = function.binding == "class"
            names[scope.positional[0]] = (v.Kind if on_class else v.Instance)(function.owner)
        general = given is None and outer.general
        frame = Frame(outer.module, scope, function.unit, outer, general, names | (given or {}))
        frame.function = function
        self.run(scope.body, frame)
        return frame

    def annotated(self, annotation: Node, frame: Frame) -> Value:
        named = self.value(annotation, frame)
        if type(named) is not Class or v.Outside("typing.Protocol") in named.order[1:2]:
            return None
        return v.Instance(named)

    def run(self, body: tuple[Node, ...], frame: Frame) -> None:
        for node in body:
            if type(node) is tuple:
                _STEPS[node[0]](self, node, frame)

    def value(self, node: Node, frame: Frame) -> Value:
        if type(node) is not str:
            return node and _STEPS[node[0]](self, node, frame)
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

    def on_function(self, node: Node, frame: Frame) -> Value:
        _, number, defaults, decorators, line = node
        assert frame.module.program
        scope = frame.module.program.scopes[number]
        given = {name: self.value(default, frame) for name, default in defaults}
        outer = frame
        while outer.building and outer.outer:  # methods do not see their class's names
            outer = outer.outer
        function = Function(frame.module.first_unit + number, scope, outer, given, frame.building)
        if frame.building:
            for name in scope.stores:
                frame.building.setters.setdefault(name, []).append(function)
        if frame.general:
            # Classes come first, so that their overrides are known to every other walk.
            early = "defines_class" in scope.traits
            (self.pending.appendleft if early else self.pending.append)(function)
        return self.decorated(function, decorators, line, frame)

    def decorated(self, target: Value, decorators: Node, line: int, frame: Frame) -> Value:
        for decorator in reversed([self.value(each, frame) for each in decorators]):
            target = self.decorate(frame, decorator, target, line)
        return target

    def on_class(self, node: Node, frame: Frame) -> Value:
        _, number, bases, metaclass, decorators, line = node
        assert frame.module.program
        made = Class(frame.module.first_unit + number)
        parents = [self.value(base, frame) for base in bases]
        parents = [
            parent if type(parent) in (Class, v.Outside) else v.Outside(f"?{made.unit}.{at}")
            for at, parent in enumerate(parents)
            if not (type(parent) is v.Outside and parent.name in _EMPTY_BASES)
        ]
        made.order = [made, *v.linearize(parents)]
        made.has_several_bases = len(parents) > 1
        for meta in (self.value(each, frame) for each in metaclass):
            made.has_metaclass = meta != v.Outside("abc.ABCMeta")
            if type(meta) is Class and type(maker := inherited(meta, None, "__call__")) is Function:
                made.maker = maker
        scope = frame.module.program.scopes[number]
        body = Frame(frame.module, scope, frame.caller, frame, frame.general, made.members, made)
        self.run(scope.body, body)
        for name in ("__new__", "__init_subclass__", "__class_getitem__"):
            if type(method := made.members.get(name)) is Function:
                method.binding = "static" if name == "__new__" else "class"
        for ancestor in made.order[1:]:
            if type(ancestor) is Class:
                made.has_metaclass |= ancestor.has_metaclass
                made.maker = made.maker or ancestor.maker
                ancestor.heirs.append(made)
        if type(hook := inherited(made, made, "__init_subclass__")) is Function:
            self.note(frame, hook, line, "indirect")
        if frame.general:
            self.classes.append(made)
        return self.decorated(made, decorators, line, frame)

    def on_import(self, node: Node, frame: Frame) -> Value:
        _, dotted, name, dots = node
        module = self.modules.find(frame.module, dotted, dots)
        if name and type(module) is Module:
            return v.Imported(module, name)
        return self.attribute(module, name) if name else module

    def on_import_all(self, node: Node, frame: Frame) -> Value:
        module = self.modules.find(frame.module, node[1], node[2])
        if type(module) is not Module or not (source := self.load(module)):
            return
        names = [name for name in source.names if not name.startswith("_")]
        if type(listed := source.names.get("__all__")) is v.Items:
            names = [each.value for each in listed.values if type(each) is v.Constant]  # type: ignore[misc]
        elif "__all__" in source.names:  # any of them may be left out, so a clash is unknown
            frame.names.update(
                {n: None if n in frame.names else v.Imported(module, n) for n in names}
            )
            return
        frame.names.update({name: v.Imported(module, name) for name in names})

    def on_assign(self, node: Node, frame: Frame) -> Value:
        value = self.value(node[2], frame)
        for target in node[1]:
            self.assign(target, value, frame)
        return value

    def on_forget(self, node: Node, frame: Frame) -> Value:
        frame.names.update({name: None for name in node[1] if name in frame.names})

    def on_branch(self, node: Node, frame: Frame) -> Value:
        _, arms, bound = node
        names = frame.names
        before = {name: names.get(name, _UNBOUND) for name in bound}
        ends = []
        for body, goes_on in arms:
            self.run(body, frame)
            if bound:
                end = {name: names.pop(name) for name in bound if name in names}
                ends += [end] if goes_on else []
                names.update({name: held for name, held in before.items() if held is not _UNBOUND})
        for name in bound:
            if held := [end[name] for end in ends if name in end]:
                names[name] = held[0] if len(held) == 1 else v.join([*map(self.follow, held)])

    def on_loop(self, node: Node, frame: Frame) -> Value:
        _, target, iterable, body, bound, line = node
        items = self.value(iterable, frame)
        if type(items) is v.Instance:
            items = self.special(frame, items, "__iter__", line)
        each = [self.special(frame, items, "__next__", line)]
        if (known := containers.iterated(items)) and v.leads_to_code(items):
            each = list(dict.fromkeys(known.values))[:8]
        stale = (op.FORGET, [n for n in bound if frame.scope.names.get(n) != 1 or n in frame.names])
        general = frame.general
        for one in [None, *each] if len(each) > 1 else each:
            self.on_forget(stale, frame)
            self.assign(target, one, frame)
            self.run(body, frame)
            frame.general = False  # from here on, a call goes there on one turn of the loop only
        frame.general = general
        self.on_forget((op.FORGET, bound) if len(each) > 1 else stale, frame)

    def on_private(self, node: Node, frame: Frame) -> Value:
        hidden = {name: frame.names[name] for name in node[2] if name in frame.names}
        self.run(node[1], frame)
        for name in node[2]:
            frame.names.pop(name, None)
        frame.names.update(hidden)

    def on_enter(self, node: Node, frame: Frame) -> Value:
        manager = self.value(node[1], frame)
        if type(manager) is v.Items:  # a generator that `contextmanager` has wrapped
            return v.join(list(manager.values))
        self.special(frame, manager, f"__{node[3]}exit__", node[2])
        return self.special(frame, manager, f"__{node[3]}enter__", node[2])

    def on_return(self, node: Node, frame: Frame) -> Value:
        frame.results.append(self.value(node[1], frame))

    def on_yield(self, node: Node, frame: Frame) -> Value:
        value = self.value(node[1], frame)
        if not node[2]:
            frame.yielded.append(value)
        else:
            frame.yielded += value.values[:8] if type(value) is v.Items else [None]

    def on_raise(self, node: Node, frame: Frame) -> Value:
        if type(raised := self.value(node[1], frame)) is Class:
            self.call(frame, raised, Arguments(), node[2])


_STEPS: dict[int, Callable[[_Walker, Node, Frame], Value]] = {
    getattr(op, name.removeprefix("on_").upper()): step
    for name, step in vars(_Walker).items()
    if name.startswith("on_")
}
