"""Import statements, as (local name, module, name in that module)."""

import re

from askback.codebase.syntax import kinds

IMPORTS = kinds("import_statement export_statement import_declaration use_declaration")

Imported = tuple[str, str, str]


def imported_names(language: str, statement: str) -> list[Imported]:
    """The local name is "*" for a wildcard, and the last part is "" for a whole module."""
    if language == "go":
        specs = re.findall(r'(\w+ )?"([^"]+)"', statement.removeprefix("import "))
        return [(alias.strip() or path.rpartition("/")[2], path, "") for alias, path in specs]
    if language == "java":
        module, _, name = statement.split()[-1].rstrip(";").rpartition(".")
        return [(name, module.replace(".", "/"), name)]
    if language == "rust":
        return _rust_uses("", re.sub(r"^.*?\buse |;$", "", statement))
    return _script_imports(statement) if language in ("javascript", "typescript") else []


def _rust_uses(prefix: str, tree: str) -> list[Imported]:
    head, brace, rest = tree.strip().partition("{")
    if not brace:
        path, _, alias = (prefix + head).partition(" as ")
        module, _, name = path.removesuffix("::self").rpartition("::")
        return [(alias or name, module.replace("::", "/"), name)] if head else []
    items, depth = [""], 0
    for letter in rest.rpartition("}")[0]:
        depth += (letter == "{") - (letter == "}")
        if letter == "," and not depth:
            items.append("")
        else:
            items[-1] += letter
    return [found for item in items for found in _rust_uses(prefix + head, item)]


def _script_imports(statement: str) -> list[Imported]:
    statement = statement[:3000]
    if default := re.match(r"export default (?:async )?(?:function\*? |class )?(\w+)", statement):
        return [("default", ".", default[1])]
    found = re.match(r"(?:import|export) ([\w$\s,{}*]+) from ['\"]([^'\"]+)['\"]()", statement)
    required = re.fullmatch(r"([^=]+) = require\(['\"]([^'\"]+)['\"]\)(?:\.(\w+))?", statement)
    if not (found := found or required):
        return []
    clause, module, member = found.groups()
    outside, _, listed = re.sub(r"\btype ", "", clause).partition("{")
    names = []
    for item in filter(None, map(str.strip, listed.partition("}")[0].split(","))):
        there, *alias = re.split(r" as |: ?", item)
        names.append((alias[0] if alias else there, module, there))
    for item in filter(None, map(str.strip, outside.split(","))):
        whole = required or item.startswith("*")
        names.append((item.split()[-1], module, (member or "") if whole else "default"))
    return names
