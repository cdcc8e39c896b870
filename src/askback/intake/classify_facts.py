"""What a statement asks for, what it is given, and how large that can be."""

import re

from askback.intake.classify_cues import Wording

_ASK = "return|find|determine|compute|calculate|print|output|what"
# In order, since a fact may rest on those above it.
FACTS = {
    "<minimum>": (
        f"{_ASK} .. minimum|minimal|min|fewest|lowest|smallest|cheapest|shortest",
        f"{_ASK} least",
        "minimize|minimise|minimized",
        "minimum|fewest number of",
        "as few|small|little|low .. as",
    ),
    "<maximum>": (
        f"{_ASK} .. maximum|maximal|max|largest|greatest|highest|longest|best",
        f"{_ASK} most",
        "maximize|maximise|maximized",
        "as large|many|much|high .. as possible",
    ),
    "<best>": ("<minimum>|<maximum>",),
    "<count>": (f"{_ASK} .. number|count of & !<best>", "how many & !<best>", "count & !return"),
    "<decide>": ("return .. true|false", "determine|check|decide if|whether"),
    "<moves>": (
        "minimum|fewest|least|min .. operations|moves|steps|swaps|flips|changes|deletions|removals",
    ),
    "<choice>": (
        "you can|may .. choose|pick|select|take|remove|delete|swap|replace|change|apply|perform",
        "choose|pick|select",
        "in one operation|move|step",
        "any number of times",
    ),
    "<modulus>": ("modulo|mod 10|109|1000000007|998244353|1e9|1",),
    "<range>": ("subarray|substring|contiguous", "sub array|string"),
    "<grid>": ("grid|matrix|matrices|chessboard|maze", "m|n x n|m", "board & cell|row"),
    "<graph>": (
        "graph|undirected|bidirectional|directed",
        "edges & nodes|vertices",
        "roads & city",
    ),
    "<nodes>": ("binary .. tree", "linked list", "root & tree", "bst"),
    "<class>": ("implement|build|write .. class", "calls .. made", "design .. structure|system"),
    "<text>": ("string|word|sentence|letter|character",),
    "<items>": ("<text>|<grid>|<graph>|<nodes>|<class>", "array|list|nums|arr|tree|i|pairs"),
    "<numbers>": ("given .. integer|number & !<items>", "<huge> & !<items>"),
}
# The largest n at which exponential, cubic and quadratic work still fits, then all the rest.
SIZES = {"<tiny>": 22, "<small>": 200, "<medium>": 5000, "<large>": 5e6, "<huge>": float("inf")}

_NUMBER = r"(?:(\d{1,3}) ?[*x] ?)?(\d{1,19})(?: ?(?:\^|\*\*) ?(\d{1,2}))?"
_LENGTH = r"(?:(?<!\])\.(?:length|size)|\b[nm])"
_LIMIT = re.compile(rf"{_LENGTH}(?:, ?[\w.\[\]]{{1,30}}){{0,4}} ?<=? ?{_NUMBER}", re.IGNORECASE)


def note_facts(wording: Wording, text: str) -> None:
    if size := largest_size(text):
        wording.note(next(name for name, most in SIZES.items() if size <= most))
    for fact, cues in FACTS.items():
        if any(map(wording.has, cues)):
            wording.note(fact)


def largest_size(text: str) -> int:
    """The highest limit on a length or on n, or 0 if none is given."""
    limits = _LIMIT.findall(re.sub(r"(?<=\d),(?=\d{3})", "", text))
    return max((int(times or 1) * _value(base, power) for times, base, power in limits), default=0)


def _value(base: str, power: str) -> int:
    # Copying flattens 10⁵ to 105 and 2³¹ to 231.
    if not power and (flat := re.fullmatch(r"(10)([3-9]|1[0-8])|(2)(3[12])", base)):
        base, power = filter(None, flat.groups())
    return int(int(base) ** int(power or 1))
