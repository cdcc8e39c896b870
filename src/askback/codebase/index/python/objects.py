"""Python's rules for attributes and results, applied to what is known of the values."""

from abc import ABC, abstractmethod
from collections import Counter

from askback.codebase.index.facts import Route
from askback.codebase.index.python.arguments import telling_arguments
from askback.codebase.index.python.modules import Modules
from askback.codebase.index.python.values import (
    CONTAINERS,
    Arguments,
    Bound,
    Class,
    Frame,
    Function,
    Imported,
    Instance,
    Items,
    Kind,
    Module,
    Outside,
    Super,
    Value,
    join,
)

# A function is walked again for each telling set of arguments, within these bounds.
_MAX_DEPTH = 8
MAX_WALKS = 6
MISSING = Outside("missing")


class Objects(ABC):
    def __init__(self, modules: Modules) -> None:
        self.modules = modules
        programs = [module.program for module in modules.files if module.program]
        self.patched = frozenset().union(*(program.patched for program in programs))
        self.mutated = frozenset().union(*(program.mutated for program in programs))
        self.routes: dict[tuple[int, int, int], Route] = {}
        self.walks: Counter[int] = Counter()
        self.depth = 0
        self.following: set[Imported] = set()
        self.agreed: dict[tuple[Class, Class | None, str, int], bool] = {}

    @abstractmethod
    def load(self, module: Module) -> Frame | None: ...

    @abstractmethod
    def walk(self, function: Function, given: dict[str, Value] | None) -> Frame: ...

    @abstractmethod
    def annotated(self, annotation: Value, frame: Frame) -> Value: ...

    def settled(self, frame: Frame, name: str) -> Value:
        """A name as another scope sees it, at a time that is not known."""
        assert frame.module.program
        if frame.scope.names.get(name, 0) > 1 or name in frame.module.program.unstable:
            return None
        return self.follow(frame.names.get(name))

    def follow(self, value: Value) -> Value:
        if type(value) is not Imported:
            return value
        if value in self.following:  # `from . import x` in a package's own __init__.py
            return self.modules.child(value.module, value.name)
        self.following.add(value)
        found = self.attribute(value.module, value.name)
        self.following.remove(value)
        return found

    def attribute(self, owner: Value, name: str) -> Value:
        kind = type(owner)
        if kind is Outside:
            return Outside(f"{owner.name}.{name}")
        if kind is Module:
            frame = self.load(owner)
            if not frame or name not in frame.names:
                return self.modules.child(owner, name)
            found = self.settled(frame, name)
            if name in self.patched and type(found) not in (Module, Class):
                return None
        elif kind is Super:
            found = self.member(owner.receiver, name, owner.after)
        elif kind is Instance and name == "__class__":
            return owner.of if owner.exact else Kind(owner.of)
        elif name in self.patched:
            return None
        elif kind is Instance or kind is Kind or kind is Class:
            found = self.member(owner, name, None)
        else:
            return None
        return None if type(found) in CONTAINERS and name in self.mutated else found

    def member(self, receiver: Value, name: str, after: Class | None) -> Value:
        kind = type(receiver)
        if kind not in (Instance, Kind, Class):
            return None
        of = receiver if kind is Class else receiver.of
        exact = kind is Class or (kind is Instance and receiver.exact)
        if not exact and not self.heirs_agree(of, after, name):
            return None
        found = inherited(of, after, name)
        if kind is Instance and not after and (setters := _setters(of, name)):
            values = [self.stored_by(setter, receiver, name) for setter in setters]
            return join(values if found is MISSING else [*values, found])
        found = self.follow(found)
        if type(found) is Function:
            if "abstract" in found.scope.traits and not exact and not after:
                return None
            return self.bind(found, receiver)
        described = type(found) is Instance and inherited(found.of, None, "__get__") != MISSING
        rebuilt = of.has_metaclass and type(found) is not Class
        return None if found is MISSING or described or rebuilt else found

    def heirs_agree(self, of: Class, after: Class | None, name: str) -> bool:
        if not of.heirs:
            return True
        key = (of, after, name, len(of.heirs))
        if key not in self.agreed:
            ours = inherited(of, after, name), _setters(of, name)
            self.agreed[key] = all(
                (inherited(heir, after, name), _setters(heir, name)) == ours
                for heir in of.heirs
                # Any other heir only passes on what its one parent has.
                if name in heir.members or name in heir.setters or heir.has_several_bases
            )
        return self.agreed[key]

    def bind(self, function: Function, receiver: Value) -> Value:
        on_instance = type(receiver) is Instance
        if function.binding == "class":
            if on_instance:
                receiver = receiver.of if receiver.exact else Kind(receiver.of)
            return Bound(function, receiver)
        if function.binding == "property":
            return self.result(function, Arguments((receiver,))) if on_instance else None
        return (
            Bound(function, receiver) if on_instance and function.binding != "static" else function
        )

    def stored_by(self, setter: Function, instance: Instance, name: str) -> Value:
        assert setter.owner
        arguments = self.built_with(setter, instance) or Arguments((instance,), (), True)
        frame = self.walk_with(setter, arguments, MAX_WALKS) or self.general_walk(setter)
        return frame.stored.get(name) if frame else None

    def built_with(self, constructor: Function, instance: Instance) -> Arguments | None:
        """What one of its class's `__init__`s was given, following `super().__init__` up."""
        made, at = instance.made_with, inherited(instance.of, None, "__init__")
        while made and type(at) is Function and at.owner in instance.of.order:
            # Its own arguments are enough, and a walk that held them twice would never be reused.
            given = (Instance(instance.of, True), *made.positional)
            arguments = Arguments(given, made.keywords, made.unpacked)
            if at is constructor:
                return arguments
            above = inherited(instance.of, at.owner, "__init__")
            if above is at or not (frame := self.walk_with(at, arguments, MAX_WALKS)):
                break
            made, at = frame.passed_up[0] if len(frame.passed_up) == 1 else None, above
        return None

    def general_walk(self, function: Function) -> Frame | None:
        """None while that walk is under way, as in recursion."""
        if None not in function.walks:
            function.walks[None] = None
            depth, self.depth = self.depth, 0 if function.outer.general else self.depth + 1
            if self.depth <= _MAX_DEPTH:
                function.walks[None] = self.walk(function, None)
            self.depth = depth
        return function.walks[None]

    def walk_with(self, function: Function, arguments: Arguments, limit: int) -> Frame | None:
        """None when the arguments tell nothing, or a bound is reached."""
        given = telling_arguments(function, arguments)
        key = tuple(given.items())
        if key and key not in function.walks:
            if self.depth >= _MAX_DEPTH or self.walks[function.unit] >= limit:
                return None
            self.walks[function.unit] += 1
            function.walks[key] = None
            self.depth += 1
            function.walks[key] = self.walk(function, given)
            self.depth -= 1
        return function.walks.get(key)

    def result(self, function: Function, arguments: Arguments, limit: int = MAX_WALKS) -> Value:
        traits = function.scope.traits
        frame = self.walk_with(function, arguments, limit)
        if not frame and ("gives" in traits or "yields" in traits or not function.outer.general):
            frame = self.general_walk(function)
        if "yields" in traits:
            return Items(tuple(frame.yielded), ordered=False) if frame else None
        found = join(frame.results) if frame and frame.results else None
        if "abstract" in traits or found is None:
            return self.annotated(function.scope.returns, function.outer)
        return found


def inherited(of: Class, after: Class | None, name: str) -> Value:
    order = of.order
    for ancestor in order[order.index(after) + 1 :] if after and after in order else order:
        if type(ancestor) is not Class:
            # A base from outside may define it, which matters only if one of ours does too.
            later = order[order.index(ancestor) :]
            hidden = any(type(each) is Class and name in each.members for each in later)
            return None if hidden else MISSING
        if name in ancestor.members:
            return ancestor.members[name]
    return MISSING


def _setters(of: Class, name: str) -> list[Function]:
    return [f for each in of.order if type(each) is Class for f in each.setters.get(name, ())]
