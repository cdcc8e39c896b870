"""Cutting a statement at its headings."""

import re
from typing import NamedTuple

_SAMPLE = r"(?:(?:sample|example) )?"
_HEADINGS = {
    "input format": r"input (?:format|specification|description)",
    "output format": r"output (?:format|specification|description)",
    "input": rf"{_SAMPLE}input(?: ?#?\d+)?",
    "output": rf"(?:expected )?{_SAMPLE}output(?: ?#?\d+)?",
    "example": r"(?:for )?(?:examples?|samples?)(?: ?#?\d+)?",
    "why": r"explanation(?: \d+)?",
    "constraints": r"constraints?|limits",
    "note": r"notes?|follow[ -]?ups?|custom judge",
    # What a page has below the problem, some of which would give it away.
    "rest": r"hints?(?: \d+)?|(?:related )?topics|similar questions|companies|editorial|solution"
    r"|recommended time.*|seen this question in.*|accepted|discussion.*",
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
    r"bytes)|(?:in|out)put:? ?(?:standard (?:in|out)put|std(?:in|out))"
)
_SNIPPET = re.compile(r"class \w+.*:|def \w+\(.*:|# Definition for .*")


class Section(NamedTuple):
    kind: str  # a key of _HEADINGS, "text" or "snippet"
    body: str
    inline: bool = False  # it begins on the line of its heading


def sections(text: str) -> list[Section]:
    text = re.sub(r"(?im)^((?:in|out)put)\n(?=standard|std)", r"\1 ", text)
    text = re.sub(r"(?m)^(Example ?\d*:) *(?=Input)", "\\1\n", text)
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


def _unjoined(line: str) -> list[str]:
    """Copying from a page can put a whole example on one line."""
    if not re.match(r" *(?:Input|Output):", line):
        return [line]
    return re.split(r"(?<=.)(?=(?:Output|Explanation):)", line.strip())
