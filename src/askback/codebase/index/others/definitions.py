"""The definitions, calls and imports of a file in any language but Python."""

import re

from ast_grep_py import SgNode
from msgspec import Struct, to_builtins

from askback.codebase import syntax
from askback.codebase.index import starts
from askback.codebase.index.discovery import Skipped
from askback.codebase.index.facts import Unit
from askback.codebase.index.others.imports import IMPORTS, imported_names
from askback.codebase.index.others.names import Call, Definition, Names
from askback.codebase.syntax import Tree, field, first_line, kinds, last_line, parts, span, text

_MAX_NESTING = 500  # definitions and calls; each one costs as much as all that it holds
_VARIABLES = kinds(
    "variable_declarator required_parameter optional_parameter formal_parameter parameter"
    " parameter_declaration optional_parameter_declaration declaration field_declaration var_spec"
    " let_declaration short_var_declaration range_clause for_in_statement enhanced_for_statement"
    " foreach_statement for_expression let_condition match_pattern catch_clause for_range_loop"
    " catch_formal_parameter public_field_definition field_definition property_declaration"
    " instanceof_expression declaration_pattern resource type_switch_statement"
)
_NAMES = kinds(
    "identifier field_identifier property_identifier shorthand_property_identifier_pattern"
)
_TARGETS = ("name", "pattern", "left", "declarator", "parameter", "property", "alias")
_MACROS = kinds("preproc_def preproc_function_def")
_CONTAINERS = kinds("impl_item mod_item class_body singleton_class")
_WANTED = syntax.FUNCTIONS | syntax.CLOSURES | syntax.CLASSES | syntax.CALLS | syntax.ASSIGNMENTS
_WANTED |= _VARIABLES | _MACROS | _CONTAINERS | IMPORTS
_HERITAGE = kinds(
    "class_heritage superclass super_interfaces extends_interfaces base_list base_class_clause"
)


class _Open(Struct):
    """A node that the reading is inside of."""

    end: int
    unit: int
    deferred: bool = False  # in a closure, which may run later or never
    loses_self: bool = False
    owner: str = ""
    trait: str = ""


def read(path: str, source: str) -> tuple[list[Unit], object]:
    reader = _Reader(path, source)
    if reader.tree.is_damaged(reader.tree.root) and not any(
        unit.kind == "function" for unit in reader.units
    ):
        raise Skipped("not parsed")
    return reader.units, to_builtins(reader.names)


def type_name(written: str) -> str:
    """The class that a declared type names, or "" if it is anything more involved."""
    plain = re.sub(r"^:|\b(const|mut|struct|final)\b|'\w+|[&*\s]|\?$", "", written)
    found = re.fullmatch(r"([\w.]+)(<[^|]*>|\[\w[\w,]*\])?", plain.replace("::", "."))
    return found[1] if found else ""


def _refuse_deep(spans: list[tuple[int, int]]) -> None:
    ends: list[int] = []
    for start, end in spans:
        while ends and start >= ends[-1]:
            ends.pop()
        ends.append(end)
        if len(ends) > _MAX_NESTING:
            raise Skipped("nested too deeply")


class _Reader:
    def __init__(self, path: str, source: str) -> None:
        self.path, self.tree = path, Tree(path, source)
        self.language = self.tree.language
        self.units = [Unit("", "module", path, 1, source.count("\n") + 1)]
        self.names = Names([Definition("", -1)])
        self.open = [_Open(len(source.encode()) + 1, 0)]
        wanted = _WANTED | {"block"} if self.language == "ruby" else _WANTED
        nodes = self.tree.find(self.tree.root, wanted)
        spans = list(map(span, nodes))
        _refuse_deep(spans)
        for node, (start, _) in zip(nodes, spans, strict=True):
            while start >= self.open[-1].end:
                self.open.pop()
            if node.is_named():
                self.visit(node, node.kind(), self.open[-1])

    def visit(self, node: SgNode, kind: str, inside: _Open) -> None:
        if kind in IMPORTS or (kind == "variable_declarator" and "require(" in node.text()[:200]):
            self.names.imports += imported_names(self.language, text(node))
        elif kind in syntax.CALLS:
            self.call(node, inside)
        elif kind in _VARIABLES:
            self.variable(node, inside.unit)
        elif kind in syntax.ASSIGNMENTS:
            self.assignment(node, inside)
        elif kind in _MACROS:
            self.names.macros.append(text(node.field("name")))
        elif kind in syntax.FUNCTIONS:
            self.function(node, node, *self.declared_name(node, inside))
        elif kind in syntax.CLASSES:
            if node.field("name") and (node.field("body") or kind in ("type_spec", "struct_item")):
                self.class_(node, type_name(text(node.field("name"))), self.bases(node))
        elif kind in _CONTAINERS:
            self.container(node, kind, inside)
        else:
            self.closure(node, inside)

    def enter(self, node: SgNode, unit: Unit, definition: Definition) -> None:
        above = self.units[definition.parent].name
        owner = definition.owner.removeprefix("<object>")
        unit.name = ".".join(filter(None, (above, owner, definition.name)))
        marked = node
        while (before := marked.prev()) and before.kind() in ("attribute_item", "decorator"):
            unit.line, marked = first_line(before), before
        self.open.append(_Open(span(node)[1], len(self.units)))
        self.units.append(unit)
        self.names.definitions.append(definition)

    def class_(self, node: SgNode, name: str, bases: list[str]) -> None:
        unit = Unit("", "class" if name else "other", self.path, first_line(node), last_line(node))
        definition = Definition(name or "<anonymous>", self.open[-1].unit, is_class=True)
        definition.bases = bases
        definition.is_open = node.kind() in ("interface_declaration", "trait_item")
        self.enter(node, unit, definition)

    def bases(self, node: SgNode) -> list[str]:
        listed = ",".join(text(part) for part in parts(node) if part.kind() in _HERITAGE)
        while (plainer := re.sub(r"<[^<>]*>", "", listed)) != listed:
            listed = plainer
        words = r"\b(?:extends|implements|public|private|protected|virtual)\b|^[:<]|,"
        return [type_name(base) or "?" for base in re.split(words, listed) if base.strip()]

    def container(self, node: SgNode, kind: str, inside: _Open) -> None:
        parent = node.parent()
        if kind == "impl_item":
            owner, trait = (type_name(text(node.field(name))) for name in ("type", "trait"))
            self.open.append(_Open(span(node)[1], inside.unit, owner=owner or "?", trait=trait))
        elif kind == "singleton_class":
            self.open.append(_Open(span(node)[1], inside.unit, trait="self"))
        elif kind == "mod_item" and node.field("body"):
            unit = Unit("", "other", self.path, first_line(node), last_line(node))
            self.enter(node, unit, Definition(text(node.field("name")), inside.unit))
        elif kind == "class_body" and parent and not self.is_named_class(parent):
            enum = self.names.definitions[inside.unit].name
            base = enum if parent.kind() == "enum_constant" else text(parent.field("type"))
            self.class_(node, "", [type_name(base) or "?"])

    def is_named_class(self, node: SgNode) -> bool:
        return node.kind() in syntax.CLASSES and node.field("name") is not None

    def declared_name(self, node: SgNode, inside: _Open) -> tuple[str, str]:
        """The name, and the type that it belongs to when that is not written around it."""
        if declarator := _function_declarator(node):
            owner, _, name = text(declarator.field("declarator")).rpartition("::")
            if name.isupper() and not node.field("type") and len(name) > 3:
                return text(declarator), ""  # a macro that defines a function, as TEST(a, b) does
            return name, type_name(owner)
        receiver = parts(node.field("receiver"))
        owner = type_name(text(receiver[0].field("type"))) if receiver else inside.owner
        literal = (parent := node.parent()) and parent.kind() == "object"
        return text(node.field("name")), "<object>" if literal else owner

    def function(self, node: SgNode, whole: SgNode, name: str, owner: str, start: str = "") -> None:
        inside = self.open[-1]
        usable = node.field("body") and name and not self.tree.is_damaged(node)
        unit = Unit("", "function" if usable else "other", self.path, 0, last_line(whole))
        unit.line, unit.start = first_line(whole), start
        listed = (_function_declarator(node) or node).field("parameters")
        given = [p for p in parts(listed) if p.kind() != "self_parameter" and p.text() != "void"]
        loose = [p for p in given if re.search(r"=|\.\.\.|^params |^\*", p.text())]
        head = node.text().partition("(")[0]
        receiver = parts(node.field("receiver"))
        definition = Definition(
            name,
            inside.unit,
            owner=owner,
            self_name=text(receiver[0].field("name")) if receiver else "",
            arity=(len(given) - len(loose), 99 if loose else len(given)),
            signature=",".join(text(p.field("type")) for p in given),
            is_static=bool(re.search(r"\bstatic\b|^def self\.", head)) or inside.trait == "self",
            is_open=not node.field("body") or bool(re.match(r"(static )?[gs]et \w", head)),
            bases=[inside.trait] if inside.trait and inside.owner else [],
        )
        self.enter(node, unit, definition)
        self.bind_parameters(node)

    def closure(self, node: SgNode, inside: _Open) -> None:
        parent = node.parent()
        assert parent
        kind, scripted = parent.kind(), self.language in ("javascript", "typescript")
        named = text(field(parent, "name", "property", "left", "key"))
        if scripted and kind in _VARIABLES | {"assignment_expression", "pair"}:
            if re.fullmatch(r"[\w$.#]+", named) and not named.startswith("this."):
                owner, _, name = named.replace(".prototype.", ".").rpartition(".")
                self.names.definitions[inside.unit].variables.pop(name, None)
                return self.function(node, parent, name, "<object>" if kind == "pair" else owner)
        elif (call := parent.parent()) and call.kind() in syntax.CALLS:
            label = re.match(r"[^()]*\(\s*['\"`]([^'\"`\n]{1,60})['\"`]", head := call.text()[:120])
            if label and (start := starts.registrar_kind(label[0])):
                name = f"{head.partition('(')[0].rpartition('.')[2]}('{label[1]}')"
                return self.function(node, node, name, "", start)
        loses_self = inside.loses_self or node.kind() == "function_expression"
        self.open.append(_Open(span(node)[1], inside.unit, True, loses_self))
        return self.bind_parameters(node)

    def bind_parameters(self, function: SgNode) -> None:
        """Those that are bare names or patterns; typed ones are read as variables."""
        listed = field(function, "parameters", "parameter")
        for each in (parts(listed) or [listed]) if listed else []:
            if each.kind() not in _VARIABLES:
                self.declare(self.open[-1].unit, each, "")

    def variable(self, node: SgNode, unit: int) -> None:
        kind, parent = node.kind(), node.parent()
        assert parent
        if kind == "declaration" and (declared := _function_declarator(node)):
            self.names.prototypes.append(text(declared.field("declarator")))
            return
        written = node.field("type") or (kind == "variable_declarator" and parent.field("type"))
        declared_type = type_name(text(written)) if written else ""
        value = field(node, "value", "right") or (parts(node) or [node])[-1]
        if declared_type in ("", "var", "auto") and kind != "range_clause":
            made = re.fullmatch(r"new ([\w.]+)(<.*>)?\([^()]*\)|&?([\w.]+)\{[^{}]*\}", text(value))
            declared_type = (made[1] or made[3]) if made and "for" not in kind else ""
        fields = _TARGETS[:1] if kind == "instanceof_expression" else _TARGETS
        targets = next(filter(None, map(node.field_children, fields)), [])
        if kind == "field_declaration" and self.language == "go" and not targets:
            self.names.definitions[unit].bases.append(declared_type or "?")
        for target in [node] if kind == "match_pattern" else targets:
            if target.kind() != "variable_declarator" and not _function_declarator(node):
                self.declare(unit, target, declared_type)
                if re.match(r"(private|protected|public|readonly) ", node.text()):
                    self.declare(self.names.definitions[unit].parent, target, declared_type, kind)

    def declare(self, unit: int, target: SgNode, declared_type: str, only_for: str = "") -> None:
        if only_for and not only_for.endswith("_parameter"):
            return
        if target.kind() == "init_declarator":
            target = target.field("declarator") or target
        found = [target] if target.is_leaf() else self.tree.find(target, _NAMES)
        plain = len(found) == 1 and not re.search(r"[\[({]", target.text())
        variables, known = self.names.definitions[unit].variables, declared_type if plain else ""
        for name in map(text, found):
            variables[name] = known if variables.get(name, known) == known else ""

    def assignment(self, node: SgNode, inside: _Open) -> None:
        left, right = node.field("left"), node.field("right")
        if not left or (right and right.kind() in syntax.CLOSURES and inside.unit == 0):
            return
        if self.language in ("javascript", "typescript", "ruby"):
            if left.kind() == "identifier":
                self.declare(inside.unit, left, "")
            elif left.kind() == "member_expression" and ".bind(this)" not in node.text():
                self.names.patched.append(text(left.field("property")))

    def call(self, node: SgNode, inside: _Open) -> None:
        receiver, name = syntax.callee(node)
        arguments = parts(node.field("arguments"))
        if node.kind() in ("new_expression", "object_creation_expression"):
            receiver, name = f"{receiver}.{name}".lstrip("."), "new"
        elif self.language == "ruby" and name in ("include", "prepend") and not receiver:
            self.names.definitions[inside.unit].bases[:0] = [type_name(text(a)) for a in arguments]
        if receiver == "?" or (inside.loses_self and receiver.startswith("this")):
            return
        named = field(node, "method", "name", "function")
        line = last_line(named) if named else first_line(node)
        self.names.calls.append(
            Call(inside.unit, receiver, name, len(arguments), line, inside.deferred)
        )


def _function_declarator(node: SgNode) -> SgNode | None:
    """C and C++ nest a function's name inside its pointers. A pointer to a function has none."""
    inner = node.field("declarator")
    while inner and inner.kind() in ("pointer_declarator", "reference_declarator"):
        inner = inner.field("declarator") or next(iter(parts(inner)), None)
    if inner and inner.kind() == "function_declarator" and not inner.text().startswith("("):
        return inner
    return None
