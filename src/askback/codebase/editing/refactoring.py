"""Whether an edit has removed a design strain."""

from askback.codebase.index.building import read_units
from askback.codebase.index.discovery import Skipped
from askback.codebase.reading.members import Members
from askback.codebase.reading.sources import Source
from askback.codebase.rounds import Refactor
from askback.codebase.solid import strains


def what_remains(work: Refactor, source: Source) -> str:
    """Why the strain is still there after an edit; empty once it is gone. Raises Skipped."""
    units, _ = read_units(work.path, source.text)
    unit = next((each for each in units if each.name == work.unit), None)
    if not unit:
        return f"`{work.unit}` is gone, and its callers still need it."
    if not (node := source.node(unit)):
        raise Skipped("not parsed")
    if work.strain == "open/closed":
        switch = strains.type_switch(source.tree, node)
        return f"It still tests `{switch.subject}` case by case." if switch else ""
    members = Members(source, units, unit)
    if work.strain == "single responsibility":
        if lost := set(work.marks) - {each.short for each in units}:
            return f"`{lost.pop()}` is gone from the file. Move it; its callers still need it."
        groups = [group for group in strains.clusters(members) if group.keys() & set(work.marks)]
        return "Both groups are still in the one class." if len(groups) > 1 else ""
    if work.strain == "dependency inversion":
        wired = strains.wiring(members)
        built = wired and work.marks[0] in wired[1]
        return f"The constructor still always builds `{work.marks[0]}`." if built else ""
    stubs = [
        method.short
        for method, each in members.methods
        if method.short in work.marks and (strains.refuses(each) or strains.is_empty(each))
    ]
    return f"`{stubs[0]}` still has no working body." if stubs else ""
