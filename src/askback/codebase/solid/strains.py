"""Shapes in one file that hint at a strained design. Each is a fact; whether it matters is not."""

import re
from collections import defaultdict

from ast_grep_py import SgNode
from msgspec import Struct

from askback.codebase import syntax
from askback.codebase.index.facts import Unit
from askback.codebase.reading.conditions import unwrapped
from askback.codebase.reading.members import Members
from askback.codebase.reading.outline import IFS, is_raise, statements
from askback.codebase.syntax import Tree, field, first_line, kinds, parts, span, text

_TAG = r"[\w.>()-]*(?:[tT]ype|[kK]ind)(?:\(\))?"
_CODE = r"""(?:\w+\.)*[A-Z]\w+|"[a-zA-Z][\w/-]+"|'[a-zA-Z][\w/-]+'"""  # a named case, not a number
_CLASS_TESTS = (
    r"isinstance\((?P<of>[\w.]+), (?P<case>[\w., ()|]+)\)",
    r"(?P<of>[\w.]+) (?:instanceof|is) (?!None|True|False)(?P<case>[A-Z][a-z][\w.]*)(?: \w+)?",
    r"(?P<of>[\w.@]+)\.(?:is_a|kind_of|instance_of)\?\(? ?(?P<case>[\w:]+)\)?",
)
_TYPE_TESTS = (
    *_CLASS_TESTS,
    rf"(?P<of>{_TAG}|typeof \w+|type\(\w+\)) (?:===?|is) (?P<case>[\w.:'\"-]+)",
    rf"(?P<of>[\w.>-]+) ===? (?!None|NULL|True|False)(?P<case>{_CODE})",
    rf"(?P<of>[\w.]+)\.equals(?:IgnoreCase)? ?\((?P<case>{_CODE})\)",
    r"(?P<case>(?:\w+\.)?is[_A-Z]\w+)\((?P<of>\w+)\)",
)
_SWITCHES = kinds(
    "switch_statement expression_switch_statement type_switch_statement switch_expression case"
)
_ARMS = kinds(
    "switch_case switch_default case_statement expression_case type_case default_case when else"
    " switch_block_statement_group switch_section"
)
_TOUCHES_ALL = re.compile(r"__(repr|str|eq|hash|\w*state|\w*copy)__|toString|equals|hashCode|to_s")
_BUILT = re.compile(r"(new |(\w+\.)*)[A-Z][\w:]*(\(|<|\.new\b)")
_ALIAS = re.compile(r"(?:self\.|this\.|@)(#?\w+)[\w.]*")
_NOTHING = re.compile(r"(pass|\.\.\.|nil|return( None| null| nil)?;?)?")


class Switch(Struct):
    subject: str
    arms: list[tuple[int, str]]  # line, and the type that it is for
    catch_all: list[SgNode] | None
    last: SgNode  # the statement that holds the last of the tests
    fewest: int = 3  # arms that it takes to count

    @property
    def following(self) -> SgNode | None:
        """The statement that runs next, where that is plain."""
        node = self.last
        while (parent := node.parent()) and parent.kind() in syntax.BLOCKS | IFS:
            later = (each for each in parts(parent) if span(each) > span(node))
            found = [s for each in later for s in statements(each)]
            if found and parent.kind() not in IFS:
                return found[0]
            node = parent
        return None


def type_switch(tree: Tree, function: SgNode) -> Switch | None:
    found = [_switch(node) for node in tree.own(function, _SWITCHES) if node.is_named()]
    found += [_chain(block) for block in tree.own(function, syntax.BLOCKS)]
    named = (s for s in found if s and len({t for _, t in s.arms if not t.isdigit()}) >= s.fewest)
    return next(named, None)


def _switch(node: SgNode) -> Switch | None:
    tested = field(node, "value", "condition")
    subject = text(unwrapped(tested)) if tested else ""
    arms = [arm for arm in parts(node.field("body") or node) if arm.kind() in _ARMS]
    heads = [(arm, re.split(r":(?!:)\s|\n| then ", arm.text() + " ")[0].strip()) for arm in arms]
    cases = [(first_line(arm), head[5:]) for arm, head in heads if head not in ("default", "else")]
    named = all(re.fullmatch(rf"(({_CODE})(, |::)?)+", kind) for _, kind in cases)
    # Codes that share one body are a single test, however many of them there are.
    named = named and sum(len(parts(arm)) > 1 for arm in arms) >= 3
    if not subject or not (
        named or node.kind() == "type_switch_statement" or re.fullmatch(_TAG, subject)
    ):
        return None
    rest = [arm for arm, head in heads if head in ("default", "else")]
    if rest and rest[0] is not arms[-1]:  # it may fall through to the next case
        return None
    body = [
        s for arm in rest for p in parts(arm) if p.kind() != "switch_label" for s in statements(p)
    ]
    unclear = "default" in "".join(text(arm) for arm in arms) and not rest
    return (
        None
        if unclear or (rest and not body)
        else Switch(subject, cases, body if rest else None, node)
    )


def _chain(block: SgNode) -> Switch | None:
    """Tests of one subject's type that follow each other, with or without `else`."""
    runs: list[Switch] = []
    joined = False
    for statement in parts(block):
        links = statements(statement) if statement.kind() not in syntax.BLOCKS else []
        joined = joined and bool(links) and links[0].kind() in IFS
        while links and links[0].kind() in IFS and not links[0].kind().startswith("unless"):
            node, *links = links
            condition = node.field("condition")
            written = text(unwrapped(condition)) if condition else ""
            test = next(filter(None, (re.fullmatch(p, written) for p in _TYPE_TESTS)), None)
            if not test:
                if joined and node is not statement and span(node) != span(statement):
                    runs.pop()  # the chain goes on with a test of something else
                joined = False
                break
            if not joined or runs[-1].subject != test["of"]:
                runs.append(Switch(test["of"], [], None, statement))
            runs[-1].arms.append((first_line(node), test["case"]))
            runs[-1].last, runs[-1].fewest = statement, 2 if test.re.pattern in _CLASS_TESTS else 3
            links, joined = links or node.field_children("alternative"), True
            if links and links[0].kind() not in IFS:
                links = statements(links[0])
                if len(links) != 1 or links[0].kind() not in IFS:
                    runs[-1].catch_all, joined = links, False
                    break
    return max(runs, key=lambda run: len(run.arms), default=None)


def body_of(method: SgNode) -> list[SgNode]:
    return [node for node in statements(method.field("body")) if node.kind() != "string"]


def refuses(method: SgNode) -> bool:
    body = body_of(method)
    return len(body) == 1 and is_raise(body[0])


def is_empty(method: SgNode) -> bool:
    return _NOTHING.fullmatch(" ".join(map(text, body_of(method)))) is not None


def is_demanded(method: SgNode) -> bool:
    """Whether a parent's method has to be overridden: it has no body, refuses or is abstract."""
    parent = method.parent()
    marked = parent and parent.kind() == "decorated_definition" and "abstract" in parent.text()
    return not method.field("body") or refuses(method) or bool(marked)


def clusters(members: Members) -> list[dict[str, set[str]]]:
    """Groups of two or more methods that share state; each method comes with what it uses."""
    uses: dict[str, set[str]] = defaultdict(set)
    own_fields: set[str] = set()
    doers = set()  # a getter and its setter are no responsibility
    aliases = {}  # `self.push = self.items.append` is another way to `items`
    for method, node in members.methods:
        assigned = members.assigned(method, node)
        own_fields |= assigned.keys()
        for name, assignment in assigned.items():
            if alias := _ALIAS.fullmatch(text(assignment.field("right"))):
                aliases[name] = alias[1]
        if not members.is_constructor(method) and not _TOUCHES_ALL.fullmatch(method.short):
            uses[method.short] |= members.used(method, node)
            if len(body_of(node)) > 1 or method.intricacy:
                doers.add(method.short)
    groups: list[tuple[set[str], dict[str, set[str]]]] = []
    for name, used in uses.items():
        if "__dict__" in used:  # every field at once
            return []
        used |= {aliases[each] for each in used & aliases.keys()}
        names, group = {name, *used}, {name: used}
        for other in [other for other in groups if other[0] & names]:
            groups.remove(other)
            names, group = names | other[0], other[1] | group
        groups.append((names, group))
    return [
        group
        for names, group in groups
        if len(group) > 1 and names & own_fields and group.keys() & doers
    ]


def wiring(members: Members) -> tuple[Unit, dict[str, SgNode], list[str]] | None:
    """The constructor, the fields that it always builds itself, and those that it is handed."""
    constructors = [(m, node) for m, node in members.methods if members.is_constructor(m)]
    if len(constructors) != 1:
        return None
    method, node = constructors[0]
    heads = (
        text(each).partition("=")[0].partition(":")[0] for each in parts(node.field("parameters"))
    )
    parameters = {name for head in heads for name in re.findall(r"\w+", head)[-1:]}
    always = {span(statement) for statement in body_of(node)}
    assignments = [text(each.field("left")) for each in members.tree.find(node, syntax.ASSIGNMENTS)]
    built, handed = {}, []
    for name, assignment in members.assigned(method, node).items():
        value = assignment.field("right")
        once = assignments.count(text(assignment.field("left"))) == 1
        if value and once and text(value) in parameters:
            handed.append(name)
        elif name.lstrip("_") in parameters or text(value).partition(".")[0] in parameters:
            continue  # built, but from what a caller supplies
        elif value and once and span(assignment) in always and _BUILT.match(text(value)):
            built[name] = assignment
    return method, built, handed
