"""What one run of the learner's code did, line by line and call by call."""

from typing import Any

from msgspec import Struct


class Change(Struct, frozen=True):
    """A variable, or an attribute such as `self.size`, that a line gave a new value."""

    name: str
    shown: str
    before: str | None = None  # None when the line made it
    plain: bool = False  # `shown` is a whole Python literal, which a learner could type


class Step(Struct, frozen=True):
    line: int
    source: str
    call: int  # its position in `Trace.calls`
    changes: tuple[Change, ...] = ()
    entered: bool | None = None  # for an `if` or a loop: whether its body ran next
    returned: bool = False  # the call ended on this line


class Call(Struct, frozen=True):
    function: str
    arguments: tuple[tuple[str, str], ...]  # (parameter, value as shown)
    parent: int | None  # the caller's position in `Trace.calls`
    shared: tuple[tuple[str, str], ...] = ()  # outer variables and `self.` attributes, on entry
    result: str | None = None  # None when the call never returned
    plain: bool = False  # `result` is a whole Python literal
    repeated: bool = False  # an earlier call had the same arguments and the same result
    cached: bool = False  # `@cache` answered it, and its body did not run


class Trace(Struct, frozen=True):
    input: list[Any]
    steps: tuple[Step, ...] = ()
    calls: tuple[Call, ...] = ()  # in the order in which they began
    cut: str = ""  # the limit that stopped the run, as a sentence
    fault: str = ""  # what the code raised
    line: int | None = None  # the learner's own line, for a fault
    printed: str = ""
