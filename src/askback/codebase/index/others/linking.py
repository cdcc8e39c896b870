"""Call edges for every language but Python. A name that could mean two things gives no edge."""

from collections import defaultdict
from collections.abc import Iterator
from posixpath import dirname, join, normpath
from typing import Any

from msgspec import convert

from askback.codebase.index.facts import MAX_ANCESTORS, Edge, Links, module_name
from askback.codebase.index.others.names import Call, Definition, Names
from askback.codebase.languages import language_of

_FAMILY = {"typescript": "javascript", "cpp": "c"}
_IMPLICIT_SELF = ("java", "csharp", "c", "ruby")
_OVERLOADS = ("java", "csharp", "c")
_GLOBAL_CLASSES = ("csharp", "c", "ruby")
_CONSTRUCTORS = {"javascript": "constructor", "ruby": "initialize"}


def link(files: dict[str, tuple[int, Any]]) -> Links:
    """`files` gives each path's first unit and what `definitions.read` made of it."""
    families: dict[str, dict[str, tuple[int, Names]]] = defaultdict(dict)
    for path, (first, names) in files.items():
        language = language_of(path)
        families[_FAMILY.get(language, language)][path] = first, convert(names, Names)
    links = Links()
    for family, members in families.items():
        linker = _Linker(family, members)
        links.bases |= {unit: linker.ancestors(unit) for unit in linker.bases}
        for first, names in members.values():
            for call in names.calls:
                caller = first + call.unit
                if (callee := linker.resolve(caller, call)) and not linker.all[callee].is_open:
                    route = "indirect" if call.deferred else "direct"
                    links.edges.append(Edge(caller, callee, call.line, route))  # type: ignore[arg-type]
    return links


def _only(found: list[int]) -> int | None:
    return found[0] if len(found) == 1 else None


class _Linker:
    def __init__(self, family: str, files: dict[str, tuple[int, Names]]) -> None:
        self.family, self.files = family, files
        self.all: dict[int, Definition] = {}
        self.path: dict[int, str] = {}
        self.parent: dict[int, int] = {}
        self.inside: dict[int, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        self.in_folder: dict[tuple[str, str], list[int]] = defaultdict(list)
        self.anywhere: dict[str, list[int]] = defaultdict(list)
        self.by_tail: dict[str, list[str]] = defaultdict(list)
        self.objects: dict[tuple[int, str], int] = {}
        self.imports = {
            path: {i[0]: i for i in names.imports} for path, (_, names) in files.items()
        }
        self.macros, self.prototypes, self.patched = (
            {name for _, names in files.values() for name in getattr(names, part)}
            for part in ("macros", "prototypes", "patched")
        )
        for path, (first, names) in files.items():
            self.add_file(path, first, names)
        self.class_of = {unit: self.place(unit) for unit in list(self.all) if self.all[unit].owner}
        self.bases = {
            unit: [self.find_class(self.parent[unit], base) for base in definition.bases]
            for unit, definition in self.all.items()
            if definition.is_class
        }
        self.heirs: dict[int, list[int]] = defaultdict(list)
        for unit in self.bases:
            for ancestor in self.ancestors(unit) if family != "go" else ():
                self.heirs[ancestor].append(unit)

    def add_file(self, path: str, first: int, names: Names) -> None:
        steps = (dirname(path) if self.family == "go" else module_name(path)).replace("/", ".")
        tail = steps.removesuffix(".mod").split(".")
        for start in range(len(tail)):
            self.by_tail["/".join(tail[start:])].append(path)
        for unit, definition in enumerate(names.definitions, first):
            self.all[unit], self.path[unit] = definition, path
            if unit == first:
                continue
            self.parent[unit] = first + definition.parent
            if not definition.owner or definition.owner in ("exports", "module.exports"):
                self.inside[self.parent[unit]][definition.name].append(unit)
                if definition.parent == 0:
                    self.in_folder[dirname(path), definition.name].append(unit)
                if definition.parent == 0 or definition.is_class:
                    self.anywhere[definition.name].append(unit)

    def place(self, method: int) -> int | None:
        """File a method that is written outside its type under that type."""
        definition = self.all[method]
        owner = self.find_class(self.parent[method], definition.owner)
        if owner is None and self.family == "javascript":  # a constructor function
            owner = _only(self.named(self.parent[method], definition.owner))
        if owner is None and self.family == "javascript" and definition.owner.isidentifier():
            # Functions that are hung on one object are its methods; it gets a number of its own.
            owner = self.objects.setdefault((self.parent[method], definition.owner), -method)
            self.all[owner], self.path[owner] = Definition(definition.owner, 0), self.path[method]
        if owner is not None:
            self.inside[owner][definition.name].append(method)
        return owner

    def ancestors(self, unit: int) -> list[int]:
        found, waiting = [], [unit]
        for each in waiting:
            for base in self.bases.get(each, ()):
                if base is not None and base not in waiting:
                    found.append(base)
                    waiting.append(base)
            if len(found) > MAX_ANCESTORS:
                raise RecursionError
        return found

    def outwards(self, unit: int) -> Iterator[int]:
        yield unit
        while unit in self.parent:
            yield (unit := self.parent[unit])

    def named(self, unit: int, name: str) -> list[int]:
        """What a bare name means at `unit`, members of classes aside."""
        path = self.path[unit]
        for scope in self.outwards(unit):
            here = self.all[scope]
            found = self.inside[scope].get(name, [])
            if here.is_class:
                found = [each for each in found if self.all[each].is_class]
            elif name in here.variables:
                return []
            if found:
                return found
        if name in self.imports[path]:
            return self.imported(path, name, ())
        if self.family in ("go", "java"):
            return self.in_folder.get((dirname(path), name), [])
        return self.anywhere.get(name, []) if self.family in _GLOBAL_CLASSES else []

    def modules(self, path: str, module: str) -> list[str]:
        """The files that an import's module stands for."""
        if self.family == "javascript":
            if module == ".":
                return [path]
            stem = normpath(join(dirname(path), module)).removesuffix(".js")
            endings = (".ts", ".tsx", ".js", ".jsx", "/index.ts", "/index.js", "")
            there = [stem + end for end in endings if stem + end in self.files]
            return there[:1] if module.startswith(".") else []
        steps = module.split("/")
        if self.family == "rust":
            if steps[0] not in ("crate", "super", "self"):
                return []
            found = self.by_tail.get("/".join(steps[1:]), [])
            return found if len(found) == 1 else []
        if self.family == "go" and "." not in steps[0] and module not in self.by_tail:
            return []  # the standard library
        for start in range(len(steps)):
            tail = "/".join(steps[start:])
            found = self.by_tail.get(tail, [])
            if start:  # then the rest must be all of the path from the root
                found = [each for each in found if each.startswith((tail + "/", tail + "."))]
            if len({dirname(each) for each in found}) == 1:
                return found
        return []

    def imported(self, path: str, name: str, seen: tuple[str, ...]) -> list[int]:
        _, module, there = self.imports[path][name]
        if self.family == "java":
            classes = self.modules(path, f"{module}/{there}")
            return self.exported(classes, there, seen) if classes else []
        return self.exported(self.modules(path, module), there, seen) if there else []

    def exported(self, paths: list[str], name: str, seen: tuple[str, ...]) -> list[int]:
        found = []
        for path in paths:
            first, names = self.files[path]
            if (step := f"{path} {name}") in seen:
                continue
            if own := self.inside[first].get(name):
                found += own
            elif name in self.imports[path] and self.family != "go":
                found += self.imported(path, name, (*seen, step))
            elif self.family == "javascript":
                for module in (module for local, module, _ in names.imports if local == "*"):
                    found += self.exported(self.modules(path, module), name, (*seen, step))
        return found

    def qualified(self, unit: int, qualifier: str, name: str) -> list[int]:
        """`name` in an imported module or package, or in a class that holds it."""
        path = self.path[unit]
        _, module, there = self.imports[path].get(qualifier, ("", "", "?"))
        if not there or (self.family == "rust" and module):
            module = f"{module}/{there}" if there else module
            return self.exported(self.modules(path, module), name, ())
        if self.family == "rust" and qualifier.startswith(("crate.", "super.")):
            return self.exported(self.modules(path, qualifier.replace(".", "/")), name, ())
        holder = self.find_class(unit, qualifier)
        held = self.inside[holder].get(name, []) if holder is not None else []
        return [each for each in held if self.all[each].is_class]

    def find_class(self, unit: int, written: str) -> int | None:
        qualifier, _, name = written.rpartition(".")
        found = self.qualified(unit, qualifier, name) if qualifier else self.named(unit, name)
        return _only([each for each in found if self.all[each].is_class])

    def own_class(self, unit: int) -> int | None:
        if self.all[unit].owner:
            return self.class_of[unit]
        parent = self.parent.get(unit)
        return parent if parent is not None and self.all[parent].is_class else None

    def fitting(self, found: list[int], call: Call) -> list[int]:
        if self.family not in _OVERLOADS:
            return found
        return [u for u in found if self.all[u].arity[0] <= call.arguments <= self.all[u].arity[1]]

    def method(self, of: int, call: Call, virtual: bool, static: bool | None = None) -> int | None:
        def declared(unit: int) -> list[int]:
            found = self.fitting(self.inside[unit].get(call.name, []), call)
            return [each for each in found if static in (None, self.all[each].is_static)]

        if call.name in self.patched or (virtual and self.all[of].is_open):
            return None
        if virtual and any(declared(heir) for heir in self.heirs.get(of, ())):
            return None
        found = [each for unit in (of, *self.ancestors(of)) for each in declared(unit)]
        if not found or call.name in self.all[of].variables.keys() - self.inside[of].keys():
            return None
        if self.family in _OVERLOADS and len({self.all[each].signature for each in found}) > 1:
            return None
        holder = self.own_class(found[0])
        if holder is None or len(declared(holder)) > 1:
            return None
        unknown_first = self.family in ("ruby", "go") and None in self.bases.get(of, ())
        return None if holder != of and unknown_first else found[0]

    def class_of_value(self, unit: int, steps: list[str]) -> int | None:
        """The declared class of a variable, or of a chain of fields after it."""
        own = self.own_class(unit)
        if steps[0] in ("this", "self", self.all[unit].self_name):
            found = own
        else:
            scopes = [unit, *([own] if own and self.family in _IMPLICIT_SELF else [])]
            holder = next((s for s in scopes if steps[0] in self.all[s].variables), None)
            found = self.field_class(holder, steps[0])
        for step in steps[1:]:
            found = self.field_class(found, step)
        return found

    def field_class(self, holder: int | None, name: str) -> int | None:
        written = self.all[holder].variables.get(name) if holder is not None else None
        return self.find_class(holder, written) if written and holder is not None else None

    def resolve(self, unit: int, call: Call) -> int | None:
        own, receiver = self.own_class(unit), call.receiver
        sided = self.family in ("ruby", "javascript")  # static and instance names are apart
        static = self.all[unit].is_static if sided else None
        if call.name in self.macros:
            return None
        if not receiver:
            return self.bare(unit, call, static)
        if receiver in ("super", "base"):
            parent = self.bases[own][:1] if own in self.bases else []
            return self.method(parent[0], call, False, static) if parent and parent[0] else None
        steps = receiver.split(".")
        if (of := self.class_of_value(unit, steps)) is not None:
            on_self = receiver in ("this", "self")
            return self.method(of, call, True, static if on_self or not sided else False)
        if any(steps[0] in self.all[scope].variables for scope in self.outwards(unit)):
            return None
        of = own if receiver == "Self" else self.find_class(unit, receiver)
        if of is None:
            return self.function(self.qualified(unit, receiver, call.name), call)
        if call.name == "new" and self.family != "rust":
            name = _CONSTRUCTORS.get(self.family, self.all[of].name)
            return self.function(self.inside[of].get(name, []), call)
        return self.method(of, call, False, True if sided else None)

    def function(self, found: list[int], call: Call) -> int | None:
        target = _only(self.fitting(found, call))
        return None if target is None or self.all[target].is_class else target

    def bare(self, unit: int, call: Call, static: bool | None) -> int | None:
        if self.family != "java" and call.name in self.all[unit].variables:
            return None
        for scope in self.outwards(unit) if self.family in _IMPLICIT_SELF else ():
            if (of := self.own_class(scope)) is None:
                if self.all[scope].owner:
                    return None
                continue
            line = (of, *self.ancestors(of))
            if any(call.name in self.inside[c] or call.name in self.all[c].variables for c in line):
                return self.method(of, call, True, static)
            if self.family == "ruby" or any(None in self.bases.get(each, ()) for each in line):
                return None  # it may be inherited from outside
        target = self.function(self.named(unit, call.name), call)
        if target is None or self.family != "c" or self.path[target] == self.path[unit]:
            return target
        in_header = ".h" in self.path[target][-4:]
        shared = call.name in self.prototypes and not self.all[target].is_static
        return target if in_header or shared else None
