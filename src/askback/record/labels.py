"""Matching a weakness's label, or a gap as someone wrote it, to the shared vocabulary."""

from functools import cache

from askback.domain.gaps import GAPS

_SEPARATORS = str.maketrans(":_-/,.()*`", " " * 10)
_FILLER = {"a", "an", "the", "of", "on", "edge", "case", "check", "handling", "error", "bug"} | {
    *("logic", "concept", "ml", "miss", "misse", "missed", "missing", "value", "number", "analysi")
}
_SAME = {"array": "input", "list": "input", "string": "input", "shrinking": "shrink"}


@cache
def tag_of(label: str) -> str | None:
    """Only a plain match counts: `Off-by-one errors` has a tag, `off by one in DP` has none."""
    if label in GAPS:
        return label
    return _by_label().get(label.lower()) or _by_words().get(_words(label))


def key_of(label: str) -> str:
    """Two labels with one key are the same weakness."""
    return tag_of(label) or " ".join(label.casefold().translate(_SEPARATORS).split()) or label


@cache
def _by_label() -> dict[str, str]:
    return {gap.label: tag for tag, gap in GAPS.items()}


@cache
def _by_words() -> dict[frozenset[str], str]:
    return {_words(name): tag for tag, gap in GAPS.items() for name in (tag, gap.label)}


def _words(label: str) -> frozenset[str]:
    words = {word.removesuffix("s") for word in label.lower().translate(_SEPARATORS).split()}
    return frozenset(_SAME.get(word, word) for word in words - _FILLER or words)
