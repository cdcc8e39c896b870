"""How a call's arguments come to be a function's parameters."""

from askback.codebase.index.python import containers
from askback.codebase.index.python.values import (
    Arguments,
    Constant,
    Entries,
    Function,
    Instance,
    Items,
    Value,
    is_sequence,
    leads_to_code,
)


def spread(written: Arguments, rest: Value) -> Arguments:
    """With `*rest` and each `**mapping` spelt out, as far as they are known."""
    known = is_sequence(rest)
    positional = written.positional + (rest.values if known else ())
    keywords: list[tuple[str | None, Value]] = []
    for name, value in written.keywords:
        if name:
            keywords.append((name, value))
        elif type(value) is Entries:
            keywords += [(str(key.value), held) for key, held in value.pairs]
        else:
            known = False
    return Arguments(positional, tuple(keywords), not known)


def _tells(value: Value, keyed: bool) -> bool:
    """A `keyed` function looks things up by a variable, so constants matter to it too."""
    if type(value) is Instance:
        return value.exact
    return value is not None and (leads_to_code(value) or (keyed and type(value) is Constant))


def telling_arguments(function: Function, arguments: Arguments) -> dict[str, Value]:
    scope, keyed = function.scope, "keyed" in function.scope.traits
    given = dict(zip(scope.positional, arguments.positional, strict=False))
    spare = []
    for name, value in arguments.keywords:
        if name and name in scope.parameters and name not in scope.unnamed:
            given[name] = value
        else:
            spare.append((name, value))
    if function.defaults and not arguments.unpacked:
        given = function.defaults | given
    given = {name: value for name, value in given.items() if _tells(value, keyed)}
    extra, (star, stars) = arguments.positional[len(scope.positional) :], scope.unnamed[:2]
    if (extra or spare) and not arguments.unpacked:
        gathered = {star: Items(extra), stars: containers.as_entries(tuple(spare))}
        if any(_tells(value, False) for value in (*extra, *dict(spare).values())):
            given |= {name: value for name, value in gathered.items() if name}
    return given
