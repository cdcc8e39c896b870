"""Python's rules for calls: of functions, classes, decorators and a few library functions."""

from askback.codebase.index.facts import Route
from askback.codebase.index.python import containers
from askback.codebase.index.python.objects import MAX_WALKS, MISSING, Objects, inherited
from askback.codebase.index.python.values import (
    Arguments,
    Bound,
    Class,
    Constant,
    Frame,
    Function,
    Instance,
    Items,
    Kind,
    Outside,
    Partial,
    Super,
    Value,
    leads_to_code,
)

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


class Calls(Objects):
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
                target, arguments, MAX_WALKS if frame.function else _MAX_WALKS_FROM_TOP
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
        if type(decorator) is Class and inherited(decorator, None, "__get__") != MISSING:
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
