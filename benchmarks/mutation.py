"""Small slips in a piece of code: operators, bounds, constants and dropped statements."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

SWAPS: dict[type, tuple[type, ...]] = {
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.Div: (ast.Mult,),
    ast.FloorDiv: (ast.Mod,),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd, ast.BitXor),
    ast.BitXor: (ast.BitOr,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
DROPPED = (ast.Assign, ast.AugAssign, ast.Expr, ast.Delete, ast.If, ast.Break, ast.Continue)


class Mutant(NamedTuple):
    change: str
    code: str


def mutants(code: str) -> Iterator[Mutant]:
    tree = ast.parse(code)
    seen = {ast.unparse(tree)}
    for parent, field, at, node in list(_places(tree)):
        before = _head(node)
        for slip in _slips(node, parent):
            _put(parent, field, at, slip)
            mutated = ast.unparse(tree)
            _put(parent, field, at, node)
            if mutated not in seen:
                seen.add(mutated)
                line = code.split("\n")[node.lineno - 1].partition("  #")[0].strip()
                yield Mutant(f"`{before}` to `{_head(slip)}` in `{line}`", mutated)


def _places(parent: ast.AST) -> Iterator[tuple[ast.AST, str, int | None, ast.stmt | ast.expr]]:
    for field, value in ast.iter_fields(parent):
        if field in ("annotation", "returns"):
            continue
        for at, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(node, ast.stmt | ast.expr):
                yield parent, field, at, node
            if isinstance(node, ast.AST):
                yield from _places(node)


def _put(parent: ast.AST, field: str, at: int | None, node: ast.AST) -> None:
    if at is None:
        setattr(parent, field, node)
    else:
        getattr(parent, field)[at] = node


def _head(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]


def _with(node: ast.AST, **fields: object) -> ast.AST:
    return type(node)(**dict(ast.iter_fields(node)) | fields)


def _slips(node: ast.AST, parent: ast.AST) -> Iterator[ast.AST]:
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if isinstance(node, DROPPED) and not is_docstring:
        yield ast.Pass()
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            yield from (_with(node, op=other()) for other in SWAPS.get(type(op), ()))
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                for other in SWAPS[type(op)]:
                    yield _with(node, ops=[*ops[:at], other(), *ops[at + 1 :]])
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + step) for step in (1, -1))
        case ast.Constant(float(value)):
            yield ast.Constant(2 * value or 1.0)
        case ast.Name(name) if name in OPPOSITES and isinstance(parent, ast.Call):
            yield ast.Name(OPPOSITES[name])
    if isinstance(node, ast.BoolOp):
        yield from node.values
    if _is_bound(node, parent):
        yield from (ast.BinOp(node, op, ast.Constant(1)) for op in (ast.Add(), ast.Sub()))


def _is_bound(node: ast.AST, parent: ast.AST) -> bool:
    in_range = isinstance(parent, ast.Call) and _head(parent.func) == "range"
    in_bounds = (in_range and node in parent.args) or isinstance(parent, ast.Slice)
    return in_bounds and not isinstance(node, ast.Constant)
