"""Makes C++ count its steps and note the line that it is on. No line moves.

A fault inside the library is thus put on the learner's line with no debugging information, which
is slow to make and to read, and which only another process can read under Clang.
"""

import re
from collections.abc import Iterator

from ast_grep_py import SgNode

from askback.judge.languages.syntax import (
    Piece,
    of_kind,
    span,
    spliced,
)

_LOOPS = ("for_statement", "for_range_loop", "while_statement", "do_statement")
_STATEMENTS = ("expression_statement", "return_statement", "if_statement", "switch_statement")
_NO_ROOM = ("init_statement", "attributed_statement", "ERROR")
_LOOP_MACRO = re.compile(r"[^;{}]*\bfor\s*\([^{}/]*\)\s*", re.DOTALL)


def counted(root: SgNode) -> str:
    pieces = list(_macro_steps(root))
    fixed = [range(*span(each)) for each in _compile_time(root)]
    for function in of_kind(root, "function_definition", "lambda_expression"):
        body = function.field("body")
        if body and body.kind() == "compound_statement":
            call = f"::askback::Call askback_call({_line(function)});"
            if function.kind() == "lambda_expression" or not _is_in_function(function):
                pieces.append((span(body)[0] + 1, call))
    for loop in of_kind(root, *_LOOPS):
        pieces += _loop_pieces(loop)
    for node in of_kind(root, *_STATEMENTS, *_LOOPS, "declaration", "binary_expression"):
        if _is_in_function(node):
            pieces += _line_pieces(node)
    pieces += _addresses(root)
    return spliced(root, [each for each in pieces if not any(each[0] in part for part in fixed)])


def _before(check: str, line: int | str) -> str:
    """Makes one statement with the next, so it can stand wherever that does."""
    return f" if (::askback::{check}({line})) {{}} else "


def _loop_pieces(loop: SgNode) -> Iterator[Piece]:
    if (body := loop.field("body")) and body.text().strip():
        yield span(body)[0], _before("step", _line(loop))
    for part in (loop.field("condition"), loop.field("update")):
        if part and part.kind() == "condition_clause":
            part = part.field("value")
        elif part and loop.kind() == "do_statement":
            part = part.child(1)
        if part and part.kind() != "declaration":
            yield span(part)[0], f" ::askback::at({_line(part)}), "


def _line_pieces(node: SgNode) -> Iterator[Piece]:
    start, parent = span(node)[0], node.parent()
    if node.kind() == "binary_expression":
        sign, right = node.field("operator"), node.field("right")
        if sign and right and sign.text() in ("&&", "||") and _line(right) > _line(node):
            yield span(right)[0], f" !::askback::at({_line(right)}) && "
    elif node.kind() == "declaration":
        if parent and parent.kind() == "compound_statement" and _follows_a_statement(node):
            yield start, f" ::askback::at({_line(node)}); "
    elif parent and parent.kind() not in _NO_ROOM and node.text() != ";":
        yield start, _before("at", _line(node))


def _follows_a_statement(node: SgNode) -> bool:
    """After a macro that stands for a loop, a statement put in would become its body."""
    before = next((each for each in node.prev_all() if each.kind() != "comment"), None)
    return before is None or before.text().endswith((";", "{", "}"))


def _macro_steps(root: SgNode) -> Iterator[Piece]:
    for macro in of_kind(root, "preproc_function_def"):
        if (value := macro.field("value")) and _LOOP_MACRO.fullmatch(value.text()):
            yield span(value)[1], _before("step", "__LINE__")


def _addresses(root: SgNode) -> Iterator[Piece]:
    for node in of_kind(root, "pointer_expression"):
        element = node.field("argument")
        is_address = node.text().startswith("&") and element is not None
        if element and is_address and element.kind() == "subscript_expression":
            start, end = span(element.children()[0])
            yield from [(start, "::askback::unchecked("), (end, ")")]


def _compile_time(root: SgNode) -> Iterator[SgNode]:
    """What the compiler may have to run, and so cannot count."""
    for node in of_kind(root, "type_qualifier"):
        if node.text() in ("constexpr", "consteval", "constinit") and (whole := node.parent()):
            yield whole
    yield from of_kind(root, "static_assert_declaration")


def _is_in_function(node: SgNode) -> bool:
    for each in node.ancestors():
        if each.kind() in ("compound_statement", "field_declaration_list"):
            return each.kind() == "compound_statement"
    return False


def _line(node: SgNode) -> int:
    return node.range().start.line + 1
