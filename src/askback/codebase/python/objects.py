"""Python's rules for attributes and calls, applied to what is known of the values."""

from abc import ABC, abstractmethod
from collections import Counter

from askback.codebase.facts import Route
from askback.codebase.python import containers
from askback.codebase.python.arguments import telling_arguments
from askback.codebase.python.modules import Modules
from askback.codebase.python.values import (
    CONTAINERS,
    Arguments,
    Bound,
    Class,
    Constant,
    Frame,
    Function,
    Imported,
    Instance,
    Items,
    Kind,
    Module,
    Outside,
    Partial,
    Super,
    Value,
    join,
    leads_to_code,
)

# A function is walked again for each telling set of arguments, within these bounds.
_MAX_DEPTH = 8
_MAX_WALKS = 6
_MAX_WALKS_FROM_TOP = 200  # a decorator is often applied many times

_BINDINGS = {"staticmethod": "static", "classmethod": "class"} | dict.fromkeys(
    ("property", "cached_property"), "property"
)
_SEE_THROUGH = {"wraps()", "lru_cache", "lru_cache()", "cache", "abstractmethod", "override"}
_SEE_THROUGH |= {"final", "contextmanager", "asynccontextmanager"}
_WEB_HOOKS = {"route()", "get()", "post()", "put()", "patch()", "delete()", "receiver()"}
_CALLS_EACH = {"builtins.map", "builtins.filter"}
_CALLS_KEY = {"builtins.sorted", "builtins.min", "builtins.max"}
_CALLS_SPECIAL = {
    f"builtins.{name}": f"__{name}__" for name in ("len", "str", "repr", "iter", "next")
}
_MISSING = Outside("missing")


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
            return join(values if found is _MISSING else [*values, found])
        found = self.follow(found)
        if type(found) is Function:
            if "abstract" in found.scope.traits and not exact and not after:
                return None
            return self.bind(found, receiver)
        described = type(found) is Instance and inherited(found.of, None, "__get__") != _MISSING
        rebuilt = of.has_metaclass and type(found) is not Class
        return None if found is _MISSING or described or rebuilt else found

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
        frame = self.walk_with(setter, arguments, _MAX_WALKS) or self.general_walk(setter)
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
            if above is at or not (frame := self.walk_with(at, arguments, _MAX_WALKS)):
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

    def result(self, function: Function, arguments: Arguments, limit: int = _MAX_WALKS) -> Value:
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

    def note(self, frame: Frame, callee: Function, line: int, route: Route) -> None:
        key = (frame.caller, callee.unit, line)
        if route == "direct" and frame.general:
            self.routes[key] = route
        else:
            self.routes.setdefault(key, "thread" if route == "thread" else "indirect")

    def call(
        self, frame: Frame, target: Value, arguments: Arguments, line: int, route: Route = "direct"
    ) -> Value:
        kind = type(target)
        if kind is Bound:
            positional = (target.receiver, *arguments.positional)
            arguments = Arguments(positional, arguments.keywords, arguments.unpacked)
            target, kind = target.function, Function
        if kind is Function:
            self.note(frame, target, line, route)
            return self.result(
                target, arguments, _MAX_WALKS if frame.function else _MAX_WALKS_FROM_TOP
            )
        if kind is Partial:
            early, keywords = target.arguments, target.arguments.keywords + arguments.keywords
            both = Arguments(early.positional + arguments.positional, keywords, arguments.unpacked)
            return self.call(frame, target.target, both, line, "indirect")
        if kind is Class or kind is Kind:
            return self.construct(frame, target, arguments, line, route)
        if kind is Instance:
            return self.call(frame, self.member(target, "__call__", None), arguments, line, route)
        return self.call_outside(frame, target.name, arguments, line) if kind is Outside else None

    def special(self, frame: Frame, receiver: Value, name: str, line: int) -> Value:
        """A method that the language calls by itself."""
        method = self.member(receiver, name, None) if type(receiver) is Instance else None
        return self.call(frame, method, Arguments(unpacked=True), line, "indirect")

    def construct(
        self, frame: Frame, target: Value, arguments: Arguments, line: int, route: Route
    ) -> Value:
        exact = type(target) is Class
        of = target if exact else target.of
        if type(new := of.maker or inherited(of, None, "__new__")) is Function:
            if exact:
                self.note(frame, new, line, route)
            return None
        self.call(frame, self.member(Instance(of, exact), "__init__", None), arguments, line, route)
        values = (*arguments.positional, *(value for _, value in arguments.keywords))
        telling = exact and any(map(leads_to_code, values))
        return Instance(of, exact, arguments if telling else None)

    def call_outside(self, frame: Frame, name: str, arguments: Arguments, line: int) -> Value:
        first = arguments.positional[0] if arguments.positional else None
        keywords, unknown = dict(arguments.keywords), Arguments(unpacked=True)
        if name == "builtins.super":
            if len(arguments.positional) == 2:
                return Super(first, arguments.positional[1]) if type(first) is Class else None
            method = frame.function
            if method and method.owner and method.scope.positional:
                return Super(method.owner, frame.names.get(method.scope.positional[0]))
        elif name in _CALLS_SPECIAL and type(first) is Instance:
            return self.special(frame, first, _CALLS_SPECIAL[name], line)
        elif name == "builtins.getattr" and len(arguments.positional) == 2:
            wanted = arguments.positional[1]
            return self.attribute(first, str(wanted.value)) if type(wanted) is Constant else None
        elif name == "functools.partial" and first and not arguments.unpacked:
            return Partial(first, Arguments(arguments.positional[1:], arguments.keywords))
        elif name in _CALLS_EACH:
            rest = arguments.positional[1:]
            items = rest[0].values[:8] if len(rest) == 1 and type(rest[0]) is Items else ()
            each = [Arguments((item,)) for item in items] or [unknown]
            results = tuple(self.call(frame, first, one, line, "indirect") for one in each)
            return Items((*results, None), ordered=False) if name == "builtins.map" else None
        elif name == "functools.reduce":
            self.call(frame, first, unknown, line, "indirect")
        elif name in _CALLS_KEY:
            self.call(frame, keywords.get("key"), unknown, line, "indirect")
        elif name == "threading.Thread":
            self.call(frame, keywords.get("target"), unknown, line, "thread")
        elif name.rpartition(".")[2] in _SEE_THROUGH and type(first) is Function:
            return first
        if name.startswith("builtins."):
            return containers.made_by(name.removeprefix("builtins."), arguments)
        return Outside(name + "()")

    def decorate(self, frame: Frame, decorator: Value, target: Value, line: int) -> Value:
        last = decorator.name.rpartition(".")[2] if type(decorator) is Outside else ""
        if type(decorator) is Class and inherited(decorator, None, "__get__") != _MISSING:
            self.call(frame, decorator, Arguments((target,)), line)
            return None
        if last in _BINDINGS:
            if type(target) is Function:
                target.binding = _BINDINGS[last]
            return target if type(target) is Function else None
        if last in _SEE_THROUGH or last in _WEB_HOOKS:
            return target
        found = None if last else self.call(frame, decorator, Arguments((target,)), line)
        if type(target) is Class and found is None:
            if last.removesuffix("()") in ("dataclass", "define", "s", "frozen"):
                target.members.setdefault("__init__", None)  # it writes one
            return target
        return found


def inherited(of: Class, after: Class | None, name: str) -> Value:
    order = of.order
    for ancestor in order[order.index(after) + 1 :] if after and after in order else order:
        if type(ancestor) is not Class:
            # A base from outside may define it, which matters only if one of ours does too.
            later = order[order.index(ancestor) :]
            hidden = any(type(each) is Class and name in each.members for each in later)
            return None if hidden else _MISSING
        if name in ancestor.members:
            return ancestor.members[name]
    return _MISSING


def _setters(of: Class, name: str) -> list[Function]:
    return [f for each in of.order if type(each) is Class for f in each.setters.get(name, ())]
