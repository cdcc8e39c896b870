"""Cutting a statement at its headings."""

import re
from inspect import cleandoc
from typing import NamedTuple

_SAMPLE = r"(?:(?:sample|example) )?"
_HEADINGS = {
    "input format": r"input (?:format|specification|description)",
    "output format": r"output (?:format|specification|description)",
    "input": rf"{_SAMPLE}input(?: ?#?\d+)?",
    "output": rf"(?:expected )?{_SAMPLE}output(?: ?#?\d+)?|expected(?: result)?(?=:)",
    "example": r"(?:for )?(?:examples?|samples?|test cases?)(?: ?#?\d+)?",
    "why": r"explanation(?: \d+)?",
    "constraints": r"constraints?|limits",
    "note": r"notes?|follow[ -]?ups?|custom judge",
    # What a page has below the problem, some of which would give it away.
    "rest": r"hints?(?: \d+)?|(?:related )?topics|similar questions|companies|editorial|solution"
    r"|recommended time.*|seen this question in.*|accepted|discussion.*"
    r"|expected (?:time )?complexit.*|topic tags",
}
_HEADING = re.compile(
    r"[ *-]{0,8}(?:"
    + "|".join(f"({pattern})" for pattern in _HEADINGS.values())
    + r") ?(?:copy)? ?(?::(?P<rest>.*)|\.?)",
    re.IGNORECASE,
)
_CHROME = re.compile(
    r"(?i)copy|easy|medium|hard|solved|attempted|description|problem statement|premium lock icon"
    r"|company tags|task|submit|results|statistics|(?:time|memory) limit.*|[\d.]+ (?:seconds?|mega"
    r"bytes)|(?:in|out)put:? ?(?:standard (?:in|out)put|std(?:in|out))|difficulty: ?\w.*"
    r"|score ?:(?: \d+ points)?|\d+ points"
)
_SNIPPET = re.compile(r"class \w+.*:|def \w+\(.*:|# Definition for .*")
# `f(3) -> 6`, `assert f(3) == 6`, or a doctest with the answer on the next line.
_CALL = re.compile(
    r"(?m)^[ *-]{0,12}(?:assert |(?P<doctest>>>> ))?`?(?P<name>[A-Za-z]\w{0,40})"
    r"\((?P<given>[^a-zA-Z\n].{0,2000}?|\w+ ?=.{1,2000}?)\)`?"
    r"(?(doctest)\n| {0,20}(?:# ?)?(?:->|=>|→|➞|==|returns|should return) )"
)


class Section(NamedTuple):
    kind: str  # a key of _HEADINGS, "text" or "snippet"
    body: str
    inline: bool = False  # it begins on the line of its heading


def sections(text: str) -> list[Section]:
    text = re.sub(r"(?im)^((?:in|out)put)\n(?=standard|std)", r"\1 ", text)
    text = re.sub(r"(?m)^(Example ?\d*:) *(?=Input)", "\\1\n", text)
    text = _without_docstring(text)
    if not re.search(r"(?im)^[ *-]{0,8}(?:sample |example )?input\b", text):
        text = _with_calls_as_examples(text)
    found: list[tuple[str, list[str], bool]] = [("text", [], False)]
    for line in (part for each in text.split("\n") for part in _unjoined(each)):
        bare, current = line.strip(), found[-1][0]
        if _CHROME.fullmatch(bare) and (current == "text" or bare.lower() == "copy"):
            continue
        if _SNIPPET.fullmatch(bare) and current != "snippet":
            found.append(("snippet", [line], False))
        elif heading := _HEADING.fullmatch(bare):
            kind = next(k for k, hit in zip(_HEADINGS, heading.groups(), strict=False) if hit)
            rest = (heading["rest"] or "").strip()
            if kind != "rest" or len(found) > 1:  # above the problem it is only a button
                found.append((kind, [rest], bool(rest)))
        elif current == "snippet" and re.match(r"[A-Z]", line):
            found.append(("text", [line], False))
        else:
            found[-1][1].append(line)
    return [Section(kind, "\n".join(lines).strip(), inline) for kind, lines, inline in found]


def _without_docstring(text: str) -> str:
    """A problem given as a function to fill in: its docstring is the statement."""
    head, quotes, rest = text.partition('"""')
    if not (quotes and head.rstrip().endswith(":") and "def " in head and ">>>" in rest):
        return text
    return f"{cleandoc(rest.partition(quotes)[0])}\n{head}"


def _with_calls_as_examples(text: str) -> str:
    """The function's name and parameters go into a starter, unless one came with the text."""
    if not (first := _CALL.search(text)):
        return text
    name = first["name"]
    named = re.search(rf"\b{name}\(((?:[A-Za-z]\w*(?:, ?|(?=\))))+)\)", text)
    starter = "" if f"def {name}(" in text else f"\ndef {name}({named[1] if named else ''}):"

    def example(call: re.Match[str]) -> str:
        return f"Input: {call['given']}\nOutput: " if call["name"] == name else call[0]

    return _CALL.sub(example, text) + starter


def _unjoined(line: str) -> list[str]:
    """Copying from a page can put a whole example on one line."""
    if not re.match(r"[ *-]{0,8}(?:Input|Output):", line):
        return [line]
    parts = re.split(r"(?<=.)(?=(?:Output|Explanation):)", line.strip(" ").lstrip("*- "))
    return [part.rstrip().removesuffix("->").removesuffix("→") for part in parts]
