"""What can be read off a lesson's `solutions.py` without running it: signatures and code."""

import ast
from functools import lru_cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from askback.bank.lesson import Lesson
from askback.domain.errors import AskbackError

# What a learner sees in place of each of the kit's types.
_SHOWN_AS = {
    "ListNode": "ListNode",
    "TreeNode": "TreeNode",
    "RandomNode": "Node",
    "GraphNode": "Node",
    "NodeOfTree": "TreeNode",
    "CyclicList": "ListNode | None",
    "Long": "int",
    "Unsigned": "int",
    "Char": "str",
    "Array": "np.ndarray",
    "IntArray": "np.ndarray",
}
_NODE_FIELDS = {
    "ListNode": "val=0, next=None",
    "CyclicList": "val=0, next=None",
    "TreeNode": "val=0, left=None, right=None",
    "RandomNode": "val=0, next=None, random=None",
    "GraphNode": "val=0, neighbors=None",
}
_NUMPY = "import numpy as np"
_KIT = Path(__file__).with_name("kit.py")


class Type(Struct, frozen=True, array_like=True):
    """`list[int]` is named `list` and has one item; `A | B` is named `|` and has two."""

    name: str
    items: tuple["Type", ...] = ()

    def names(self) -> set[str]:
        return {self.name}.union(*(item.names() for item in self.items))

    def __str__(self) -> str:
        if self.name == "|":
            return " | ".join(map(str, self.items))
        inner = f"[{', '.join(map(str, self.items))}]" if self.items else ""
        return _SHOWN_AS.get(self.name, self.name) + inner


class Parameter(Struct, frozen=True, array_like=True):
    name: str
    type: Type
    default: str = ""  # as written


class Method(Struct, frozen=True):
    name: str
    parameters: tuple[Parameter, ...]
    returns: Type

    def type_names(self) -> set[str]:
        return self.returns.names().union(*(each.type.names() for each in self.parameters))


class Signature(Struct, frozen=True):
    """A function has one method; a design has `__init__` first; a round trip has its two."""

    style: Literal["function", "design", "round_trip"]
    name: str
    methods: tuple[Method, ...]

    def type_names(self) -> set[str]:
        return set().union(*(method.type_names() for method in self.methods))


class _Module(Struct, frozen=True):
    lines: list[str]
    bindings: dict[str, list[ast.stmt]]  # each top-level name, and the statements that make it


def signature(lesson: Lesson, function: str | None = None) -> Signature:
    """Of what the learner writes, or of one function in `solutions.py`."""
    name = lesson.judge.entry if function is None else function
    definition = _definition(lesson, function or lesson.optimal.function)
    if isinstance(definition, ast.FunctionDef):
        return Signature("function", name, (_method(lesson, definition, name),))
    methods = {"__init__": Method("__init__", (), Type("None"))} | _methods(lesson, definition)
    if not lesson.judge.round_trip:
        return Signature("design", name, tuple(methods.values()))
    if missing := set(lesson.judge.round_trip) - set(methods):
        raise AskbackError(f"{lesson.slug}: {definition.name} has no method {missing.pop()}.")
    return Signature("round_trip", name, tuple(methods[each] for each in lesson.judge.round_trip))


def input_names(lesson: Lesson, function: str | None = None) -> list[str]:
    """The names of the plain arguments."""
    found = signature(lesson, function)
    if found.style == "design":
        return ["calls"]
    return [
        name
        for each in found.methods[0].parameters
        for name in ([each.name, "pos"] if "CyclicList" in each.type.names() else [each.name])
    ]


def defined_names(lesson: Lesson) -> set[str]:
    return set(_module(lesson.solutions_path).bindings)


def starter(lesson: Lesson) -> str:
    if lesson.outside and lesson.outside.style == "stdin":
        return "# Read the input with input() or sys.stdin, and print the answer.\n"
    found = signature(lesson)
    used = found.type_names()
    parts = [_NUMPY] if used & {"Array", "IntArray"} else []
    parts += [_node_comment(name) for name in _NODE_FIELDS if name in used]
    changed = lesson.judge.in_place
    note = f'"""Leave the answer in `{changed}` itself."""\n    ' if changed else ""
    if found.style == "function" and lesson.number is None:
        parts.append(_empty_method(found.methods[0], [], note))
    else:
        body = "\n\n".join(_empty_method(method, ["self"], note) for method in found.methods)
        indented = "\n".join(line and f"    {line}" for line in body.split("\n"))
        parts.append(
            f"class {'Solution' if found.style == 'function' else found.name}:\n{indented}"
        )
    return "\n\n\n".join(dict.fromkeys(parts)) + "\n"


def shown_code(lesson: Lesson, function: str) -> str:
    """The function or class with all that it uses, as a submission to the judge."""
    target = _definition(lesson, function)
    imports, pieces = _gather(_module(lesson.solutions_path), function)
    nodes = [node for _, statement in pieces for node in ast.walk(statement)]
    read = {node.id for node in nodes if isinstance(node, ast.Name)}
    entry = lesson.judge.entry
    renames = _SHOWN_AS | {function: entry}
    helpers = {getattr(statement, "name", "") for _, statement in pieces}
    if function != entry and (entry in helpers or function in read):
        renames[entry] = f"Base{entry}" if isinstance(target, ast.ClassDef) else f"{entry}_"
    if read & {"Array", "IntArray"}:
        imports.add(_NUMPY)
    text = "\n".join(sorted(imports, key=lambda line: (line.startswith("from"), line)))
    for (module, statement), before in zip(pieces, [None, *pieces], strict=False):
        constants = before and not any(map(_is_definition, (before[1], statement)))
        text += ("\n" if constants else "\n\n\n") + _renamed(module, statement, renames)
    return text.lstrip("\n") + "\n"


def _empty_method(method: Method, first: list[str], note: str) -> str:
    parameters = first + [
        f"{each.name}: {each.type}" + (each.default and f" = {each.default}")
        for each in method.parameters
    ]
    return f"def {method.name}({', '.join(parameters)}) -> {method.returns}:\n    {note}pass"


def _node_comment(name: str) -> str:
    fields = _NODE_FIELDS[name]
    names = [field.partition("=")[0] for field in fields.split(", ")]
    lines = [
        "This class is already defined for you:",
        f"class {_SHOWN_AS[name].split()[0]}:",
        f"    def __init__(self, {fields}):",
        *(f"        self.{each} = {each}{' or []' * (each == 'neighbors')}" for each in names),
    ]
    return "\n".join(f"# {line}" for line in lines)


def _module(path: Path) -> _Module:
    try:
        return _parse(path.read_text("utf-8-sig"))
    except (OSError, SyntaxError, ValueError) as error:
        raise AskbackError(f"{path} cannot be read: {error}") from error


@lru_cache(maxsize=8)
def _parse(text: str) -> _Module:
    bindings: dict[str, list[ast.stmt]] = {}
    for statement in ast.parse(text).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names = [statement.name]
        elif isinstance(statement, ast.Import | ast.ImportFrom):
            names = [_bound(alias) for alias in statement.names]
        else:
            stores = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
            names = [node.id for node in stores if isinstance(node.ctx, ast.Store)]
        for name in names:
            bindings.setdefault(name, []).append(statement)
    return _Module(text.split("\n"), bindings)


def _bound(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _is_definition(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.FunctionDef | ast.ClassDef)


def _definition(lesson: Lesson, name: str) -> ast.FunctionDef | ast.ClassDef:
    for statement in reversed(_module(lesson.solutions_path).bindings.get(name, [])):
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            return statement
    raise AskbackError(f"{lesson.solutions_path} defines no function or class called {name}.")


def _methods(lesson: Lesson, definition: ast.ClassDef) -> dict[str, Method]:
    """The public ones, with those of base classes in the same file."""
    bindings = _module(lesson.solutions_path).bindings
    methods: dict[str, Method] = {}
    for base in definition.bases:
        for statement in bindings.get(ast.unparse(base), []):
            if isinstance(statement, ast.ClassDef):
                methods |= _methods(lesson, statement)
    for each in definition.body:
        if isinstance(each, ast.FunctionDef) and (each.name[0] != "_" or each.name[-2:] == "__"):
            methods[each.name] = _method(lesson, each, each.name)
    return methods


def _method(lesson: Lesson, definition: ast.FunctionDef, name: str) -> Method:
    module = _module(lesson.solutions_path)
    arguments = definition.args.args
    defaults = [""] * len(arguments) + [ast.unparse(each) for each in definition.args.defaults]
    parameters = tuple(
        Parameter(each.arg, _type(module, each.annotation), _spelled_out(module, default))
        for each, default in zip(arguments, defaults[len(defaults) - len(arguments) :], strict=True)
        if each.arg != "self"
    )
    returns = Type("None") if name == "__init__" else _type(module, definition.returns)
    return Method(name, parameters, returns)


def _assigned(module: _Module, name: str) -> ast.expr | None:
    last = module.bindings.get(name, [None])[-1]
    return last.value if isinstance(last, ast.Assign | ast.AnnAssign) else None


def _spelled_out(module: _Module, default: str) -> str:
    return ast.unparse(value) if (value := _assigned(module, default)) else default


def _type(module: _Module, node: ast.expr | None) -> Type:
    match node:
        case None:
            return Type("object")
        case ast.Constant(str(text)):
            return _type(module, ast.parse(text, mode="eval").body)
        case ast.Name(name) if alias := _assigned(module, name):
            return _type(module, alias)
        case ast.BinOp(left, ast.BitOr(), right):
            return Type("|", (_type(module, left), _type(module, right)))
        case ast.Subscript(outer, inner):
            items = inner.elts if isinstance(inner, ast.Tuple) else [inner]
            return Type(ast.unparse(outer), tuple(_type(module, item) for item in items))
    return Type(ast.unparse(node))


def _gather(module: _Module, name: str) -> tuple[set[str], list[tuple[_Module, ast.stmt]]]:
    """The import lines and the statements that `name` needs, the kit's helpers first."""
    imports: set[str] = set()
    needed: dict[ast.stmt, _Module] = {}
    wanted = [(module, name)]
    for home, each in wanted:
        for statement in [] if each in _SHOWN_AS else home.bindings.get(each, []):
            if getattr(statement, "module", "") == "askback.bank.kit":
                wanted.append((_module(_KIT), each))
            elif isinstance(statement, ast.Import | ast.ImportFrom):
                alias = next(ast.unparse(one) for one in statement.names if _bound(one) == each)
                imports.add(f"{ast.unparse(statement).partition('import ')[0]}import {alias}")
            elif statement not in needed:
                needed[statement] = home
                wanted += [(home, free) for free in _free_names(statement)]
    order = sorted(needed, key=lambda each: (needed[each] is module, each.lineno))
    return imports, [(needed[statement], statement) for statement in order]


def _free_names(statement: ast.stmt) -> set[str]:
    """A local variable may share its name with a top-level function, and must not draw it in."""
    import symtable

    scopes = [symtable.symtable(ast.unparse(statement), "solutions.py", "exec")]
    for scope in scopes:
        scopes += scope.get_children()
    symbols = [symbol for scope in scopes for symbol in scope.get_symbols()]
    return {each.get_name() for each in symbols if each.is_global() and each.is_referenced()}


def _renamed(module: _Module, statement: ast.stmt, renames: dict[str, str]) -> str:
    """The statement as written, comments and all, with some names changed."""
    first = min(each.lineno for each in [statement, *getattr(statement, "decorator_list", [])])
    while module.lines[first - 2].startswith("#") and first > 1:
        first -= 1
    lines = [line.encode() for line in module.lines[first - 1 : statement.end_lineno]]
    spots = []
    for node in ast.walk(statement):
        if isinstance(node, ast.Name | ast.arg):
            name = node.id if isinstance(node, ast.Name) else node.arg
            spots.append((node.lineno - first, node.col_offset, name))
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            keyword = "def " if isinstance(node, ast.FunctionDef) else "class "
            spots.append((node.lineno - first, node.col_offset + len(keyword), node.name))
    for row, column, name in sorted(spots, reverse=True):
        if name in renames and lines[row].startswith(name.encode(), column):
            rest = lines[row][column + len(name.encode()) :]
            lines[row] = lines[row][:column] + renames[name].encode() + rest
    return b"\n".join(lines).decode()
