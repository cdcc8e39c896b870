"""Reading a request in plain words: what is wanted, and about which problem."""

import re
from typing import Literal, NamedTuple

from askback.dialogue.engine import Opening

Goal = Literal[Opening, "progress", "next", "plan", "resume"]

_THIS = r"(?:it|this(?: one| problem)?|that(?: one)?)"
# The first that fits wins, and every one that fits is cut out of the subject.
_PHRASES: tuple[tuple[Goal, str], ...] = (
    (
        "progress",
        r"how am i doing|how'?m i doing"
        r"|(?:(?:show|what are|what'?s|review)(?: me)? )?my (?:weakness(?:es)?|weak spots|progress"
        r"|stats)|^progress$",
    ),
    (
        "next",
        r"^(?:what(?:'?s| is)? (?:next|due|up)(?: today)?"
        r"|what should i (?:do|study|practi[sc]e)(?: next| today)?|next|today)$",
    ),
    ("plan", r"^(?:(?:show|what'?s)(?: me)? )?(?:my |the )?plan$"),
    ("resume", r"^(?:resume|continue|carry on)(?: (?:my|the) (?:lesson|interview))?$"),
    ("review", rf"just review(?: {_THIS})?|refresh my memory(?: o[nf]| about)?|^review\b"),
    (
        "recall",
        rf"(?:quiz|test|drill|challenge|interview) me(?: on| about| with)?(?: {_THIS}\b)?"
        r"|test my recall(?: o[nf])?"
        r"|(?:(?:give me|do|start|run) )?(?:an? )?(?:mock|practi[cs]e) interview(?: me)?(?: on"
        r"| for| with| about)?|simulate an interview(?: on| for| with)?|(?:in )?recall mode(?: on"
        r"| for)?|i know this problem|^recall\b",
    ),
    (
        "knows it",
        rf"i already know(?: the (?:solution|answer)(?: to| for| of)?| how to solve| {_THIS}\b)?"
        r"|i know the solution(?: to| for| of)?",
    ),
    (
        "seen before",
        rf"i(?:'ve| have)? (?:done|seen|solved|did)(?: {_THIS} before| {_THIS}\b(?=.* before)"
        rf"|(?=.* before))|(?<=.)\bbefore$|i remember(?: {_THIS}\b)?",
    ),
    (
        "learning",
        r"teach me(?: about| how to (?:solve|implement|build))?|explain(?: to me)?|walk me through"
        r"|help me (?:understand|with|solve)|how (?:to|do i|do you) (?:solve|implement|build)"
        r"|break down|^(?:implement|learn|solve|build)\b(?= )",
    ),
)
_PADDING = re.compile(
    r"^(?:(?:please|can you|could you|i want to|i'?d like to|let'?s|hey|hi|but|and|so)\b\W*)+"
    r"|\W+(?:please|for me|to me|from scratch|again|problem)$"
)


class Request(NamedTuple):
    goal: Goal
    subject: str  # in the learner's own letter case, since it may be a path


def read_request(words: str) -> Request:
    text = " ".join(words[:500].replace("’", "'").split()).rstrip("?!")
    text = _unpadded(text.removesuffix(".") if text[-2:-1].isalnum() else text)
    goals: list[Goal] = []
    for goal, pattern in _PHRASES:
        text, found = re.subn(rf"(?<!\w)(?:{pattern})(?!\w)", " ", text, flags=re.IGNORECASE)
        goals += [goal] * found
        text = text.strip(" ,;:")
    if "learning" in goals and goals[0] in ("seen before", "knows it"):
        goals.reverse()  # they have said which they want
    subject = _unpadded(re.sub(r"^\. |\.$(?<=\w\.)", "", " ".join(text.split())))
    works = re.fullmatch(r"how (?:does |do )?(.+?) works?", subject, re.IGNORECASE)
    return Request(goals[0] if goals else "learning", works[1] if works else subject)


def _unpadded(text: str) -> str:
    while (shorter := re.sub(_PADDING.pattern, "", text, flags=re.IGNORECASE).strip(" ,")) != text:
        text = shorter
    return text
