"""The names of emirpasic/gods, which LeetCode imports unasked, and what stands in for them.

Its version 2 is generic. Version 1 has the same names, and is that with `any` for every type.
"""

import re

# By package: its type, the driver's, and how many types that takes.
_CONTAINERS = {
    "arraystack": ("Stack", "Stack", 1),
    "linkedliststack": ("Stack", "Stack", 1),
    "arrayqueue": ("Queue", "Queue", 1),
    "linkedlistqueue": ("Queue", "Queue", 1),
    "priorityqueue": ("Queue", "Heap", 1),
    "binaryheap": ("Heap", "Heap", 1),
    "hashset": ("Set", "Set", 1),
    "redblacktree": ("Tree", "Tree", 2),
    "avltree": ("Tree", "Tree", 2),
    "treemap": ("Map", "TreeMap", 0),
}
_OTHERS = r"btree|(tree|hash|linkedhash)\w*(map|set)|(array|\w+linked)list|circularbuffer"
PACKAGE = re.compile("|".join([*_CONTAINERS, _OTHERS]))
MISSING = (
    "This code uses a part of emirpasic/gods that is missing here. There are its stacks, queues, "
    "heaps, `hashset`, `redblacktree` and version 1's `treemap`; or use a slice or a map."
)


def stand_in(package: str, member: str, has_types: bool) -> str | None:
    """The driver's name for `package.member`. `has_types` is whether `[…]` follows."""
    if package == "utils":
        is_order = re.fullmatch(r"(U?Int\d*|Float\d+|String|Byte|Rune)Comparator", member)
        return "Natural" if is_order else {"Comparator": "Comparator"}.get(member)
    if package not in _CONTAINERS:
        return None
    theirs, ours, count = _CONTAINERS[package]
    names = {theirs: ours, "NewWith": f"New{ours}With"}
    names |= dict.fromkeys(("New", "NewWithIntComparator", "NewWithStringComparator"), f"New{ours}")
    if ours == "Tree":
        names["Node"] = "Entry"
    if member not in names or (has_types and not count):
        return None
    is_settled = has_types or not count or names[member] == "NewHeapWith"  # by its comparator
    return names[member] if is_settled else f"{names[member]}[{', '.join(['any'] * count)}]"
