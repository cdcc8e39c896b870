"""A guess at the techniques that a statement calls for."""

from msgspec import Struct

from askback.bank.lesson import Kind
from askback.bank.library import technique, technique_ids


class Classification(Struct, frozen=True):
    kind: Kind
    techniques: tuple[str, ...]  # likeliest first, and never empty


def classify(text: str) -> Classification:
    lowered = " ".join(text.lower().split())
    scores = {
        each: sum(len(signal) for signal in technique(each).signals if signal in lowered)
        for each in technique_ids()
    }
    ranked = sorted(filter(scores.get, scores), key=lambda each: -scores[each])[:3] or ["hash_map"]
    if any(each.endswith("_dp") or each == "knapsack" for each in ranked):
        ranked = list(dict.fromkeys(["dynamic_programming", *ranked]))
    if ranked[0].startswith("ml_"):
        return Classification("ml", tuple(ranked))
    return Classification("hybrid" if "design" in ranked else "algorithm", tuple(ranked))
