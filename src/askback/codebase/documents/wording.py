"""Wording that no test can check, and the form that each of a business analyst's gates asks for."""

import re
from typing import NamedTuple

from askback.codebase.rounds import Rewrite

_LOOSE = {
    "unmeasured": r"(?<!fail )fast(?!-)|quickly|promptly|soon(?! as)|timely|instantly"
    r"|efficient(ly)?|user-friendly|easy|easily|intuitive(ly)?|robust|scalable|reliabl[ey]"
    r"|seamless(ly)?|smooth(ly)?|performant|reasonabl[ey]|adequate(ly)?"
    r"|high[- ](performance|quality)|highly \w+"
    r"|(a )?large (numbers?|amounts?|volumes?)|a lot of|(?<!at )a (few|while)|several|nice(ly)?"
    r"|(?<=be )(slow|responsive|simple|flexible|modern|secure|quick)|too (long|slow\w*)"
    r"|(heavy|high|normal) (load|traffic)|frequently|regularly|periodically",
    "unsaid": r"appropriate(ly)?|properly|correctly|gracefully|suitabl[ey]|meaningful|sensibl[ey]"
    r"|helpful|as (needed|necessary|expected)|(if|where|when|whenever) (possible|necessary|needed)"
    r"|(if|where|as) applicable|securely|prominently|clear(?= (error|message|instruction|label))"
    r"|as \w+ as possible|proper|relevant|the expected|works(?=\W*$)"
    r"|(?<=the )correct(?! (password|PIN|credentials|code|answer))",
    "unfinished": r"etc\b\.?|and so on|and/or|various",
    "undecided": r"(?-i:TBD|TBC|TODO)|to be (decided|determined|confirmed|defined)",
}
WHY_LOOSE = {
    "unmeasured": "gives no number or threshold, so two testers could disagree on the same result",
    "unsaid": "leaves the real rule in the author's head",
    "unfinished": "leaves the list open, so nobody can say when it is complete",
    "undecided": "marks a decision that has not been made",
}
_LOOSE_WORD = re.compile(
    "|".join(rf"(?<![\w/.-])(?P<{kind}>{words})(?![\w/-])" for kind, words in _LOOSE.items()),
    re.IGNORECASE,
)
_QUOTED = re.compile(r"`[^`]*`|\"[^\"]*\"|“[^”]*”|<\w[^>]*>|\]\([^)]*\)|https?://\S+")
_REASON = re.compile(r"(?i)\bso that\b(?:(?!TB[DC])[^.;])*")  # says why, and demands nothing
_SPELT = r"\b(one|two|three|four|five|six|seven|eight|nine|ten|twice)\b"
_NUMBER = rf"(?<![\w.-])\d|{_SPELT}"
_ACTIONS = re.compile(
    r"\b(display|show|send|creat|stor|sav|delet|redirect|return|reject|calculat|produc|export|retry"
    r"|click|submit|enter|upload|download|includ|print|search|pay|cancel|refund|import|sort|log in"
    r"|load|list|edit|updat|remov|open|select|email|encrypt|expir)(e|e?s|ed)?\b"
)
_FIGURE = re.compile(
    rf"(\d[\d.,]*|{_SPELT}) ?(%|(m?s|sec\w*|min\w*|hours?|days?|[KMG]B|clicks?)\b)"
)
_NAMED = re.compile(  # CSV, or the "Orders" of "Orders shall"
    r"\b(?!MUST|SHALL|SHOULD|MAY|NOT|REQ|RECOMM|OPTIONAL|WHEN|THEN|THE|AND|WHILE)[A-Z]{3,5}\b(?!-)"
    r"|^(?!This)[A-Z][a-z]{3,}s(?= (?i:shall|must|should)\b)"
)
FAILURE = (
    r"\b(errors?|fail(s|ed|ure|ing)?|invalid|reject\w*|denied|refus\w+|declined|expired|wrong)\b"
)

# What a rewrite must contain to get through each gate, and how to ask for it.
FORMS = {
    "actor": (r"\bas (an?|the) \w+", "Say who wants it: “As a …”."),
    "goal": (r"\bI(’d|'d| would)? (want|need|like|can)\b \w+", "Say what they want: “I want …”."),
    "benefit": (r"\b(so that|in order|so (I|we)) \w+", "Say why it matters: “so that …”."),
    "acceptance criteria": (
        r"\b(given|when)\b[\s\S]+\bthen\s+\S+\s+\S+",
        "Give one checkable case: “When …, then …”.",
    ),
    "outcome": (r"\bthen\s+\S+\s+\S+", "Say what can be seen afterwards: “Then …”."),
    "failure case": (
        rf"(?=[\s\S]*\b(if|when|given)\b)[\s\S]*({FAILURE}|\b(not|cannot|no)\b)",
        "Say what happens when it goes wrong: “If …, then …”.",
    ),
    "unmeasured": (_NUMBER, "Give a number that a test could check."),
}
_FILLER = {"shall", "must", "should", "will", "want", "given", "when", "then"}
_FILLER |= {"that", "with", "from", "under", "within", "able"}


class Loose(NamedTuple):
    kind: str
    words: str


def loose_words(sentence: str) -> list[Loose]:
    """A word like "fast" is let off when the sentence also gives a figure."""
    found = _LOOSE_WORD.finditer(_REASON.sub("", _QUOTED.sub('""', sentence)))
    loose = dict.fromkeys(Loose(str(each.lastgroup), each[0]) for each in found)
    return [each for each in loose if each.kind != "unmeasured" or not _FIGURE.search(sentence)]


def definite_phrases(sentence: str) -> list[str]:
    """Phrases that name one thing, and so are not where the sentence goes vague."""
    follows = r"shall|must|should|is|are|to|of|in|on|for|from|with|by|and|or|when|then|if|as|has"
    articles = "[Tt]he|[Ee]ach|[Ee]very|its|their|my|[Aa]n?"
    thing = "name|number|page|form|list|address|file|button|screen|field|id|date|report|account"
    nouns = rf"\b(?:{articles}) (\w{{3,}})(?: (?:{thing})s?)?(?= (?i:{follows})\b|[.,;:]|$)"
    soft = r"same|most|best|few|way|time|right|able|order|case|fact|following|need|lot|number|while"
    phrases = [each[0] for each in _QUOTED.finditer(sentence) if each[0][0] in '`"“']
    plain = _QUOTED.sub("", sentence)
    for pattern in (_FIGURE, _NAMED):
        phrases += [each[0] for each in pattern.finditer(plain)]
    phrases += [each[0] for each in re.finditer(nouns, plain) if not re.fullmatch(soft, each[1])]
    phrases += [each[0] for each in _ACTIONS.finditer(_LOOSE_WORD.sub("", plain))]
    firm = [p for p in dict.fromkeys(phrases) if not _LOOSE_WORD.search(p) and len(p) < 50]
    return [each for each in firm if not any(each in other for other in firm if other != each)]


def _stems(text: str) -> set[str]:
    words = set(re.findall(r"[a-z]{4,}|\d+", _LOOSE_WORD.sub("", text).lower())) - _FILLER
    return {word[:5].removesuffix("s") for word in words}


def objection(work: Rewrite, rewritten: str) -> str:
    """Why a rewrite does not get through; empty if it does. This checks form, not good sense."""
    before, after = _stems(work.original), _stems(rewritten)
    if left := loose_words(rewritten):
        return f"“{left[0].words}” {WHY_LOOSE[left[0].kind]}. What would a tester check instead?"
    form, advice = FORMS.get(work.flaw, ("", ""))
    if not re.search(form, rewritten, re.IGNORECASE):
        return advice
    kept = min(2, len(before)) if work.flaw in WHY_LOOSE else min(1, len(before))
    if len(before & after) < kept:
        return "I cannot tell that it is about the same thing. Keep the original's key words."
    if not after - before and work.flaw != "unfinished" and work.flaw in WHY_LOOSE:
        return "The loose words are gone, but nothing has taken their place. What is the real rule?"
    return ""
