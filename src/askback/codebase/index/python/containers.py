"""Lists and dicts whose contents are known: what is read from them, and what they become."""

from askback.codebase.index.python.values import (
    NOTHING,
    Arguments,
    Constant,
    Entries,
    Items,
    Value,
    is_sequence,
    join,
)


def item(container: Value, key: Value) -> Value:
    if type(key) is not Constant:
        return None
    if type(container) is Entries:
        return dict(container.pairs).get(key)
    if is_sequence(container) and isinstance(key.value, int):
        size = len(container.values)
        return container.values[key.value] if -size <= key.value < size else None
    return None


def with_item(container: Value, key: Value, value: Value) -> Value:
    if type(key) is not Constant:
        return None
    if type(container) is Entries:
        return joined([container, Entries(((key, value),))])
    if type(container) is Items and isinstance(key.value, int) and item(container, key):
        values = list(container.values)
        values[key.value] = value
        return Items(tuple(values))
    return None


def joined(parts: list[Value]) -> Value:
    """Sequences end to end, or dicts merged."""
    if all(map(is_sequence, parts)):
        values = tuple(value for part in parts for value in part.values)
        return Items(values) if len(values) < 100 else None  # doubling must not run away
    if all(type(part) is Entries for part in parts):
        return Entries(tuple({key: held for part in parts for key, held in part.pairs}.items()))
    return None


def iterated(container: Value) -> Items | None:
    if type(container) is Entries:
        return Items(tuple(key for key, _ in container.pairs))
    return container if type(container) is Items else None


def as_entries(keywords: tuple[tuple[str | None, Value], ...]) -> Entries:
    return Entries(tuple((Constant(name), value) for name, value in keywords))


def read_by(container: Value, method: str, given: tuple[Value, ...]) -> Value:
    """What a method of a list or a dict returns."""
    if method == "copy":
        return joined([container])
    if type(container) is Items:
        return item(container, given[0] if given else Constant(-1)) if method == "pop" else None
    held = dict(container.pairs)
    if method in ("get", "pop", "setdefault") and given and type(given[0]) is Constant:
        return held.get(given[0], given[1] if given[1:] else NOTHING)
    if method == "items":
        return Items(tuple(map(Items, container.pairs)))
    return Items(tuple(held.values())) if method == "values" else None


def changed_by(container: Value, method: str, arguments: Arguments) -> Value:
    """What a list or a dict is after a method that changes it."""
    given = arguments.positional
    if arguments.unpacked:
        return None
    if method == "update":
        return joined([container, *given, as_entries(arguments.keywords)])
    if method in ("append", "extend"):
        return joined([container, *given] if method == "extend" else [container, Items(given)])
    if method == "setdefault" and given and type(container) is Entries:
        return with_item(container, given[0], read_by(container, method, given))
    return None


def made_by(builtin: str, arguments: Arguments) -> Value:
    """What a built-in function makes of containers."""
    if arguments.unpacked:
        return None
    if builtin == "dict":
        return joined([*arguments.positional, as_entries(arguments.keywords)])
    rows = [row for each in arguments.positional if (row := iterated(each))]
    if not rows or len(rows) < len(arguments.positional):
        return None
    values, ordered = rows[0].values, all(row.ordered for row in rows)
    match builtin:
        case "list" | "tuple" | "sorted":
            return Items(values, ordered and builtin != "sorted")
        case "reversed":
            return Items(values[::-1], ordered)
        case "enumerate":
            return Items(tuple(Items((None, value)) for value in values), ordered)
        case "zip" if ordered:
            return Items(tuple(map(Items, zip(*(row.values for row in rows), strict=False))))
        case "next" if len(rows) == 1 and values:
            return join(list(values))
    return None
