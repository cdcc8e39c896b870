"""Conditions as logic over simple tests, in any language."""

import operator
import re
from collections.abc import Callable, Iterator

from ast_grep_py import SgNode
from msgspec import Struct
from msgspec.structs import replace

from askback.codebase.syntax import parts, text

NULLS = ("None", "null", "nil", "NULL", "nullptr", "undefined")
ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
OPPOSITES = {"!=": "==", "!==": "===", "is not": "is", "not in": "in"}

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_BINARY = ("binary_expression", "binary", "boolean_operator", "comparison_operator")
_UNARY = ("unary_expression", "unary", "not_operator", "prefix_unary_expression")
_WRAPPERS = ("parenthesized_expression", "parenthesized_statements", "condition_clause")
_LITERAL = re.compile(r"-?(0|[1-9]\d{0,8})|\"[^\"\\{#]*\"|'[^'\\]*'")


class Test(Struct, frozen=True):
    """`subject` is tested for truth, or compared with a literal."""

    subject: str
    relation: str = "true"  # or "is", "nullish" or an ordering
    literal: str = ""
    compares: bool = False  # the subject is itself a comparison
    operands: tuple[str, ...] = ()  # of any comparison: left, sign, right


class Not(Struct, frozen=True):
    inner: "Condition"


class Both(Struct, frozen=True):
    left: "Condition"
    right: "Condition"


Condition = Test | Not | Both


def negated(condition: Condition) -> Condition:
    return condition.inner if isinstance(condition, Not) else Not(condition)


def unwrapped(node: SgNode) -> SgNode:
    while node.kind() in _WRAPPERS and len(inner := parts(node)) == 1:
        node = inner[0]
    return node


def operation(node: SgNode) -> tuple[str, list[SgNode]]:
    """The operator and operands of a unary or binary expression; no operator for anything else."""
    operands = parts(node)
    if len(operands) != (2 if node.kind() in _BINARY else 1 if node.kind() in _UNARY else -1):
        return "", []
    signs = (text(child) for child in node.children() if not child.is_named())
    return " ".join(" ".join(signs).split()), operands


def read_condition(node: SgNode, spell: Callable[[SgNode], str] = text) -> Condition:
    node = unwrapped(node)
    sign, operands = operation(node)
    if sign in ("!", "not"):
        return negated(read_condition(operands[0], spell))
    if sign in ("&&", "and", "||", "or"):
        left, right = (read_condition(each, spell) for each in operands)
        either = sign in ("||", "or")
        return Not(Both(negated(left), negated(right))) if either else Both(left, right)
    if sign in (*OPPOSITES, *OPPOSITES.values(), *ORDERINGS) and len(operands) == 2:
        plain, (one, other) = OPPOSITES.get(sign, sign), map(spell, operands)
        test = replace(_comparison(plain, one, other), operands=(one, plain, other))
        return Not(test) if sign in OPPOSITES else test
    if found := re.fullmatch(r"([\w.@]+)\.nil\?", text(node)):
        return Test(found[1], "is", "nil")
    return Test(spell(node), compares=node.kind() in _BINARY)


def _comparison(sign: str, left: str, right: str) -> Test:
    if sign != "in" and (left in NULLS or _LITERAL.fullmatch(left)):
        left, right, sign = right, left, _MIRRORED.get(sign, sign)
    if sign in ORDERINGS:
        if re.fullmatch(r"-?\d+", right) and _LITERAL.fullmatch(right):
            return Test(left, sign, right)
    elif right in NULLS and sign != "in":
        return Test(left, "nullish" if sign == "==" else "is", right)
    elif _LITERAL.fullmatch(right) and sign != "in":
        return Test(left, "is", right)
    return Test(f"{left} {sign} {right}", compares=True)


def tests_in(condition: Condition) -> Iterator[Test]:
    if isinstance(condition, Test):
        yield condition
    elif isinstance(condition, Not):
        yield from tests_in(condition.inner)
    else:
        yield from tests_in(condition.left)
        yield from tests_in(condition.right)


def holds(condition: Condition, decide: Callable[[Test], bool]) -> bool:
    """`decide` sees only the tests that short-circuiting lets run."""
    if isinstance(condition, Test):
        return decide(condition)
    if isinstance(condition, Not):
        return not holds(condition.inner, decide)
    return holds(condition.left, decide) and holds(condition.right, decide)
