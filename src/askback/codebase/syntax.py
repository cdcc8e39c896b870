"""Syntax trees for all ten languages, and the node kinds that mean the same across them."""

import os
import re
from collections.abc import Iterator
from functools import cache

from ast_grep_py import SgNode, SgRoot

from askback.codebase.languages import language_of


def kinds(names: str) -> frozenset[str]:
    return frozenset(names.split())


FUNCTIONS = kinds(
    "function_definition function_declaration generator_function_declaration method_definition"
    " method_declaration constructor_declaration local_function_statement function_item"
    " method singleton_method"
)
CLOSURES = kinds(
    "lambda arrow_function function_expression generator_function lambda_expression func_literal"
    " closure_expression anonymous_method_expression do_block async_block"
)
CLASSES = kinds(
    "class_definition class_declaration abstract_class_declaration interface_declaration"
    " enum_declaration record_declaration struct_declaration class_specifier struct_specifier"
    " type_spec struct_item enum_item trait_item class module"
)
CALLS = kinds(
    "call call_expression method_invocation invocation_expression new_expression"
    " object_creation_expression"
)
ASSIGNMENTS = kinds(
    "assignment augmented_assignment assignment_expression augmented_assignment_expression"
    " assignment_statement compound_assignment_expr operator_assignment short_var_declaration"
)
BLOCKS = kinds(
    "block statement_block compound_statement statement_list body_statement then else"
    " else_clause constructor_body"
)
COMMENTS = kinds("comment line_comment block_comment")
SELVES = ("self", "this")
_TRACES = "RUST_LIB_BACKTRACE"


def grammar_of(path: str, source: str) -> str:
    if path.endswith(".h") and re.search(r"^(class|namespace|template)\b", source, re.MULTILINE):
        return "cpp"
    return "tsx" if path.endswith(".tsx") else language_of(path)


class Tree:
    def __init__(self, path: str, source: str) -> None:
        self.grammar = grammar_of(path, source)
        self.language = "typescript" if self.grammar == "tsx" else self.grammar
        self.root = SgRoot(source, self.grammar).root()

    def find(self, within: SgNode, wanted: frozenset[str]) -> list[SgNode]:
        """Nodes of these kinds in source order, `within` itself included."""
        known = _known_kinds(self.grammar, wanted)
        return within.find_all(any=[{"kind": kind} for kind in known]) if known else []

    def is_closure(self, node: SgNode) -> bool:
        kind = node.kind()
        return kind in CLOSURES or (kind == "block" and self.language == "ruby")

    def own(self, function: SgNode, wanted: frozenset[str]) -> Iterator[SgNode]:
        """Like `find`, leaving out what is in nested functions and classes."""
        for node in self.find(function, wanted):
            above = self.between(node, function)
            if not any(self.is_closure(n) or n.kind() in FUNCTIONS | CLASSES for n in above):
                yield node

    @staticmethod
    def between(node: SgNode, top: SgNode) -> list[SgNode]:
        """The ancestors of `node` below `top`, nearest first."""
        above = node.ancestors()
        return above[: max(0, len(above) - len(top.ancestors()) - 1)]

    def is_damaged(self, node: SgNode) -> bool:
        return node.find(kind="ERROR") is not None


@cache
def _known_kinds(grammar: str, wanted: frozenset[str]) -> list[str]:
    """The parser refuses a search for a kind that the grammar does not have."""
    empty, known = SgRoot("", grammar).root(), []
    # With RUST_BACKTRACE set, the first refusal would spend 80 ms on a trace that nobody reads.
    os.putenv(_TRACES, "0")
    for kind in sorted(wanted):
        try:
            empty.find(kind=kind)
        except RuntimeError:
            continue
        known.append(kind)
    if _TRACES in os.environ:
        os.putenv(_TRACES, os.environ[_TRACES])
    else:
        os.unsetenv(_TRACES)
    return known


def first_line(node: SgNode) -> int:
    return node.range().start.line + 1


def last_line(node: SgNode) -> int:
    end = node.range().end
    return end.line + (1 if end.column else 0)


def span(node: SgNode) -> tuple[int, int]:
    where = node.range()
    return where.start.index, where.end.index


def parts(node: SgNode | None) -> list[SgNode]:
    return [each for each in node.named_children() if each.kind() not in COMMENTS] if node else []


def field(node: SgNode, *names: str) -> SgNode | None:
    """The first of these fields that the node has."""
    return next(filter(None, map(node.field, names)), None)


def text(node: SgNode | None) -> str:
    """On one line."""
    joined = re.sub(r"\s*\n\s*", "\n", node.text()) if node else ""
    return re.sub(r"(?<=[(\[])\n|,?\n(?=[)\]])|\n(?=\.)", "", joined).replace("\n", " ")


def callee(call: SgNode) -> tuple[str, str]:
    """The receiver and the name of a call: `a.b.c()` gives "a.b" and "c". "?" is no plain name."""
    if target := field(call, "method", "name"):
        receiver = field(call, "receiver", "object")
        written = f"{receiver.text()}.{target.text()}" if receiver else target.text()
    else:
        target = field(call, "function", "constructor", "type")
        written = target.text() if target else ""
    written = re.sub(r"(::)?<[\w\s,.<>\[\]?]*>$|\s+", "", written[-300:])
    receiver_text, _, name = re.sub(r"::|->|[?!&]\.", ".", written).rpartition(".")
    return receiver_text if re.fullmatch(r"[\w.@$#]*", receiver_text) else "?", name
