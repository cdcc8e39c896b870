"""A function's control flow, in any language: branches, exits and everything else."""

import re
from collections.abc import Iterator

from ast_grep_py import SgNode
from msgspec import Struct

from askback.codebase import syntax
from askback.codebase.reading.conditions import (
    Condition,
    negated,
    operation,
    read_condition,
    unwrapped,
)
from askback.codebase.syntax import Tree, field, first_line, kinds, parts, span, text

IFS = kinds("if_statement if_expression if elsif elif_clause unless if_modifier unless_modifier")
HANDLERS = kinds("except_clause catch_clause rescue")
TRIES = kinds("try_statement try_with_resources_statement")
_TERNARIES = kinds("ternary_expression conditional_expression conditional")
_RETURNS = kinds("return_statement return_expression return")
_RAISES = kinds("raise_statement throw_statement")
_SKIPS = kinds("continue_statement break_statement continue_expression break_expression next break")
_GUARDED = kinds(
    "with_statement synchronized_statement using_statement lock_statement unsafe_block"
)
_GOES_ON_WHEN = {"and": True, "&&": True, "or": False, "||": False}
_MAY_LEAVE = _RETURNS | _RAISES | syntax.CALLS
_MAY_LEAVE |= kinds("goto_statement macro_invocation yield_statement throw_expression retry")
_RAISING = re.compile(r"(raise|fail)\b[ (]|panic!?\(|(unreachable|unimplemented|todo|bail)!")
_ENDING = re.compile(  # calls that may never come back, and macros, which may hide a return
    r"([\w.:]*\.|std::|process::)?(_?exit|Exit|abort|die|bye|fatal\w*|Fatal\w*|Panic\w*|Skip\w*"
    r"|FailNow|fail|longjmp|usage)\b|(ensure|try|assert\w*)!|[A-Z][A-Z_]{3,}\w*\(.*\);?$"
)


class Plain(Struct):
    node: SgNode
    may_leave: bool = False


class Exit(Struct):
    node: SgNode
    raises: bool = False
    may_be_caught: bool = False


class Branch(Struct):
    node: SgNode
    test: SgNode
    condition: Condition  # true for `then`, which for `unless` is the opposite of `test`
    then: "list[Step]"
    otherwise: "list[Step]"


Step = Plain | Exit | Branch


def outline(tree: Tree, function: SgNode) -> list[Step]:
    body = function.field("body")
    gives_last = tree.language == "ruby" or bool(function.field("return_type"))
    gives_last = gives_last and tree.language in ("ruby", "rust")
    if not body or body.kind() not in syntax.BLOCKS:
        return []
    if any(part.kind() in ("rescue", "ensure") for part in parts(body)):
        return [Plain(body, True)]
    return steps_of(tree, body, gives_last)


def statements(block: SgNode | None) -> list[SgNode]:
    if block and block.kind() in syntax.BLOCKS:
        return [statement for part in parts(block) for statement in statements(part)]
    if block and block.kind() == "expression_statement" and len(inner := parts(block)) == 1:
        return statements(inner[0])
    return [block] if block and block.kind() != "empty_statement" else []


def steps_of(tree: Tree, block: SgNode | None, gives_last: bool = False) -> list[Step]:
    """`gives_last`: the block's last expression is the function's result, as in Ruby and Rust."""
    nodes = statements(block)
    return [s for node in nodes for s in _steps(tree, node, gives_last and node is nodes[-1])]


def _steps(tree: Tree, node: SgNode, is_result: bool) -> list[Step]:
    kind = node.kind()
    if kind in IFS:
        return _branch(tree, [node, *node.field_children("alternative")], is_result)
    if kind in _RETURNS or is_raise(node):
        hidden = any(_leaves(part) for part in tree.find(node, _MAY_LEAVE - syntax.CALLS)[1:])
        return [Plain(node, True) if hidden else Exit(node, is_raise(node))]
    if kind in TRIES | _GUARDED:
        body = field(node, "body") or parts(node)[-1]
        rest = [part for part in parts(node) if span(part) != span(body)]
        if any(p.kind() == "finally_clause" and may_leave(tree, p) for p in rest):
            return [Plain(node, True)]
        inner = steps_of(tree, body)
        for step in flattened(inner):
            if isinstance(step, Exit) and step.raises:
                step.may_be_caught = True
        before = [Plain(part) for part in rest if span(part) < span(body)]
        after = [s for p in rest if p.kind() == "else_clause" for s in steps_of(tree, p)]
        return [*before, *inner, *after, *(Plain(p) for p in rest if p.kind() == "finally_clause")]
    leaves = may_leave(tree, node) or kind.startswith("preproc") or kind == "labeled_statement"
    if is_result and not leaves:
        return [
            Exit(node) if "\n" not in node.text() or kind in syntax.CALLS else Plain(node, True)
        ]
    return [Plain(node, leaves or text(node).startswith(("while True", "for {", "loop ")))]


def _branch(tree: Tree, chain: list[SgNode], is_result: bool) -> list[Step]:
    """Python lists all of a chain's `elif`s on its first `if`; the other languages nest them."""
    node, *rest = chain
    test = node.field("condition")
    if not test:
        return [Plain(node, True)]
    otherwise = steps_of(tree, rest[0], is_result) if rest else []
    if rest and rest[0].kind() == "elif_clause":
        otherwise = _branch(tree, rest, is_result)
    condition = read_condition(test)
    if node.kind().startswith("unless"):
        condition = negated(condition)
    then = steps_of(tree, field(node, "consequence", "body"), is_result)
    first = [Plain(part) for part in node.field_children("initializer")]
    return [*first, Branch(node, unwrapped(test), condition, then, otherwise)]


def is_raise(node: SgNode) -> bool:
    named = node.kind() in ("call", "call_expression", "macro_invocation")
    return node.kind() in _RAISES or (named and _RAISING.match(node.text()) is not None)


def _leaves(node: SgNode) -> bool:
    if node.kind() in syntax.CALLS or node.kind() == "macro_invocation":
        parent = node.parent()
        alone = parent is not None and parent.kind() in syntax.BLOCKS | IFS | {
            "expression_statement"
        }
        return is_raise(node) or (alone and _ENDING.match(text(node)) is not None)
    return node.is_named()


def may_leave(tree: Tree, node: SgNode) -> bool:
    # A `return` in a Ruby block leaves the method around it.
    inner = tree.find(node, _MAY_LEAVE) if tree.language == "ruby" else tree.own(node, _MAY_LEAVE)
    return node.kind() not in syntax.FUNCTIONS | syntax.CLASSES and any(map(_leaves, inner))


def flattened(steps: list[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        if isinstance(step, Branch):
            yield from flattened(step.then + step.otherwise)


class Guard(Struct):
    """A test that must come out one way for some line to be reached."""

    test: SgNode
    must_be: bool
    why: str

    @property
    def line(self) -> int:
        return first_line(self.test)

    def halves(self) -> "list[Guard]":
        """Both sides of an `and` that must hold, or of an `or` that must not; else itself."""
        sign, operands = operation(self.test)
        if _GOES_ON_WHEN.get(sign) != self.must_be:
            return [self]
        return [Guard(unwrapped(each), self.must_be, self.why) for each in operands]

    def plainly(self) -> tuple[str, bool]:
        """Without a leading `not`: "ready is false" reads better than "not ready is true"."""
        sign, operands = operation(self.test)
        if sign in ("not", "!"):
            return text(unwrapped(operands[0])), not self.must_be
        return text(self.test), self.must_be


def guards(tree: Tree, function: SgNode, target: SgNode) -> list[Guard]:
    """Tests around `target`, and earlier ones that leave, in source order."""
    found: list[Guard] = []
    if tree.find(function, kinds("labeled_statement")):
        return found
    below = target
    for node in [*tree.between(target, function), function]:
        found += _around(node, below)
        if node.kind() in syntax.BLOCKS and below.kind() not in ("rescue", "ensure"):
            earlier = [part for part in parts(node) if span(part) < span(below)]
            found += [guard for part in earlier for guard in _early_exit(part)]
        below = node
    return sorted(found, key=lambda guard: span(guard.test))


def _around(node: SgNode, below: SgNode) -> list[Guard]:
    sign, operands = operation(node)
    if sign in _GOES_ON_WHEN and span(below) == span(operands[1]):
        why = f"otherwise `{sign}` never gets to its right side"
        return [Guard(unwrapped(operands[0]), _GOES_ON_WHEN[sign], why)]
    test = node.field("condition")
    if node.kind() not in IFS | _TERNARIES or not test or span(below) == span(test):
        return []
    wanted = not node.kind().startswith("unless")
    if (then := field(node, "consequence", "body")) and span(then) == span(below):
        return [Guard(unwrapped(test), wanted, "the call is inside that branch")]
    others = node.field_children("alternative")
    if span(below) not in map(span, others):
        return []
    passed = [each.field("condition") for each in others if span(each) < span(below)]
    why = "the call is in a later branch of that test"
    return [Guard(unwrapped(each), not wanted, why) for each in (test, *passed) if each]


def _early_exit(statement: SgNode) -> list[Guard]:
    inner = statements(statement)
    if len(inner) != 1 or inner[0].kind() not in IFS or not (test := inner[0].field("condition")):
        return []
    last = statements(field(inner[0], "consequence", "body"))[-1:]
    if not last or not (last[0].kind() in _RETURNS | _SKIPS or is_raise(last[0])):
        return []
    why = f"otherwise line {first_line(last[0])} leaves first"
    return [Guard(unwrapped(test), inner[0].kind().startswith("unless"), why)]
