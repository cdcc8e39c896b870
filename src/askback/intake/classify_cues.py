"""Finding a cue in a statement. docs/classify.md gives the notation."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

_ARTICLES = {"a", "an", "the"}
_GAP = ".."
_WIDEST_GAP = 3  # in words


def words_of(text: str) -> list[str]:
    """In lower case and the singular, without articles. `MinHeap` is two words, `k^th` one."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text.replace("^th", "th"))
    found = re.findall(r"[a-z0-9]+", spaced.lower())
    return [_singular(word) for word in found if word not in _ARTICLES]


def _singular(word: str) -> str:
    if len(word) < 4:
        return word
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")


class Wording:
    """A statement's words by position, and the facts noted about it."""

    def __init__(self, words: Iterable[str]) -> None:
        self._places: dict[str, set[int]] = defaultdict(set)
        for place, word in enumerate(words):
            self._places[word].add(place)

    def note(self, fact: str) -> None:
        self._places[fact] = {0}

    def has(self, cue: str) -> bool:
        return all(self._holds(steps) == wanted for wanted, steps in _parts(cue))

    def _holds(self, steps: list[list[str]]) -> bool:
        expected = self._where(steps[0])
        for choices in steps[1:]:
            if not expected:
                return False
            if choices == [_GAP]:
                expected = {place + skip for place in expected for skip in range(_WIDEST_GAP + 1)}
            else:
                expected = {place + 1 for place in expected} & self._where(choices)
        return bool(expected)

    def _where(self, choices: list[str]) -> set[int]:
        return {place for word in choices for place in self._places.get(word, ())}


@cache
def _parts(cue: str) -> list[tuple[bool, list[list[str]]]]:
    return [(not part.startswith("!"), _steps(part.lstrip("!"))) for part in cue.split(" & ")]


def _steps(phrase: str) -> list[list[str]]:
    steps: list[list[str]] = []
    for written in phrase.split():
        if written == _GAP or written.startswith("<"):
            steps.append(written.split("|"))
        elif "|" in written:
            steps.append(words_of(written))
        else:
            steps.extend([word] for word in words_of(written))
    return steps
