"""Choosing what a round is about: in scope, suited to the level, and not asked before."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from random import Random

from msgspec import Struct

from askback.codebase import concepts
from askback.codebase.index.discovery import Skipped, read_source
from askback.codebase.index.repository import Index
from askback.codebase.index.starts import is_peripheral
from askback.codebase.languages import language_of
from askback.codebase.reading.sources import Reader
from askback.codebase.rounds import Round

LONGEST_SHOWN = 110  # lines
_WEIGHTS = {"function": (7, 13, 22, 34), "class": (14, 22, 32, 44)}  # the most for levels 1 to 4


class Scope(Struct, frozen=True):
    paths: tuple[str, ...] = ()
    language: str = ""
    concept: str = ""

    def has_path(self, path: str) -> bool:
        inside = (p == "." or path == p or path.startswith(p + "/") for p in self.paths)
        return not self.paths or any(inside)

    def has_code(self, path: str) -> bool:
        header = path.endswith(".h") and self.language == "cpp"
        return self.has_path(path) and (header or self.language in ("", language_of(path)))


def candidates(index: Index, scope: Scope) -> list[int]:
    """The functions and classes that a quiz with this scope may start from."""
    found, path, lines = [], "", list[str]()
    wanted = set(filter(scope.has_code, index.files))
    for number, unit in enumerate(index.units):
        if unit.kind not in _WEIGHTS or unit.path not in wanted:
            continue
        if scope.concept:
            if unit.path != path:
                try:
                    path, lines = unit.path, read_source(index.root, unit.path).split("\n")
                except Skipped:
                    continue
            source = "\n".join(lines[unit.line - 1 : unit.end])
            if not concepts.shows(scope.concept, unit.short, source):
                continue
        found.append(number)
    return found


class Picker:
    """What the makers of one round draw on."""

    def __init__(
        self,
        index: Index,
        scope: Scope,
        pool: list[int],
        level: int,
        random: Random,
        asked: list[Round],
    ) -> None:
        self.index, self.units, self.reader = index, index.units, Reader(index)
        self.scope, self.level, self.random, self.asked = scope, level, random, asked
        self.subjects = {each.subject for each in asked}
        self.pool = sorted(pool, key=lambda _: random.random())
        self._fresh: dict[str, list[int]] = {}

    def fresh(self, kind: str) -> list[int]:
        """In random order, with tests and examples last."""
        if kind not in self._fresh:
            found = [n for n in self.pool if self.units[n].kind == kind]
            if self.subjects:
                found = [n for n in found if self.units[n].place not in self.subjects]
            self._fresh[kind] = sorted(found, key=self.is_peripheral)
        return self._fresh[kind]

    def is_peripheral(self, number: int) -> bool:
        unit = self.units[number]
        return unit.start == "test" or is_peripheral(unit.path)

    def suited(self, kind: str, near: bool) -> Iterable[int]:
        """Those nearest the level first; with `near`, only the project's own code at that level."""
        fit = (n for n in self.fresh(kind) if 2 <= self.units[n].size <= LONGEST_SHOWN)
        if near:
            return (n for n in fit if not (self.distance(n) or self.is_peripheral(n)))
        return sorted(fit, key=self.distance)

    def distance(self, number: int) -> int:
        """How many levels it is from the one that is wanted."""
        unit = self.units[number]
        level = bisect_left(_WEIGHTS[unit.kind], unit.size / 4 + unit.intricacy * 2) + 1
        return abs(level - self.level)

    def least_asked(self, skills: Iterable[str]) -> list[str]:
        counts = Counter(each.skill for each in self.asked)
        counts.update(
            q.skill for each in self.asked for q in each.questions if q.skill != each.skill
        )
        return sorted(skills, key=lambda skill: (counts[skill], self.random.random()))

    def text(self, number: int) -> str:
        return self.reader.text(self.units[number])

    def label(self, number: int) -> str:
        return f"`{self.units[number].name}` ({self.units[number].place})"
