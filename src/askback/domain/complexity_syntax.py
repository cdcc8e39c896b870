"""The formula inside `O(…)`: read from text as people type it, and printed one way."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

MAX_LENGTH = 120
MAX_DEPTH = 12


class Formula(NamedTuple):
    """`op` is "number" or "letter" (with `text`), an operator, or a function's name."""

    op: str
    parts: tuple["Formula", ...] = ()
    text: str = ""


ONE = Formula("number", text="1")
_FUNCTIONS = ("log", "sqrt", "min", "max", "α")
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹ⁿᵏᵐ", "0123456789nkm")
_SPELLINGS = (
    (r"\\(?:cdot|times)|[×·⋅∙∗•]", "*"),
    (r"\\(?:left|right)|[\\$`|\u200b\u2061]", ""),
    (r"\*\*", "^"),
    (r"\bo(?=n\^|n?logn)", "order "),
    (r"[−–]", "-"),
    (r"[\[{]", "("),
    (r"[\]}]", ")"),
    (r"√|\b(?:square )?root\b(?: of\b)?", " sqrt "),
    (r"log(?:_?(?:2|10)(?!\d)| base \w+)|\blg|(?<=\bn)lg|\bln\b", "log"),
    (r"\blog of\b", "log"),
    (r"\blinearithmic\b|\blog-?linear\b", "n log n"),
    (r" squared?\b", "^2"),
    (r" cubed?\b", "^3"),
    (r"(?<=\b\w) factorial\b", "!"),
    (r"(?<=\b\w) to the (?:power (?:of )?)?(?=\w\b)", "^"),
    (r"(?<=[\w)]) (?:times|x|by) (?=[\w(])|(?<=\b[mnrk])x(?=[mnck]\b)", " * "),
    (r" plus ", " + "),
    (r"\balpha\b", "α"),
    (r"\blen\((\w+)\)", r"\1"),
    (r"\.(?:length|size)\b(?:\(\))?", ""),
)


def respell(text: str) -> str:
    """The text with each way of writing an operator replaced by the usual one."""
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹ⁿᵏᵐ]+", lambda m: "^" + m[0].translate(_SUPERSCRIPTS), text)
    text = re.sub(r"[^\S\n]+", " ", unicodedata.normalize("NFKC", text))  # 𝑛 and （ become plain
    for pattern, usual in _SPELLINGS:
        text = re.sub(pattern, usual, text, flags=re.IGNORECASE)
    return text


def read(text: str) -> Formula | None:
    """The formula that is the whole of a respelled text."""
    if len(text) > MAX_LENGTH:
        return None
    if not re.search(r"[a-z]1", text, re.IGNORECASE):  # n2 is a pasted n², unless there is an n1
        text = re.sub(r"(?<![a-zA-Z])([nN])([23])\b", r"\1^\2", text)
    words = re.findall(r"\d+(?:\.\d+)?|[a-zA-Z][a-zA-Z_]*(?:\d\b)?|\S", text)
    reader = _Reader([token for word in words for token in _split(word)])
    try:
        formula = reader.sum(0)
    except ValueError:
        return None
    return None if reader.tokens else formula


def _split(word: str) -> list[str]:
    """`nlogn` and `mn` are products; `amount` is one name."""
    if word.lower() in _FUNCTIONS:
        return [word.lower()]
    if glued := re.fullmatch(r"([a-z]{0,2}?)(log|sqrt)(\w*)", word, re.IGNORECASE):
        return [*glued[1], glued[2].lower(), *(_split(glued[3]) if glued[3] else [])]
    return list(word) if re.fullmatch(r"[b-df-hj-np-tv-zA-Z]{2,3}|ve|ev", word) else [word]


class _Reader:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens[::-1]

    def _take(self, *wanted: str) -> str:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else ""

    def sum(self, depth: int) -> Formula:
        terms = [self._product(depth)]
        while sign := self._take("+", "-"):
            term = self._product(depth)
            if sign == "+":  # taking something away never raises a bound
                terms.append(term)
        return joined("+", terms)

    def _product(self, depth: int) -> Formula:
        factors = [self._power(depth)]
        while self.tokens and self.tokens[-1] not in ("+", "-", ")", ","):
            sign = self._take("*", "/")
            if not sign and len(self.tokens[-1]) > 1 and self.tokens[-1] not in _FUNCTIONS:
                raise ValueError("words side by side are prose, not a product")
            factor = self._power(depth)
            if sign == "/":
                factors = [Formula("/", (joined("*", factors), factor))]
            else:
                factors.append(factor)
        return joined("*", factors)

    def _power(self, depth: int) -> Formula:
        base = self._atom(depth)
        if self._take("!"):
            base = Formula("!", (base,))
        return Formula("^", (base, self._power(depth + 1))) if self._take("^") else base

    def _atom(self, depth: int) -> Formula:
        if depth > MAX_DEPTH or not self.tokens:
            raise ValueError("too deep, or cut short")
        if self.tokens[-1] == "(":
            return self._bracketed("", depth)
        token = self.tokens.pop()
        if token in ("min", "max"):
            return self._bracketed(token, depth)
        if token in _FUNCTIONS:
            exponent = self._atom(depth + 1) if self._take("^") else None
            inner = self._atom if self.tokens[-1:] == ["("] else self._power
            applied = Formula(token, (inner(depth + 1),))
            return Formula("^", (applied, exponent)) if exponent else applied
        if not (token.isascii() and token[0].isalnum()):
            raise ValueError(f"unexpected {token}")
        return Formula("number" if token[0].isdigit() else "letter", text=token)

    def _bracketed(self, function: str, depth: int) -> Formula:
        opened = self._take("(")
        parts = [self.sum(depth + 1)]
        while function and self._take(","):
            parts.append(self.sum(depth + 1))
        if not (opened and self._take(")")):
            raise ValueError("unbalanced brackets")
        return joined(function, parts)


def joined(op: str, parts: list[Formula]) -> Formula:
    flat = [inner for part in parts for inner in (part.parts if part.op == op else [part])]
    return Formula(op, tuple(flat)) if len(flat) > 1 else flat[0] if flat else ONE


def letters_of(formula: Formula) -> tuple[str, ...]:
    if formula.op == "letter":
        return (formula.text,)
    return tuple(dict.fromkeys(letter for part in formula.parts for letter in letters_of(part)))


def written(formula: Formula) -> str:
    op, parts = formula.op, formula.parts
    if op == "+":
        return " + ".join(map(written, parts))
    if op == "*":
        text = _enclosed(parts[0], "+")
        for before, part in pairwise(parts):
            tight = part.op == "log" and before.op != "log"
            text += (" " if tight else " * ") + _enclosed(part, "+", "/")
        return text
    if op == "/":
        return f"{_enclosed(parts[0], '+')} / {_enclosed(parts[1], '+', '*', '/')}"
    if op in ("^", "!"):
        base, *exponent = (_enclosed(part, "+", "*", "/", "^", "!", "log") for part in parts)
        return base + op + "".join(exponent)
    if op == "log" and parts[0].op in ("letter", "log"):
        return f"log {written(parts[0])}"
    return f"{op}({', '.join(map(written, parts))})" if parts else formula.text


def _enclosed(formula: Formula, *loose: str) -> str:
    return f"({written(formula)})" if formula.op in loose else written(formula)
