"""The numbers in a statement's constraints."""

import re
from collections.abc import Iterable
from itertools import pairwise
from math import prod

_NUMBER = re.compile(r"(-?)((?:\d+(?:\^\d{1,2})?\*)*\d+(?:\^\d{1,2})?)([+-]\d+)?", re.ASCII)
_NODES = re.compile(
    r"(?i)(number of (?:the )?nodes|values?)\b.{0,60}?range \[([^,\]]{1,20}),([^\]]{1,20})\]"
)
_FIGURE = r"(-?\d[\d^*,]*(?: [*+-] \d[\d^]*)?|\w\b|the length of \w+)"
_SUBJECT = r"(?i)^(each|every|all)?(?: [a-z]+ (?:in|of))? ?([\w.\[\]]+) (?:is|are|lies?|will be) "
_IN_WORDS = re.compile(
    rf"{_SUBJECT}(?:between|from|either|in the range) \[?{_FIGURE}(?: and| to| or|,) ?{_FIGURE}"
    r"\]?(?:,? \(?inclusive\)?)?$"
)


class Bounds:
    """A term is `k`, `nums[]` for its items, `len(nums)`, `len(grid[])`, `nodes` or `val`."""

    def __init__(self, constraints: Iterable[str]) -> None:
        self.lows: dict[str, int] = {}
        self.highs: dict[str, int] = {}
        self.orders: set[tuple[str, str]] = set()  # (lesser, greater), where neither is a number
        self._same: list[set[str]] = []
        for rule in constraints:
            self._read(rule[:300])

    def names(self, term: str) -> set[str]:
        """The term, and those that are said to equal it."""
        return {term}.union(*(group for group in self._same if term in group))

    def of(self, *terms: str) -> tuple[int | None, int | None]:
        """The least and greatest value of the first of these terms that has one."""
        names = [name for term in terms for name in sorted(self.names(term))]
        return (
            next((self.lows[name] for name in names if name in self.lows), None),
            next((self.highs[name] for name in names if name in self.highs), None),
        )

    def is_under(self, lesser: str, greater: str) -> bool:
        return any((a, b) in self.orders for a in self.names(lesser) for b in self.names(greater))

    def _read(self, rule: str) -> None:
        if ranged := _NODES.search(rule):
            subject = "val" if ranged[1].lower().startswith("val") else "nodes"
            rule = f"{ranged[2]} <= {subject} <= {ranged[3]}"
        elif said := _IN_WORDS.match(rule.rstrip(". ")):
            high = re.sub(r"the length of (\w+)", r"len(\1)", said[4])
            rule = f"{said[3]} <= {said[2]}{'[]' if said[1] else ''} <= {high}"
        rule = re.sub(r"(?i)(?:the )?(?:number of nodes|length of the list)[a-z ]*", "nodes", rule)
        rule = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", rule.rstrip(". "))
        # "1 <= n <= 100, 1 <= k <= n" is two rules, and "1 <= m, n <= 100" is one.
        for clause in re.split(r";| and | where | for |, ?(?=-?\d[^<,]*<)", rule):
            if ">" in clause and "<" not in clause:
                clause = "".join(reversed(re.split("(>=?)", clause))).replace(">", "<")
            if "<" in clause:
                self._chain(clause)
            elif "=" in clause and "!" not in clause:
                self._same.append(terms := {_term(each) for each in re.split("==?", clause)})
                for value in filter(None, map(_value, terms)):
                    self.lows |= dict.fromkeys(terms, value)
                    self.highs |= dict.fromkeys(terms, value)

    def _chain(self, clause: str) -> None:
        pieces = re.split(r"(<=?)", clause)
        sides = [[_term(each) for each in re.split(",|==", side)] for side in pieces[::2]]
        low, high = _value(sides[0][-1]), _value(sides[-1][0])
        for term in (term for side in sides for term in side if _value(term) is None):
            if low is not None:
                self.lows.setdefault(term, low + (pieces[1] == "<"))
            if high is not None:
                self.highs.setdefault(term, high - (pieces[-2] == "<"))
        for lesser, greater in pairwise(sides):
            self.orders |= {(a, b.removesuffix("-1")) for a in lesser for b in greater}


def _term(text: str) -> str:
    text = re.sub(r"\[\w*\]|_[ij]\b", "[]", text.replace(" ", "").replace("**", "^"))
    text = re.sub(r"(?<=\d)[x×](?=\d)", "*", re.sub(r"(?<=\d)e(?=\d)", "*10^", text))
    text = re.sub(r"^(.+)\.(?:length|size)(?:\(\))?|^\|(.+)\|", r"len(\1\2)", text)
    return "val" if text.lower().endswith("node.val") else text


def _value(text: str) -> int | None:
    if not (found := _NUMBER.fullmatch(text)):
        return None
    powers = (factor.partition("^") for factor in found[2].split("*"))
    size: int = prod(int(base) ** int(exponent or 1) for base, _, exponent in powers)
    value = (-size if found[1] else size) + int(found[3] or 0)
    return max(-(2**62), min(value, 2**62))
