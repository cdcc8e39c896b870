"""From Python source to its units and its small program."""

import ast
import warnings
from collections.abc import Callable, Iterable
from typing import Any

from askback.codebase.discovery import Skipped
from askback.codebase.facts import Unit
from askback.codebase.python import program as op
from askback.codebase.python.program import Node

_LEAVES = (ast.Return, ast.Raise, ast.Continue, ast.Break)
_TYPE_TESTS = {"isinstance", "issubclass", "hasattr", "callable", "type"}
_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


def parse(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(source)
        except (SyntaxError, ValueError, MemoryError):
            raise Skipped("not parsed") from None


def lower(path: str, source: str) -> tuple[list[Unit], tuple[Any, ...]]:
    """The units, and the fields of a Program as plain tuples."""
    file = _File(path)
    top = _Lowering(file, Unit("", "module", path, 1, source.count("\n") + 1))
    top.finish(top.block(parse(source).body))
    return file.units, (file.scopes, *map(frozenset, (file.unstable, file.patched, file.mutated)))


class _File:
    def __init__(self, path: str) -> None:
        self.path = path
        self.units: list[Unit] = []
        self.scopes: list[tuple[Any, ...]] = []
        self.unstable: set[str] = set()
        self.patched: set[str] = set()
        self.mutated: set[str] = set()


class _Lowering:
    """One scope. A method that is named after a kind of syntax node lowers that kind."""

    def __init__(self, file: _File, unit: Unit, own: str = "") -> None:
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

    def finish(
        self,
        body: Iterable[Node],
        positional: Iterable[str] = (),
        parameters: dict[str, Node] | None = None,
        returns: Node = None,
    ) -> int:
        names = dict.fromkeys(parameters or (), 1)
        for name in self.bound:
            if name[0] != "*" and name not in self.outer:
                names[name] = names.get(name, 0) + 1
        self.file.unstable |= self.outer | (self.changed - names.keys())
        self.file.scopes[self.number] = (
            *(tuple(body), tuple(positional), parameters or {}, returns, names),
            *(frozenset(self.stores), frozenset(self.traits)),
        )
        return self.number

    def lower(self, node: Any) -> Node:
        kind = type(node)
        if kind is ast.Name:
            return node.id
        return _METHODS.get(kind, _Lowering.other)(self, node)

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
            if isinstance(node, _LEAVES):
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

    def target(self, node: ast.expr | None) -> Node:
        match node:
            case ast.Name():
                self.bound.append(node.id)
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

    def inner(self, name: str, kind: Any, node: Any, own: str = "") -> "_Lowering":
        line = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        name = f"{self.unit.name}.{name}".lstrip(".")
        return _Lowering(self.file, Unit(name, kind, self.file.path, line, node.end_lineno), own)

    def function(self, node: _Function, name: str, decorators: tuple[Node, ...]) -> Node:
        spec = node.args
        positional = [each.arg for each in spec.posonlyargs + spec.args]
        defaults: list[tuple[str, ast.expr | None]] = []
        defaults += zip(reversed(positional), reversed(spec.defaults), strict=False)
        defaults += zip((each.arg for each in spec.kwonlyargs), spec.kw_defaults, strict=True)
        given = tuple((parameter, self.lower(value)) for parameter, value in defaults if value)
        parameters = {
            each.arg: self.annotation(each.annotation)
            for each in spec.posonlyargs + spec.args + spec.kwonlyargs
        } | {each.arg: None for each in (spec.vararg, spec.kwarg) if each}
        if isinstance(node, ast.Lambda):
            inner, returns = self.inner(name, "other", node), None
            body = inner.block([ast.Return(node.body)])
        else:
            unbound = {"staticmethod", "classmethod"} & set(decorators)
            method = self.unit.kind == "class" and positional and not unbound
            inner = self.inner(name, "function", node, positional[0] if method else "")
            body, returns = inner.block(node.body), self.annotation(node.returns)
            if _is_abstract(node):
                inner.traits.add("abstract")
        number = inner.finish(body, positional, parameters, returns)
        return (op.FUNCTION, number, given, decorators, inner.unit.line)

    def FunctionDef(self, node: ast.FunctionDef) -> Node:
        if any(_last_name(each) == "overload" for each in node.decorator_list):
            return None
        decorators = tuple(map(self.lower, node.decorator_list))
        return self.bind(node.name, self.function(node, node.name, decorators))

    def Lambda(self, node: ast.Lambda) -> Node:
        self.lambdas += 1
        return self.function(node, f"<lambda{self.lambdas}>", ())

    def ClassDef(self, node: ast.ClassDef) -> Node:
        self.traits.add("defines_class")
        bases = tuple(
            self.lower(base.value if isinstance(base, ast.Subscript) else base)
            for base in node.bases
        )
        meta = tuple(self.lower(each.value) for each in node.keywords if each.arg == "metaclass")
        decorators = tuple(map(self.lower, node.decorator_list))
        inner = self.inner(node.name, "class", node)
        number = inner.finish(inner.block(node.body))
        return self.bind(node.name, (op.CLASS, number, bases, meta, decorators, inner.unit.line))

    def Import(self, node: ast.Import) -> Node:
        modules = {each.asname: each.name for each in node.names if each.asname}
        tops = (each.name.partition(".")[0] for each in node.names if not each.asname)
        # `import a.b` after `import a.c` binds the same thing again, which is no rebinding.
        modules |= {top: top for top in tops if top not in self.bound}
        imports = (
            self.bind(name, (op.IMPORT, module, None, 0)) for name, module in modules.items()
        )
        return (op.EFFECTS, tuple(imports))

    def ImportFrom(self, node: ast.ImportFrom) -> Node:
        module = node.module or ""
        if node.names[0].name == "*":
            return (op.IMPORT_ALL, module, node.level)
        imports = (
            self.bind(each.asname or each.name, (op.IMPORT, module, each.name, node.level))
            for each in node.names
        )
        return (op.EFFECTS, tuple(imports))

    def Global(self, node: ast.Global) -> Node:
        self.outer.update(node.names)

    def Expr(self, node: ast.Expr) -> Node:
        return self.lower(node.value)

    def Assign(self, node: ast.Assign) -> Node:
        value = self.lower(node.value)
        return (op.ASSIGN, tuple(map(self.target, node.targets)), value)

    def AnnAssign(self, node: ast.AnnAssign) -> Node:
        if not node.value:
            return None
        value = (op.TYPED, self.annotation(node.annotation), self.lower(node.value))
        return (op.ASSIGN, (self.target(node.target),), value)

    def AugAssign(self, node: ast.AugAssign) -> Node:
        return (op.ASSIGN, (self.target(node.target),), self.effects([node.value]))

    def NamedExpr(self, node: ast.NamedExpr) -> Node:
        return self.bind(node.target.id, self.lower(node.value))

    def Delete(self, node: ast.Delete) -> Node:
        # Deleting an item moves its neighbours, so it counts as a store under an unknown key.
        targets = map(self.target, node.targets)
        vague = ((op.ITEM, t[1], None) if t and t[0] in (op.ITEM, op.SLICE) else t for t in targets)
        return (op.ASSIGN, tuple(vague), None)

    def Return(self, node: ast.Return) -> Node:
        value = self.lower(node.value) if node.value else (op.CONSTANT, None)
        if value and value[0] not in (op.CONSTANT, op.EFFECTS):
            self.traits.add("gives")
        return (op.RETURN, value)

    def Yield(self, node: ast.Yield) -> Node:
        self.traits.add("yields")
        value = self.lower(node.value) if type(node) is ast.Yield else self.effects([node.value])
        return (op.YIELD, value)

    def Raise(self, node: ast.Raise) -> Node:
        return (op.RAISE, self.lower(node.exc), node.lineno)

    def branch(self, arms: Iterable[tuple[tuple[Node, ...], list[ast.stmt]]]) -> tuple[Node, ...]:
        """Each arm is what was lowered for it already, and its statements."""
        mark = len(self.bound)
        bodies = tuple(
            (first + self.block(body), not (body and isinstance(body[-1], _LEAVES[:2])))
            for first, body in arms
        )
        if len(self.bound) == mark:  # arms that bind nothing need no bookkeeping
            return tuple(step for body, _ in bodies for step in body)
        return ((op.BRANCH, bodies, self.since(mark)),)

    def If(self, node: ast.If) -> Node:
        if isinstance(node.test, ast.Constant):
            return self.effects(node.body if node.test.value else node.orelse)
        test = self.block([node.test])
        return (op.EFFECTS, (*test, *self.branch([((), node.body), ((), node.orelse)])))

    def Try(self, node: ast.Try) -> Node:
        def arms() -> Iterable[tuple[tuple[Node, ...], list[ast.stmt]]]:
            yield (), node.body + node.orelse
            half_done = (op.FORGET, self.since(mark))
            for handler in node.handlers:
                caught = (self.bind(handler.name, None),) if handler.name else ()
                yield (half_done, *caught), handler.body

        mark = len(self.bound)
        return (op.EFFECTS, (*self.branch(arms()), *self.block(node.finalbody)))

    def Match(self, node: ast.Match) -> Node:
        def captures(case: ast.match_case) -> tuple[Node, ...]:
            parts = ast.walk(case.pattern)
            names = (getattr(part, "name", None) or getattr(part, "rest", None) for part in parts)
            return (*(self.bind(name, None) for name in names if name), *self.block([case.guard]))

        subject = self.block([node.subject])
        arms = ((captures(case), case.body) if case else ((), []) for case in (*node.cases, None))
        return (op.EFFECTS, (*subject, *self.branch(arms)))

    def loop(self, node: Any, line: int, body: Callable[[], tuple[Node, ...]]) -> Node:
        items = self.lower(getattr(node, "iter", None))
        mark = len(self.bound)
        target = self.target(getattr(node, "target", None))
        return (op.LOOP, target, items, body(), self.since(mark), line)

    def For(self, node: ast.For) -> Node:
        steps = [getattr(node, "test", None), *node.body]
        loop = self.loop(node, node.lineno, lambda: self.block(steps))
        return (op.EFFECTS, (loop, *self.branch([((), node.orelse), ((), [])])))

    def ListComp(self, node: Any) -> Node:
        def clause(depth: int) -> tuple[Node, ...]:
            if depth == len(node.generators):
                return self.block(getattr(node, part, None) for part in ("elt", "key", "value"))
            each = node.generators[depth]
            return (self.loop(each, node.lineno, lambda: self.block(each.ifs) + clause(depth + 1)),)

        mark = len(self.bound)
        body = clause(0)
        targets = (part for each in node.generators for part in ast.walk(each.target))
        own = tuple(part.id for part in targets if isinstance(part, ast.Name))
        self.bound[mark:] = [name for name in self.bound[mark:] if name not in own]
        return (op.PRIVATE, body, own)

    def With(self, node: ast.With) -> Node:
        entered = []
        for item in node.items:
            manager = self.lower(item.context_expr)
            plain = type(node) is ast.With
            value = (op.ENTER, manager, node.lineno) if plain else (op.EFFECTS, (manager,))
            entered.append((op.ASSIGN, (self.target(item.optional_vars),), value))
        return (op.EFFECTS, (*entered, *self.block(node.body)))

    def Call(self, node: ast.Call) -> Node:
        function = self.lower(node.func)
        arguments, keywords, unpacked = [], [], False
        for argument in node.args:
            unpacked = unpacked or type(argument) is ast.Starred
            arguments.append(self.effects([argument]) if unpacked else self.lower(argument))
        for keyword in node.keywords:
            unpacked = unpacked or keyword.arg is None
            keywords.append((keyword.arg, self.lower(keyword.value)))
        line = node.func.end_lineno
        if type(function) is str:
            if function in _TYPE_TESTS and arguments and type(tested := arguments[0]) is str:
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
        return self.effects([node.left, node.right])

    def List(self, node: ast.List) -> Node:
        if not 0 < len(node.elts) < 50 or ast.Starred in map(type, node.elts):
            return self.effects(node.elts)
        return (op.SEQUENCE, tuple(map(self.lower, node.elts)))

    def Dict(self, node: ast.Dict) -> Node:
        if None in node.keys or len(node.keys) > 50:
            return self.other(node)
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


def _last_name(node: ast.expr | None) -> str:
    node = node.func if isinstance(node, ast.Call) else node
    return getattr(node, "attr", None) or getattr(node, "id", None) or ""


def _is_abstract(node: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    last = node.body[-1]
    refuses = isinstance(last, ast.Raise) and _last_name(last.exc) == "NotImplementedError"
    marked = any(_last_name(each) == "abstractmethod" for each in node.decorator_list)
    return marked or (refuses and len(node.body) <= 2)


_ALIKE = {
    "AsyncFunctionDef": "FunctionDef",
    "Nonlocal": "Global",
    "Await": "Expr",
    "YieldFrom": "Yield",
    "TryStar": "Try",
    "AsyncWith": "With",
    "Tuple": "List",
    **dict.fromkeys(("AsyncFor", "While"), "For"),
    **dict.fromkeys(("SetComp", "DictComp", "GeneratorExp"), "ListComp"),
}
_METHODS: dict[type, Callable[[_Lowering, Any], Node]] = {
    getattr(ast, name): getattr(_Lowering, _ALIKE.get(name, name))
    for name in (*vars(_Lowering), *_ALIKE)
    if name[0].isupper()
}
