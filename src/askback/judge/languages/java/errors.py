"""What javac said, as one complaint; and a second try where the code only needs a newer `List`."""

import re
from collections.abc import Callable
from typing import NamedTuple

from askback.domain.errors import AskbackError
from askback.judge.languages.java.source import name_of, parsed
from askback.judge.languages.syntax import (
    span,
    spliced,
)

_ERROR = re.compile(
    r"^(?P<file>\w+)\.java:(?P<line>\d+): error: (?P<headline>.*)\n.*\n(?P<indent>[ \t]*)\^\n"
    r"(?P<details>(?: .*\n)*)",
    re.MULTILINE,
)
_LIST_ENDS = {"getFirst", "getLast", "removeFirst", "removeLast", "addFirst", "addLast", "reversed"}
_NEW_IN_21 = _LIST_ENDS | {"clamp", "repeat", "firstEntry", "lastEntry", "putFirst", "putLast"}
_NEW_IN_21 |= {"pollFirstEntry", "pollLastEntry", "sequencedKeySet", "sequencedEntrySet"}
_NEW_IN_21 |= {"sequencedValues", "SequencedCollection", "SequencedSet", "SequencedMap"}


class Error(NamedTuple):
    line: int | None
    column: int
    headline: str
    details: str

    @property
    def unknown(self) -> str:
        """The method or class that could not be found, if that is the trouble."""
        found = re.search(r"symbol: +(?:method|class) (\w+)", self.details)
        return found[1] if found else ""

    def complaint(self, version: Callable[[], str]) -> str:
        # What follows these is the compiler's working: each overload tried, each type variable.
        details = re.split(r"^ +(?:where |method |constructor )", self.details, flags=re.M)[0]
        said = "; ".join(filter(None, map(str.strip, [self.headline, *details.split("\n")])))
        said = re.sub(r"; symbol: +(.*?)(; location: (class \S+$)?|$)", _symbol, said)
        if self.unknown in _NEW_IN_21 and int(release := version().split(".")[0] or 21) < 21:
            said += f". The library's `{self.unknown}` needs Java 21, and yours is Java {release}"
        return said.replace(";;", ";")


def errors_in(said: str) -> list[Error]:
    """The learner's come before any that they cause in the provided classes."""
    found = [
        Error(
            int(each["line"]) if each["file"] == "Solution" else None,
            len(each["indent"]),
            each["headline"],
            each["details"],
        )
        for each in _ERROR.finditer(said)
    ]
    if not found:
        raise AskbackError(f"`javac` failed, through no fault of your code: {said[:600].strip()}")
    return sorted(found, key=lambda each: not each.line)


def with_list_ends(source: str, errors: list[Error]) -> str:
    """`path.getLast()` becomes `ListEnds.of(path).getLast()`, wherever javac did not know it."""
    places = {(each.line, each.column) for each in errors if each.unknown in _LIST_ENDS}
    root, pieces = parsed(source), []
    for call in root.find_all(kind="method_invocation"):
        if name_of(call) in _LIST_ENDS and (receiver := call.field("object")):
            dot = next(each for each in call.children() if each.kind() == ".").range().start
            if (dot.line + 1, dot.column) in places:
                start, end = span(receiver)
                pieces += [(start, "askback.ListEnds.of("), (end, ")")]
    return spliced(root, pieces) if pieces else source


def _symbol(found: re.Match[str]) -> str:
    return f": {found[1]}" + (" in " if found[2] and not found[3] else "")
