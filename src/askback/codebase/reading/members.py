"""The methods of a class, and the members of `self` that each one uses or sets."""

import re
from functools import cached_property, lru_cache

from ast_grep_py import SgNode
from msgspec import convert

from askback.codebase import syntax
from askback.codebase.index.facts import CONSTRUCTORS, Unit
from askback.codebase.index.others.definitions import read
from askback.codebase.index.others.names import Names
from askback.codebase.reading.sources import Source
from askback.codebase.syntax import kinds, parts, span, text

_ACCESSES = kinds(
    "attribute member_expression field_access selector_expression field_expression"
    " member_access_expression instance_variable"
)
_STEPS = kinds("update_expression inc_statement dec_statement postfix_unary_expression")


@lru_cache(maxsize=4)
def _variables(source: Source) -> dict[str, set[str]]:
    units, names = read(source.path, source.text)
    declared = zip(units, convert(names, Names).definitions, strict=True)
    return {unit.place: set(definition.variables) for unit, definition in declared}


class Members:
    def __init__(self, source: Source, units: list[Unit], of: Unit) -> None:
        self.source, self.tree, self.of = source, source.tree, of
        self.methods = [
            (unit, node)
            for unit in units
            if unit.kind == "function" and unit.name == f"{of.name}.{unit.short}"
            if (node := source.node(unit))
        ]

    def is_constructor(self, method: Unit) -> bool:
        return method.short in (*CONSTRUCTORS, self.of.short)

    @cached_property
    def _bare(self) -> dict[str, set[str]]:
        """Where `this.` may be left out: the members that each method can name without it."""
        if self.tree.language not in ("java", "csharp", "cpp", "ruby"):
            return {}
        variables = _variables(self.source)
        members = variables.get(self.of.place, set()) | {unit.short for unit, _ in self.methods}
        return {unit.place: members - variables[unit.place] for unit, _ in self.methods}

    def mentions(self, method: Unit, node: SgNode) -> list[tuple[str, SgNode]]:
        body = node.field("body")
        receiver = parts(node.field("receiver"))
        selves = "|".join([*syntax.SELVES, *(text(r.field("name")) or "self" for r in receiver)])
        found = []
        for each in self.tree.find(body, _ACCESSES | {"identifier"}) if body else ():
            written = each.text()
            if own := re.fullmatch(rf"(?:(?:{selves})(?:\.|->)|@)(#?\w+)", written):
                found.append((own[1], each))
            elif written in self._bare.get(method.place, ()):
                before = self.source.text[max(0, (at := span(each)[0]) - 20) : at]
                if not re.search(r"(?<!this)(\.|->|::)\s*$", before):
                    found.append((written, each))
        return found

    def used(self, method: Unit, node: SgNode) -> set[str]:
        return {name for name, _ in self.mentions(method, node)}

    def assigned(self, method: Unit, node: SgNode) -> dict[str, SgNode]:
        """The fields that it assigns, each with the first statement that does."""
        found: dict[str, SgNode] = {}
        for name, each in self.mentions(method, node):
            parent = each.parent()
            while parent and parent.kind().endswith(("_list", "tuple_pattern")):
                if parent.kind() == "argument_list":
                    break
                each, parent = parent, parent.parent()
            left = parent and parent.kind() in syntax.ASSIGNMENTS and parent.field("left")
            stepped = parent and parent.kind() in _STEPS and not parent.text().endswith("!")
            if parent and (stepped or (left and span(left) == span(each))):
                found.setdefault(name, parent)
        return found

    def only_reads(self, method: Unit, node: SgNode, name: str) -> bool:
        """True only if nothing in it could be taken for a change to that field."""
        called = r"\.\w" if self.tree.language == "ruby" else r"\.\w+\("
        changing = rf"(\.\w+)*({called}|\[| ?(<<|[-+*/|&]*=(?!=)|\+\+|--))|,[\w., ]* = "
        lines = [
            self.source.text[span(n)[1] : span(n)[1] + 80]
            for m, n in self.mentions(method, node)
            if m == name
        ]
        risky = re.search(r"\b(del|delete|setattr|as|out|ref)\b|\+\+\w|--\w|&\w", node.text())
        return bool(lines) and not risky and not any(re.match(changing, line) for line in lines)
