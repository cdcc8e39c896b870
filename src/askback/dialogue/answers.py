"""Picking a value or a choice out of a sentence, such as "oh, indexes. [1, 2]"."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from askback.domain.errors import AskbackError
from askback.domain.values import read_value


class Unreadable(Exception):
    """The message holds no answer of the kind that was asked for."""


_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve"
_SPELT = {word: str(value) for value, word in enumerate(_COUNTING.split())}
_SPELT |= {"once": "1", "twice": "2"}
_NUMBER = re.compile(r"(?<![\w.])-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?(?:/[1-9]\d*)?(?!\w)")
_REASON = re.compile(r"\b(?:because|since|as|cause)\b|\s[(—]|\s-\s(?=[a-z])")
_NOTHING = re.compile(r"\b(?:empty|nothing|none|null|nil)\b")
_TYPED = re.compile(
    r"""("(?:\\.|[^"\\])*")|\b(nullptr|undefined)\b"""
    r"|(?:\bnew \w+ ?(?:\[\])+|(?:\[\]){1,3}\w+|\bvector<[\w<> ]+>) ?(?=\{)"
    r"|\b(?:List\.of|Arrays\.asList)(?=\(.*,)"
)
_LEAD_IN = re.compile(
    r"^(?:(?:oh|ok|hm+|so|well|maybe|probably|then|i think|i guess|i'?d say|i pick|is it|it'?s"
    r"|it is"
    r"|its|it returns?|returns?|the answer is|answer|options?|order|both)\b\W*)*"
)


def without_types(text: str) -> str:
    """`new int[]{1, 2}`, `[]int{1, 2}` and `nullptr` as plain values. Strings stay as they are."""
    return _TYPED.sub(lambda found: found[1] or ("null" if found[2] else ""), text)


def value_in(text: str, like: Any) -> Any:
    """The value that the text gives, where one of the same sort as `like` is wanted."""
    text = without_types(re.sub(r"−|–(?=\d)", "-", text[:2000]).replace("`", "")).strip()
    if isinstance(like, bool):
        return _truth(text.lower())
    if isinstance(like, int | float):
        return _number(text.lower())
    if isinstance(like, str):
        return _string(text, like)
    if like is None:
        return None if _NOTHING.search(text.lower()) else _literal(text)
    return _collection(text, like)


def agrees(said: Any, key: Any) -> bool:
    """Equality, with the rounding that working by hand brings."""
    if isinstance(key, list):
        pairs = isinstance(said, list | tuple) and len(said) == len(key)
        return bool(pairs) and all(map(agrees, said, key))
    if isinstance(key, float) and isinstance(said, int | float) and abs(said) < 1e300:
        rounded = said != 0 and abs(key) >= 0.05 and abs(said - key) <= 0.00501
        return bool(rounded) or math.isclose(said, key, rel_tol=0.005, abs_tol=1e-6)
    if isinstance(key, str) and type(said) is int:
        return str(said) == key
    return bool(said == key)


def picks_in(text: str, options: Sequence[str]) -> list[int]:
    """The options meant, in the order given: by letter, by number or in their own words."""
    plain = text.lower().strip()
    if exact := [i for i, option in enumerate(options) if _bare(option) == _bare(plain)]:
        return exact
    letters = "abcdefghijklmnopqrstuvwxyz"[: len(options)]
    head = re.split(r"[.:;]\s|,\s(?=[a-z']{4})", _REASON.split(_LEAD_IN.sub("", plain))[0])[0]
    tokens = [word for word in re.findall(r"\w+", head) if word not in ("and", "then")]
    marks = "".join(tokens).translate(str.maketrans("123456789"[: len(letters)], letters[:9]))
    spelt_out = len(tokens) == 1 or all(len(token) == 1 for token in tokens)
    if spelt_out and marks and set(marks) <= set(letters) and len(set(marks)) == len(marks):
        return [letters.index(mark) for mark in marks]
    if ordinal := re.fullmatch(r"(?:the )?(first|second|third|fourth|last)(?: one)?\W*", head):
        position = ["last", "first", "second", "third", "fourth"].index(ordinal[1]) - 1
        return [position % len(options)]
    quoted = [i for i, option in enumerate(options) if _bare(plain) in _bare(option)]
    if len(quoted) == 1 and len(plain) > 10:
        return quoted
    raise Unreadable


def _bare(text: str) -> str:
    return text.lower().replace("`", "").strip(" .?!")


def _literal(text: str) -> Any:
    try:
        return read_value(text)
    except AskbackError:
        raise Unreadable from None


def _truth(text: str) -> bool:
    literal = {word == "true" for word in re.findall(r"(?<!not )\b(?:true|false)\b", text)}
    if len(literal) == 1:
        return True in literal
    opening = _LEAD_IN.sub("", text)
    if re.match(r"(?:no|n|nope|invalid|not (?:true|valid))\b|f\W*$", opening) and not literal:
        return False
    if re.match(r"(?:yes|y|yeah|yep|valid)\b|t\W*$", opening) and not literal:
        return True
    raise Unreadable


def _numbers(text: str) -> list[int | float]:
    found = []
    for written in _NUMBER.findall(text):
        top, _, bottom = written.partition("/")
        value = int(top) if re.fullmatch(r"-?\d{1,40}", top) else float(top)
        found.append(value / float(bottom) if bottom else value)
    return found


def _number(text: str) -> int | float:
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    text = re.sub(r"\b(?:minus|negative) (?=\d)", "-", text)
    text = re.sub(r"(?<=\d) ?%(?! ?\d)", "/100", text)
    claim = _REASON.split(text)[0]
    conclusion = re.split(r"=|->|→|\bso\b|\bis\b", claim)[-1]
    spelt = re.sub(r"[a-z]+", lambda word: _SPELT.get(word[0], word[0]), claim)
    lead = (
        re.split(r"[:,.;] ", claim)[0]
        if re.match(r"-?\d+(?: [a-z]+)?(?::|[,.;] [a-z])", claim)
        else ""
    )
    for part in (claim, lead, conclusion, text, spelt if len(claim.split()) <= 4 else ""):
        if len(found := set(_numbers(part))) == 1:
            return found.pop()
    if re.fullmatch(r"(?:none|nothing|never)\W*", text):
        return 0
    raise Unreadable


def _string(text: str, like: str) -> str:
    if quoted := re.findall(r"""(?<!\w)["“'‘](.*?)["”'’](?!\w)""", text):
        return str(quoted[-1])
    if text == like:
        return text
    if _NOTHING.search(text.lower()) or not text:
        if text:
            return ""
        raise Unreadable
    lead_in = _LEAD_IN.match(text.lower())
    rest = text[lead_in.end() if lead_in and " " in text else 0 :].rstrip(".?")
    if " " in rest and " " not in like:
        raise Unreadable
    return rest


def _collection(text: str, like: Any) -> Any:
    with suppress(Unreadable):  # several values with no brackets round them all
        if isinstance(whole := _literal(text), list) and _depth(whole) == _depth(like):
            return whole
    if bracketed := _outermost(text):
        nested = isinstance(like, list) and like and isinstance(like[0], list)
        try:
            values = [_literal(each) for each in bracketed]
        except Unreadable:
            rows = _outermost(inner := bracketed[-1][1:-1]) if nested else []
            values = [_loose(row[1:-1], like[0]) for row in rows] or [_loose(inner, like)]
        # Rows typed without the outer brackets.
        flat = all(isinstance(row, list) and row and not isinstance(row[0], list) for row in values)
        return values if nested and flat else values[-1]
    if _NOTHING.search(text.lower()) and not re.search(r"[\d,]", text):
        return []
    return _loose(text, like)


def _depth(value: Any) -> int:
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0


def _loose(text: str, like: Any) -> list[Any]:
    """A flat list typed with no brackets or no quotes."""
    words = [
        word.strip("'\"")
        for word in re.split(r"[,\s]+|->|(?<=\d)[x×](?=\d)", text)
        if word not in ("", "and")
    ]
    if isinstance(like, list) and like and all(isinstance(each, str) for each in like):
        return list(words)
    try:
        return [_literal(word.lower()) for word in words] or _literal("")
    except Unreadable:
        if numbers := _numbers(_REASON.split(text)[0]):
            return list(numbers)
        raise


def _outermost(text: str) -> list[str]:
    """The top-level bracketed stretches, leaving out a remark in parentheses."""
    spans, depth, start = [], 0, 0
    for position, char in enumerate(text):
        if char in "[({":
            start, depth = (start if depth else position), depth + 1
        elif char in "])}" and depth:
            depth -= 1
            if not depth and not text[start - 1 : start].isalnum():
                spans.append(text[start : position + 1])
    square = [span for span in spans if span[0] != "("]
    return square or [span for span in spans if re.fullmatch(r"[\d\s,().-]+", span) and "," in span]
