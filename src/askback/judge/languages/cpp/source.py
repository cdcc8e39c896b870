"""Makes a C++ file as people save it into one that compiles beside the driver. No line moves."""

import re
from collections.abc import Iterator

from ast_grep_py import SgNode, SgRoot

from askback.judge.languages.syntax import (
    blanked,
    field_text,
    of_kind,
    span,
    spliced,
    written_again,
)

CLASS_KINDS = ("class_specifier", "struct_specifier")
# Headers from the learner's own folder or that are there already, and orders to the optimiser.
_NEEDLESS = re.compile(
    r'^[ \t]*#[ \t]*(include[ \t]*("|<bits/stdc)|pragma[ \t]+(GCC|clang)[ \t]+(optimi|target)).*',
    re.MULTILINE,
)
_UNWANTED = re.compile(r"main|operator\s+(new|delete)[\s\[\]]*")
_EXPLICIT_THIS = re.compile(r"(?<=\()(\s*)this(?=\s+(?:const\s+)?auto\b)")


def parsed(code: str) -> SgNode:
    return SgRoot(code, "cpp").root()


def declarator(node: SgNode) -> SgNode | None:
    """The name and parameters of a function, beneath any `*` or `&` of what it returns."""
    found = node.field("declarator")
    while found and found.kind() in ("pointer_declarator", "reference_declarator"):
        found = found.children()[-1]
    return found if found and found.kind() == "function_declarator" else None


def parameters(function: SgNode) -> list[SgNode]:
    listed = function.field("parameters")
    found = listed.children() if listed else []
    return [each for each in found if "parameter" in each.kind() and each.text() != "void"]


def type_of(parameter: SgNode) -> str:
    """Without `const`, but with its `*` and `&`."""
    marks = re.match(r"[*&\s]*", field_text(parameter, "declarator"))
    return field_text(parameter, "type") + "".join(marks[0].split() if marks else "")


def tidied(code: str) -> str:
    code = _with_self_passed(_NEEDLESS.sub("", code))
    root = parsed(code)
    # GCC works out arguments from the right, unless they are in braces; LeetCode, from the left.
    for made in of_kind(root, "new_expression"):
        given = made.field("arguments")
        if given and field_text(made, "type") in ("TreeNode", "ListNode") and "," in given.text():
            start, end = span(given)
            code = f"{code[:start]}{{{code[start + 1 : end - 1]}}}{code[end:]}"
    return blanked(code, _superseded(root))


def _superseded(root: SgNode) -> Iterator[SgNode]:
    """A `main`, an allocator for speed, and all but the last of what is defined several times."""
    for scope in [root, *of_kind(root, "declaration_list", "field_declaration_list")]:
        yield from written_again(scope, _identity)
    for node in root.children() if root.kind() == "translation_unit" else []:
        if (identity := _identity(node)) and _UNWANTED.fullmatch(identity[0]):
            yield node


def _identity(node: SgNode) -> tuple[str, ...]:
    if node.kind() in CLASS_KINDS and node.field("body") and node.field("name"):
        return ("class", field_text(node, "name"))
    if node.kind() != "function_definition" or not (function := declarator(node)):
        return ()
    name = field_text(function, "declarator")
    qualifiers = [each.text() for each in of_kind(function, "type_qualifier", "ref_qualifier")]
    return (name, *map(type_of, parameters(function)), *qualifiers)


def _with_self_passed(code: str) -> str:
    """`[&](this auto&& go, int n)` needs GCC 14. It is the same as passing `go` at each call."""
    places = {found.start() - 1 for found in _EXPLICIT_THIS.finditer(code)}
    if not places:
        return code
    root = parsed(_EXPLICIT_THIS.sub(r"\1    ", code))
    pieces: dict[int, str] = {}
    for function in of_kind(root, "lambda_expression"):
        heading = function.field("declarator")
        if not heading or heading.range().start.index not in places:
            continue
        holder, *around = function.ancestors()
        if holder.kind() != "init_declarator":
            return code
        itself = field_text(parameters(heading)[0], "declarator").lstrip("& ")
        for scope, name in ((function, itself), (around[1], field_text(holder, "declarator"))):
            for call in of_kind(scope, "call_expression"):
                if field_text(call, "function") == name and (given := call.field("arguments")):
                    comma = ", " * any(each.is_named() for each in given.children())
                    pieces[given.range().start.index + 1] = name + comma
    return spliced(root, list(pieces.items()))
