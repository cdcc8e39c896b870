"""Edits to JSON with comments that leave every other byte where it was."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

Place = Sequence[str | int]  # keys and indices, from the top down

_STRING = r'"(?:\\.|[^"\\])*+"?'  # one that is left open runs to the end, and is read only once
_COMMENT = re.compile(rf"({_STRING})|//[^\r\n]*|/\*.*?\*/", re.DOTALL)
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*[\]}}])")
_GAP = re.compile(r"[\s,:]*")
_COMMA = re.compile(r"\s*,")


class _Member(NamedTuple):
    start: int
    value: int
    end: int


def read(text: str) -> Any:
    """Raises ValueError."""
    return json.loads(_blanked(_LAST_COMMA, _blanked(_COMMENT, text)))


def put(text: str, place: Place, value: Any) -> str:
    """Makes the parents that are missing. A new member comes first in its parent."""
    plain = _blanked(_LAST_COMMA, _blanked(_COMMENT, text))
    start = len(plain) - len(plain.lstrip())
    for depth, step in enumerate(place):
        if plain[start] != ("{" if isinstance(step, str) else "["):
            name = ".".join(map(str, place[:depth])) or "the top level"
            raise ValueError(f"{name} is not {'an object' if isinstance(step, str) else 'a list'}")
        members, close = _members(plain, start)
        if step not in members:
            for below in reversed(place[depth + 1 :]):
                value = {below: value} if isinstance(below, str) else [value]
            key = f"{json.dumps(step)}: " if isinstance(step, str) else ""
            added = _new_line(text, depth + 1) + key + _written(text, value, depth + 1)
            inside = text[start + 1 : close]
            after = "," if members else "" if "\n" in inside else _new_line(text, depth)
            return text[: start + 1] + added + after + text[start + 1 :]
        _, start, end = members[step]
    return text[:start] + _written(text, value, len(place)) + text[end:]


def remove(text: str, place: Place) -> str:
    """Parents that are left with nothing in them, not even a comment, go too."""
    bare = _blanked(_COMMENT, text)
    plain = _blanked(_LAST_COMMA, bare)
    start = len(plain) - len(plain.lstrip())
    for step in place[:-1]:
        start = _members(plain, start)[0][step].value
    members, close = _members(plain, start)
    first, _, end = members[place[-1]]
    head = text[:first].rstrip()
    if comma := _COMMA.match(bare, end):
        tail = text[end : comma.end() - 1] + text[comma.end() :]
    else:
        tail = text[end:]
        if len(members) > 1:
            before = bare.rindex(",", start, first)
            head = head[:before] + head[before + 1 :]
    if len(head) > len(bare[:first].rstrip()) and not re.match(r"[ \t]*[\r\n]", tail):
        head += _new_line(text, len(place))  # or a line comment would swallow what follows
    if len(members) == 1 and not (text[start + 1 : first] + text[end:close]).strip(", \t\r\n"):
        return remove(text, place[:-1]) if place[:-1] else text[: start + 1] + text[close:]
    return head + tail


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    """Spaces take the place of what goes, so that offsets and line numbers hold."""
    return pattern.sub(lambda found: found[1] or re.sub("[^\n]", " ", found[0]), text)


def _members(plain: str, start: int) -> tuple[dict[str | int, _Member], int]:
    """Those of the object or list that opens at `start`, and where it closes."""
    decode = json.JSONDecoder().raw_decode
    members: dict[str | int, _Member] = {}
    first = _past_gap(plain, start + 1)
    while plain[first] not in "]}":
        key, at = decode(plain, first) if plain[start] == "{" else (len(members), first)
        value = _past_gap(plain, at)
        end = decode(plain, value)[1]
        members[key] = _Member(first, value, end)
        first = _past_gap(plain, end)
    return members, first


def _past_gap(plain: str, at: int) -> int:
    gap = _GAP.match(plain, at)
    assert gap
    return gap.end()


def _indent(text: str) -> str:
    found = re.search(r'^([ \t]+)"', text, re.MULTILINE)
    return found[1] if found else "  "


def _new_line(text: str, depth: int) -> str:
    return ("\r\n" if "\r\n" in text else "\n") + _indent(text) * depth


def _written(text: str, value: Any, depth: int) -> str:
    lines = json.dumps(value, indent=_indent(text), ensure_ascii=False)
    return lines.replace("\n", _new_line(text, depth))
