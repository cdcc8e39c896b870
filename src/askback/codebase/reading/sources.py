"""Reading one unit afresh: its source, its syntax tree and what its author says of it."""

import re
import textwrap
from functools import cached_property

from ast_grep_py import SgNode

from askback.codebase import syntax
from askback.codebase.index.discovery import read_source
from askback.codebase.index.facts import Unit
from askback.codebase.index.repository import Index
from askback.codebase.syntax import Tree, first_line, last_line, parts
from askback.domain.turn import Code

_LONGEST_LINE = 1000  # characters
_MOST_DECORATION = 8  # lines


class Stale(Exception):
    """A file has changed since it was indexed."""


class Source:
    def __init__(self, path: str, text: str) -> None:
        self.path, self.text, self.lines = path, text, text.split("\n")

    @cached_property
    def tree(self) -> Tree:
        return Tree(self.path, self.text)

    @cached_property
    def _definitions(self) -> list[SgNode]:
        found = self.tree.find(self.tree.root, syntax.FUNCTIONS | syntax.CLOSURES | syntax.CLASSES)
        return [node for node in found if node.is_named()]

    def of(self, unit: Unit) -> str:
        return "\n".join(self.lines[unit.line - 1 : unit.end])

    def node(self, unit: Unit) -> SgNode | None:
        """None if the unit cannot be told from a neighbour on its lines, or cannot be read."""
        if max(map(len, self.lines[unit.line - 1 : unit.end]), default=0) > _LONGEST_LINE:
            return None
        is_class = unit.kind == "class"
        for node in self._definitions:
            fits = unit.line <= first_line(node) <= unit.end <= last_line(node)
            if fits and (node.kind() in syntax.CLASSES) == is_class:
                named = node.kind() in syntax.CLOSURES or unit.short in node.text()
                return node if named and not self.tree.is_damaged(node) else None
        return None

    def excerpt(self, first: int, last: int) -> Code:
        lines = "\n".join(self.lines[first - 1 : last]).expandtabs(4)
        return Code(textwrap.dedent(lines), self.tree.language, first)

    def shown(self, unit: Unit) -> tuple[Code, ...]:
        """The unit without its docstring, which would answer for the learner."""
        node = self.node(unit)
        doc = node and _docstring(node)
        buried = node and first_line(node) > unit.line + _MOST_DECORATION
        top = first_line(node) if node and buried else unit.line
        whole = self.excerpt(top, unit.end)
        if not doc or first_line(doc) == top or last_line(doc) >= unit.end:
            return (whole,)
        lines = whole.source.split("\n")
        head, rest = first_line(doc) - top, last_line(doc) - top + 1
        while not lines[rest].strip():
            rest += 1
        return (
            Code("\n".join(lines[:head]), whole.language, top),
            Code("\n".join(lines[rest:]), whole.language, top + rest),
        )

    def summary(self, unit: Unit) -> str:
        """The first sentence of its docstring, or of the comment right above it."""
        node = self.node(unit)
        if node and (doc := _docstring(node)):
            written = "".join(part.text() for part in parts(doc)[1:-1])
        elif self.tree.language == "python":
            return ""
        else:
            top = unit.line - 1
            while top and re.match(r"\s*(//|/\*|\*|# |#$)", self.lines[top - 1]):
                top -= 1
            above = self.lines[top : unit.line - 1]
            written = "\n".join(re.sub(r"^\s*(/[/*!]+|\*+/?|#)|\*+/\s*$", "", x) for x in above)
        written = re.sub(r"\{@\w+ #?([^}]*)\}|</?(?:summary|p|code|b|i|em)>", r"\1", written)
        paragraph = re.split(
            r"\n\s*\n|\n\s*(?:@\w|:(?:param|return|raise|r?type))", written.strip()
        )[0]
        sentence = re.split(r"(?<!e\.g\.)(?<!i\.e\.)(?<=\.)\s", " ".join(paragraph.split()))[0]
        plain = sentence[:1].isalpha() and not re.match(
            r"(?i)todo|fixme|note|copyright|see", sentence
        )
        # A lead-in to a list, or a remark on one detail, does not say what it is for.
        plain = plain and not re.search(
            r"[:,;]$|::|^(?i:do(es)? not|must|should|only|deprecated)\b", sentence
        )
        plain = plain and sentence.count("(") == sentence.count(")")
        worth = plain and 4 <= len(sentence.split()) <= 35
        return re.sub(r"(:\w+:)?`+~?", "`", sentence) if worth else ""


def _docstring(definition: SgNode) -> SgNode | None:
    first = parts(definition.field("body"))[:1]
    if definition.kind() in ("function_definition", "class_definition") and first:
        inner = parts(first[0])
        if first[0].kind() == "expression_statement" and [n.kind() for n in inner] == ["string"]:
            return inner[0]
    return None


class Reader:
    """The files that one round is made from, each read once."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self._read: dict[str, Source] = {}

    def source(self, path: str) -> Source:
        if path not in self._read:
            if not self.index.is_current(path):
                raise Stale(path)
            self._read[path] = Source(path, read_source(self.index.root, path))
        return self._read[path]

    def text(self, unit: Unit) -> str:
        return self.source(unit.path).of(unit)
