"""Lets a lambda use an array whose size is known only at run time, as LeetCode's Clang does.

GCC refuses most such captures. So the lambda captures, under the array's name, a view of it.
"""

import re
from collections.abc import Iterator

from ast_grep_py import SgNode

from askback.judge.languages.cpp.source import parsed
from askback.judge.languages.syntax import (
    Edit,
    edited,
    field_text,
    of_kind,
    span,
)

_CONSTANT = re.compile(r"#\s*define\s+(\w+)|\bconst(?:expr)?\s[\w ]*?(\w+)\s*=[\d\s'e.+*<-]+[;,]")


def with_arrays_viewed(code: str) -> str:
    root = parsed(code)
    constants = {macro or name for macro, name in _CONSTANT.findall(code)}
    edits: list[Edit] = []
    for declaration in of_kind(root, "declaration"):
        for name, rank in _arrays(declaration, constants):
            for function in _lambdas_after(declaration):
                if _needs_view(function, name, rank):
                    edits += _edits(function, name, rank)
    return edited(code, set(edits))


def _arrays(declaration: SgNode, constants: set[str]) -> Iterator[tuple[str, int]]:
    """Each name, with how many dimensions it has up to the last that varies."""
    for each in declaration.field_children("declarator"):
        inner: SgNode | None = each
        rank = 0
        while inner and inner.kind() != "identifier":
            size = inner.field("size")
            if size and (rank or set(re.findall(r"\b[^\W\d]\w*", size.text())) - constants):
                rank += 1
            inner = inner.field("declarator")
        if inner and rank:
            yield inner.text(), rank


def _lambdas_after(declaration: SgNode) -> list[SgNode]:
    """The outermost, since those within see what it has captured."""
    found: list[SgNode] = []
    block = declaration.parent()
    for statement in declaration.next_all() if block and _is_block(block) else []:
        for each in of_kind(statement, "lambda_expression"):
            if not found or span(each)[0] >= span(found[-1])[1]:
                found.append(each)
    return found


def _is_block(node: SgNode) -> bool:
    return node.kind() == "compound_statement"


def _needs_view(function: SgNode, name: str, rank: int) -> bool:
    uses = [each for each in of_kind(function, "identifier") if each.text() == name]
    declarers = ("declarator", "declaration")
    if not uses or ((holder := uses[0].parent()) and holder.kind().endswith(declarers)):
        return False  # the name is another variable's there
    headings = of_kind(function, "abstract_function_declarator")
    return rank > 1 or any(re.search(r"\bauto\b", each.text()) for each in headings)


def _edits(function: SgNode, name: str, rank: int) -> Iterator[Edit]:
    parts = ["*" * depth + name for depth in range(rank)]
    sizes = ", ".join(f"sizeof {each}" for each in parts)
    view = f"{name} = ::askback::viewed({parts[-1]}, {sizes})"
    start, captures = span(function)[0], field_text(function, "captures")
    if named := re.search(rf"&\s*{name}\b", captures):
        yield start + named.start(), start + named.end(), view
    elif re.match(r"\[\s*[&=]\s*[],]", captures):
        end = start + len(captures) - 1
        yield end, end, f", {view}"
    for size in of_kind(function, "sizeof_expression"):
        if re.match(rf"sizeof[\s(]+{name}\b", size.text()):
            first, last = span(size)
            yield from [(first, first + len("sizeof"), "::askback::size_of("), (last, last, ")")]
    # In `fill(a, a + n, 0)` both must be pointers.
    for row in re.finditer(rf"\b({name}(\[[^][]*])*)\s*,\s*\1\s*\+", function.text()):
        yield start + row.start(), start + row.start(), "+"
